import { apiUrl, route } from "../api/request";
import type { Layer } from "../api/types";
import { access } from "../state/server";
import { copyText } from "../text/export";

/** Inside single quotes a POSIX shell reads nothing but the closing one. */
const quoted = (text: string) => `'${text.replaceAll("'", `'\\''`)}'`;

/** It names the token, unspelled. */
export function curlLine(method: string, path: string, body: unknown): string {
  const words = ["curl -X", method, quoted(apiUrl(path))];
  if (access.value?.protected) words.push('-H "Authorization: Bearer $VITRINE_TOKEN"');
  return [...words, "-d", quoted(JSON.stringify(body))].join(" ");
}

/** The command that gives a layer its present effect, values and bindings. */
export function layerCurl({ id, effect, params, bindings }: Layer): string {
  const body = { effect, params, ...(Object.keys(bindings).length > 0 && { bindings }) };
  return curlLine("PATCH", route`layers/${id}`, body);
}

export function copyCurl(line: string) {
  const advice = access.value?.protected ? " Set VITRINE_TOKEN before you run it." : "";
  copyText(line, `Copied the curl command.${advice}`);
}
