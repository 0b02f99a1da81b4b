// Bundles as another program makes and reads them, and shaders whose colour tells what they read.

import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, readdirSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { encodePng } from "../support/picture.mjs";
import { scratch } from "../support/program.mjs";

export const flat = (color) => encodePng(8, 8, () => color);
export const presetOf = (...layers) =>
  JSON.stringify({ layers: layers.map((layer, i) => ({ id: `l${i}`, ...layer })) });
export const showing = (image, rest) => ({
  effect: "picture",
  params: { image, fit: "stretch" },
  ...rest,
});
export const plain = (color, before = "") =>
  `/*{}*/\n${before}\nvoid main() { gl_FragColor = vec4(${color}, 1.0); }\n`;
export const importing = (imported) =>
  `/*{${imported}}*/\nvoid main() { gl_FragColor = IMG_NORM_PIXEL(tile, vec2(0.5)); }\n`;

export function folderOf(files, folder = scratch()) {
  for (const [name, content] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), content);
  }
  return folder;
}

/** The files under a folder, hidden ones too. */
export function filesIn(folder, prefix = "") {
  return readdirSync(join(folder, prefix))
    .flatMap((name) =>
      statSync(join(folder, prefix, name)).isDirectory()
        ? filesIn(folder, `${prefix}${name}/`)
        : prefix + name,
    )
    .sort();
}

/** Python writes whatever names it is given. A content of {link} is a link, and {zeros} so many. */
export function zipOf(files) {
  const script = `
import base64, io, json, sys, warnings, zipfile
warnings.simplefilter("ignore")
out = io.BytesIO()
with zipfile.ZipFile(out, "w") as archive:
    for name, content in json.load(sys.stdin):
        entry = zipfile.ZipInfo(name)
        entry.external_attr = (0o120777 if "link" in content else 0o100644) << 16
        data = base64.b64decode(content.get("data", "")) + bytes(content.get("zeros", 0))
        archive.writestr(entry, content.get("link", data), zipfile.ZIP_DEFLATED)
sys.stdout.buffer.write(out.getvalue())`;
  const entries = (Array.isArray(files) ? files : Object.entries(files)).map(([name, content]) => [
    name,
    content.constructor === Object ? content : { data: Buffer.from(content).toString("base64") },
  ]);
  const input = JSON.stringify(entries);
  return execFileSync("python3", ["-c", script], { input, maxBuffer: 2 ** 26 });
}

/** Each file's bytes, by its name. */
export function unzipped(bytes) {
  const file = join(folderOf({ "bundle.zip": bytes }), "bundle.zip");
  const folder = scratch();
  execFileSync("python3", ["-m", "zipfile", "-e", file, folder]);
  return Object.fromEntries(filesIn(folder).map((n) => [n, readFileSync(join(folder, n))]));
}
