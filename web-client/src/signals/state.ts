import type { Audio, Feed, Midi, Signal, Tempo } from "../api/signals";
import { Cell } from "../state/cell";

export const nowSeconds = () => performance.now() / 1000;

/** A signal, with the instant of its last sample by `nowSeconds`. */
export type Sample = Signal & { at: number };

export const signals = new Cell(new Map<string, Sample>());
export const feeds = new Cell<Feed[]>([]);
export const tempo = new Cell<Tempo | null>(null);
export const audio = new Cell<Audio | null>(null);
export const midi = new Cell<Midi | null>(null);

export function receiveSignalEvent(name: string, data: unknown) {
  switch (name) {
    case "signals": {
      const now = nowSeconds();
      const list = data as Signal[];
      return signals.set(new Map(list.map((one) => [one.name, { ...one, at: now - one.age }])));
    }
    case "feeds":
      return feeds.set(data as Feed[]);
    case "tempo":
      return tempo.set(data as Tempo);
    case "audio":
      return audio.set(data as Audio);
    case "midi":
      return midi.set(data as Midi);
  }
}
