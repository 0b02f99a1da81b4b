import { ask, request, route } from "../api/request";
import type { Layer, Param, Preset } from "../api/types";
import { type Transfer, upload } from "../api/upload";
import { below, sourcePrefix } from "../media/items";
import { effects } from "../state/server";
import { saveFile } from "../text/export";
import { freeName, stem } from "../text/names";

export async function exportPreset(name: string) {
  saveFile(`${name}.json`, await (await request(route`presets/${name}`)).blob());
}

export async function exportBundle(name: string) {
  saveFile(`${name}.zip`, await (await request(route`presets/${name}/bundle.zip`)).blob());
}

/** The images and live sources that a stored preset names, and this server does not have. */
async function missingFrom(name: string): Promise<string[]> {
  const namesIn = async (list: string) =>
    (await ask<{ name: string }[]>("GET", list)).map((one) => one.name);
  const live = (await namesIn("sources")).map((source) => sourcePrefix + source);
  const present = new Set(["", below, ...(await namesIn("images")), ...live]);
  const missing = new Set<string>();
  const { layers } = await ask<{ layers: Layer[] }>("GET", route`presets/${name}`);
  for (const { effect, params: values } of layers) {
    if (!effects.value.has(effect)) continue;
    const { params } = await ask<{ params: Param[] }>("GET", route`effects/${effect}`);
    for (const { id } of params.filter(({ type }) => type === "image" || type === "environment")) {
      const value = values[id];
      if (typeof value === "string" && !present.has(value)) missing.add(value);
    }
  }
  return [...missing];
}

/** Stores a preset or a bundle under a name that is still free, and gives what it lacks here. */
export async function importPreset(file: File, transfer: Transfer): Promise<string[]> {
  const head = await file.slice(0, 4096).text();
  // With no body, the request would save the present show instead.
  if (!/\S/.test(head)) throw new Error("the file is empty");
  const isBundle = head.startsWith("PK");
  const name = freeName(stem(file.name), await ask<Preset[]>("GET", "presets"));
  await upload(route`presets/${name}` + (isBundle ? "/bundle.zip" : ""), file, transfer);
  const missing = (await missingFrom(name)).map((one) => `“${one}”`);
  if (missing.length === 0) return [];
  const advice = isBundle ? "" : " Export it with its media to bring files along.";
  return [`“${name}” needs ${missing.join(", ")}, which this Vitrine does not have.${advice}`];
}
