import { apiUrl, route } from "../api/request";
import type { Layer } from "../api/types";

/** Inside single quotes a POSIX shell reads nothing but the closing one. */
const quoted = (text: string) => `'${text.replaceAll("'", `'\\''`)}'`;

/** The command that gives a layer its present effect and values. It names the token, unspelled. */
export function curlCommand({ id, effect, params }: Layer, needsToken: boolean): string {
  const words = ["curl -X PATCH", quoted(apiUrl(route`layers/${id}`))];
  if (needsToken) words.push('-H "Authorization: Bearer $VITRINE_TOKEN"');
  return [...words, "-d", quoted(JSON.stringify({ effect, params }))].join(" ");
}
