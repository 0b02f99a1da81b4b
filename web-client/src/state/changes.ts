import { Lane } from "../api/lane";
import { route, send } from "../api/request";
import type { Binding } from "../api/signals";
import type { Layer, Output, Show, Value } from "../api/types";
import { fullRect } from "../placement/geometry";
import { changeOf } from "./documents";
import { dragHeader } from "./drag";
import { fadeFields } from "./fade";
import { receiveShow } from "./receive";
import { chosenLayer } from "./selection";
import { access, show } from "./server";

/** Keeps a guest's controls and pointer together under the 30 changes a second that it may make. */
export const changeGapMs = () => (access.value?.role === "guest" ? 70 : 0);

// Apart, so that a blackout never waits for an effect to load.
const layerLane = new Lane(changeGapMs);
const outputLane = new Lane();

export const layersSent = () => layerLane.add(Symbol(), () => Promise.resolve());

/** Takes in an answer at once, so that a control does not flick back until the event comes. */
async function adopt<T>(response: Response, merge: (show: Show, answer: T) => Partial<Show>) {
  const answer = (await response.json()) as T;
  const revision = Number(response.headers.get("X-Vitrine-Revision"));
  if (show.value && revision > show.value.revision) {
    show.set({ ...show.value, ...merge(show.value, answer), revision });
  }
  return answer;
}

const withLayer = ({ layers }: Show, changed: Layer) => ({
  layers: layers.some((layer) => layer.id === changed.id)
    ? layers.map((layer) => (layer.id === changed.id ? changed : layer))
    : [...layers, changed],
});

function patchLayer(id: string, key: unknown, body: object) {
  const headers = dragHeader();
  return layerLane.add(key, async () =>
    adopt(await send("PATCH", route`layers/${id}`, body, headers), withLayer),
  );
}

/** null restores the default. */
export const setParam = (layer: string, param: string, value: Value | null) =>
  patchLayer(layer, `${layer}/params/${param}`, { params: { [param]: value } });

/** Each press counts, so each waits under a key of its own. */
export const fireTrigger = (layer: string, param: string) =>
  patchLayer(layer, Symbol(), { params: { [param]: true } });

export function resetParams(layer: Layer) {
  const params = Object.fromEntries(Object.keys(layer.params).map((id) => [id, null]));
  return patchLayer(layer.id, Symbol(), { params });
}

export const setEffect = (layer: string, effect: string) =>
  patchLayer(layer, `${layer}/effect`, { effect, ...fadeFields() });

export const setMixing = (layer: string, field: keyof Layer | "index", value: Value) =>
  patchLayer(layer, `${layer}/${field}`, { [field]: value });

/** Several fields at once, with this panel's fade. */
export const changeLayer = (layer: string, fields: Partial<Layer>) =>
  patchLayer(layer, Symbol(), { ...fields, ...fadeFields() });

/** null removes it. */
export const setBinding = (layer: string, address: string, binding: Binding | null) =>
  patchLayer(layer, Symbol(), { bindings: { [address]: binding }, ...fadeFields() });

export const resetPlace = (layer: string) =>
  patchLayer(layer, Symbol(), { rect: fullRect, angle: 0 });

export async function addLayer(effect: string, fields: Partial<Layer> & { index?: number } = {}) {
  const response = await send("POST", "layers", { effect, ...fields, ...fadeFields() });
  chosenLayer.set((await adopt(response, withLayer)).id);
}

/** Gives the id by which that can be undone. */
export async function removeLayer(id: string) {
  const reply = await send("DELETE", route`layers/${id}?fade=${fadeFields().fade}`);
  receiveShow((await reply.json()) as Show);
  return changeOf(reply);
}

export const setOutput = <Field extends keyof Output>(field: Field, value: Output[Field]) =>
  outputLane.add(field, async () =>
    adopt(await send("PATCH", "output", { [field]: value }), (_, output: Output) => ({ output })),
  );
