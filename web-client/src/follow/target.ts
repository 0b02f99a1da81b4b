import { blends, type Layer, type Option, type Param, type Value } from "../api/types";
import type { Learnable } from "../midi/addresses";
import { capitalised } from "../text/format";

/** What a binding needs to know of a parameter, or of a layer's own property. */
export interface Spec {
  id: string;
  label: string;
  type: Param["type"] | "rect";
  default: Value;
  min?: number | number[];
  max?: number | number[];
  options?: Option[];
  /** Shown as a hundred times its value, as in its control. */
  percent?: boolean;
}

/** Something that can follow. `effect` is null for a property, which outlasts effects. */
export interface Target {
  layer: string;
  effect: string | null;
  spec: Spec;
}

export const addressOf = ({ effect, spec }: Target) =>
  effect === null ? spec.id : `params/${spec.id}`;

export const canFollow = ({ type }: Spec) => !["text", "image", "environment"].includes(type);

export const paramTarget = (of: { layer: string; effect: string; param: Param }): Target => ({
  layer: of.layer,
  effect: of.effect,
  spec: of.param,
});

export const blendOptions = blends.map((value) => ({ value, label: capitalised(value) }));

const share = { type: "float", default: 1, min: 0, max: 1, percent: true } as const;

const properties = {
  opacity: { label: "Opacity", ...share },
  enabled: { label: "On", type: "bool", default: true },
  blend: { label: "Blend", type: "choice", default: "normal", options: blendOptions },
  rect: { label: "Place", type: "rect", default: [0, 0, 1, 1], percent: true },
  angle: { label: "Angle", type: "float", default: 0, min: -3600, max: 3600 },
  volume: { label: "Volume", ...share },
  loop: { label: "Loop", type: "bool", default: true },
} satisfies { [id in keyof Layer]?: Omit<Spec, "id"> };

export type Property = keyof typeof properties;

export const propertyTarget = (layer: Layer, id: Property): Target => ({
  layer: layer.id,
  effect: null,
  spec: { id, ...properties[id] },
});

/** The value that is set, which a binding stands in for. */
export const setValueOf = ({ effect, spec }: Target, layer: Layer | undefined): Value =>
  (effect === null ? layer?.[spec.id as Property] : layer?.params[spec.id]) ?? spec.default;

const components: Partial<Record<Spec["type"], Record<string, string>>> = {
  color: { r: "Red", g: "Green", b: "Blue", a: "Alpha" },
  point: { x: "X", y: "Y" },
  rotation: { x: "X", y: "Y", z: "Z", w: "W" },
  rect: { x: "Left", y: "Top", width: "Width", height: "Height" },
};

/** A fader sends one number, and so moves one component of what has several. */
export function learnablesOf(target: Target): Learnable[] {
  const { label, type } = target.spec;
  const value = `/layers/${target.layer}/${addressOf(target)}`;
  const parts = components[type];
  if (!parts) return [{ value, label, isSwitch: type === "bool" }];
  return Object.entries(parts).map(([part, name]) => ({ value: `${value}/${part}`, label: name }));
}
