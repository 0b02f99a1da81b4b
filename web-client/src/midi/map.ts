import { Lane } from "../api/lane";
import { ask } from "../api/request";
import type { Midi, MidiControl, MidiMapping } from "../api/signals";
import { midi } from "../signals/state";

const lane = new Lane();

export const sameControl = (a: MidiControl, b: MidiControl) =>
  a.channel === b.channel && a.cc === b.cc && a.note === b.note;

export const controlName = ({ channel, cc, note }: MidiControl) =>
  `${cc === undefined ? `Note ${note}` : `CC ${cc}`}, channel ${channel}`;

/** The map is put whole, so each change starts from the server's newest. */
const changeMap = (change: (map: MidiMapping[]) => MidiMapping[]) =>
  lane.add(Symbol(), async () => {
    const { map } = await ask<Midi>("GET", "midi");
    midi.set(await ask("PUT", "midi", { map: change(map) }));
  });

/** A control that is learnt again gives up what it did before. */
export const putMapping = (mapping: MidiMapping) =>
  changeMap((map) => [...map.filter((one) => !sameControl(one, mapping)), mapping]);

export const removeMapping = (mapping: MidiMapping) =>
  changeMap((map) =>
    map.filter((one) => !sameControl(one, mapping) || one.address !== mapping.address),
  );
