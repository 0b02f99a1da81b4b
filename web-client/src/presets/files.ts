import { ask, request, route } from "../api/request";
import type { Preset } from "../api/types";
import { type Transfer, upload } from "../api/upload";
import { saveFile } from "../text/export";
import { freeName, stem } from "../text/names";

export async function exportPreset(name: string) {
  saveFile(`${name}.json`, await (await request(route`presets/${name}`)).blob());
}

export async function exportBundle(name: string) {
  saveFile(`${name}.zip`, await (await request(route`presets/${name}/bundle.zip`)).blob());
}

/** Stores a preset or a bundle under a name that is still free, and gives what it lacks here. */
export async function importPreset(file: File, transfer: Transfer): Promise<string[]> {
  const head = await file.slice(0, 4096).text();
  // With no body, the request would save the present show instead.
  if (!/\S/.test(head)) throw new Error("the file is empty");
  const isBundle = head.startsWith("PK");
  const name = freeName(stem(file.name), await ask<Preset[]>("GET", "presets"));
  const path = route`presets/${name}` + (isBundle ? "/bundle.zip" : "");
  const { missing } = await upload<{ missing: { detail: string }[] }>(path, file, transfer);
  return missing.map(({ detail }) => `“${name}” is incomplete: ${detail}.`);
}
