import type { Layer, Option } from "../api/types";
import { capitalised } from "../text/format";

/** What a MIDI control can be taught. A pad toggles a switch, which a fader sets. */
export interface Learnable extends Option {
  isSwitch?: boolean;
}

export const presetAddress = (name: string) => `/presets/${name}/recall`;

const wholeShow: Learnable[] = [
  { value: "/output/brightness", label: "Brightness" },
  { value: "/output/speed", label: "Speed" },
  { value: "/output/blackout", label: "Blackout", isSwitch: true },
  { value: "/output/paused", label: "Pause", isSwitch: true },
  { value: "/playlist/next", label: "Next in the playlist" },
  { value: "/playlist/previous", label: "Previous in the playlist" },
  { value: "/tempo/tap", label: "Tap the tempo" },
];

const knobs = [1, 2, 3, 4, 5, 6, 7, 8];

/** Whatever has no control of its own to be learnt by. */
export const otherLearnables = (layer: Layer | undefined): Learnable[] => [
  ...wholeShow,
  ...(layer ? knobs : []).map((knob) => ({
    value: `/layers/${layer?.id}/knobs/${knob}`,
    label: `Knob ${knob} of any effect on ${layer?.id}`,
  })),
];

/** An address in words. */
export function addressName(address: string): string {
  const plain = address.replace(/\/(toggle|normalized)$/, "");
  const [, kind, name, ...rest] = plain.split("/");
  if (kind === "presets") return `Recall “${name}”`;
  if (kind === "signals") return `The signal “${name}”`;
  if (kind !== "layers") return wholeShow.find(({ value }) => value === plain)?.label ?? address;
  const words = rest
    .join(" ")
    .replace(/^params /, "")
    .replace(/^knobs /, "knob ");
  return `${capitalised(words.replaceAll("_", " "))}, on ${name}`;
}
