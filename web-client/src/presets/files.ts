import { onlyIfNew, request, route } from "../api/request";
import { type Transfer, upload } from "../api/upload";
import { saveFile } from "../text/export";
import { stem } from "../text/names";
import { underFreeName } from "./actions";

const mostPresetBytes = 16 * 2 ** 20;

export async function exportPreset(name: string) {
  saveFile(`${name}.json`, await (await request(route`presets/${name}`)).blob());
}

export async function exportBundle(name: string) {
  saveFile(`${name}.zip`, await (await request(route`presets/${name}/bundle.zip`)).blob());
}

/** Stores a preset or a bundle under a name that is still free, and gives what it lacks here. */
export async function importPreset(file: File, transfer: Transfer): Promise<string[]> {
  const isBundle = (await file.slice(0, 2).text()) === "PK";
  const text = isBundle ? "" : await file.slice(0, mostPresetBytes).text();
  // With no body or an empty object, the request would save the present show instead.
  if (!isBundle && !/\S/.test(text)) throw new Error("the file is empty");
  if (!isBundle && !text.includes('"layers"')) throw new Error("the file holds no preset");
  const { name, stored } = await underFreeName(stem(file.name), (free) =>
    upload<{ missing: { detail: string }[] }>(
      route`presets/${free}` + (isBundle ? "/bundle.zip" : ""),
      file,
      { ...transfer, headers: onlyIfNew },
    ),
  );
  return stored.missing.map(({ detail }) => `“${name}” is incomplete: ${detail}.`);
}
