// A Shadertoy export is edited tab by tab. Any other file is one tab.

import { isExport } from "./open";

export interface Tab {
  name: string;
  code: string;
}

interface Pass {
  name?: unknown;
  type?: unknown;
  code: string;
}

interface Toy {
  info?: { name?: unknown };
  renderpass: Pass[];
}

const isPass = (pass: unknown) => typeof (pass as Partial<Pass> | null)?.code === "string";

/** The site wraps a shader in one way for its API, and in others for its downloads. */
function findToy(json: unknown, depth = 0): Toy | undefined {
  if (typeof json !== "object" || json === null || depth > 2) return undefined;
  const { renderpass } = json as Partial<Toy>;
  if (Array.isArray(renderpass)) {
    return renderpass.length > 0 && renderpass.every(isPass) ? (json as Toy) : undefined;
  }
  return Object.values(json)
    .map((inner) => findToy(inner, depth + 1))
    .find(Boolean);
}

function parse(text: string): { json: unknown; toy: Toy } | undefined {
  try {
    const json: unknown = isExport(text) && JSON.parse(text);
    const toy = findToy(json);
    return toy && { json, toy };
  } catch {
    // It is then edited as the text that it is, so that it can be mended.
    return undefined;
  }
}

function nameOf({ name, type }: Pass): string {
  if (type === "image") return "Image";
  if (type === "common") return "Common";
  return String(name || type).replace(/^Buf /, "Buffer ");
}

const order = ["common", "buffer", "cubemap", "image", "sound"];
const rank = ({ type }: Pass) => order.indexOf(String(type));
const inSiteOrder = (toy: Toy) =>
  [...toy.renderpass].sort((a, b) => rank(a) - rank(b) || nameOf(a).localeCompare(nameOf(b)));

const withPlainBreaks = (code: string) => code.replace(/\r\n?/g, "\n");

export function tabsOf(text: string): Tab[] {
  const toy = parse(text)?.toy;
  if (!toy) return [{ name: "", code: withPlainBreaks(text) }];
  return inSiteOrder(toy).map((pass) => ({ name: nameOf(pass), code: withPlainBreaks(pass.code) }));
}

/** The file's text, with new code in one of its tabs. */
export function withCode(text: string, index: number, code: string): string {
  const found = parse(text);
  const pass = found && inSiteOrder(found.toy)[index];
  if (!pass) return code;
  pass.code = code;
  return `${JSON.stringify(found.json, null, 1)}\n`;
}

export function exportName(text: string): string | undefined {
  const name = parse(text)?.toy.info?.name;
  return typeof name === "string" ? name : undefined;
}
