import type { Midi, MidiControl, MidiMapping } from "../api/signals";
import { midi } from "../signals/state";
import { editorOf } from "../state/documents";

export const sameControl = (a: MidiControl, b: MidiControl) =>
  a.channel === b.channel && a.cc === b.cc && a.note === b.note;

export const controlName = ({ channel, cc, note }: MidiControl) =>
  `${cc === undefined ? `Note ${note}` : `CC ${cc}`}, channel ${channel}`;

const editMidi = editorOf("midi", midi, (answer: Midi) => answer);

/** A control that is learnt again gives up what it did before. */
export const putMapping = (mapping: MidiMapping) =>
  editMidi(({ map }) => ({ map: [...map.filter((one) => !sameControl(one, mapping)), mapping] }));

export const removeMapping = (mapping: MidiMapping) =>
  editMidi(({ map }) => ({
    map: map.filter((one) => !sameControl(one, mapping) || one.address !== mapping.address),
  }));
