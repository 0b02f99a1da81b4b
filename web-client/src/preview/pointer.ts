import { panelId } from "../api/identity";
import { Lane } from "../api/lane";
import { send } from "../api/request";
import { changeGapMs } from "../state/changes";
import { chosenLayer, currentLayer } from "../state/selection";
import { effects } from "../state/server";

/** From 0 to 1, from the picture's top left. */
export interface Place {
  x: number;
  y: number;
  /** When the finger was there, in seconds. The server tells a flick by it. */
  time?: number;
}

// The server takes the pointer back from an owner who falls silent.
const heartbeatMs = 1000;
const shortestGapMs = 16;

/** A layer that the user has chosen gets the pointer, though it may not be the topmost taker. */
function target() {
  const layer = currentLayer();
  const takes = layer?.enabled && effects.value.get(layer.showing ?? "")?.pointer;
  return takes && layer.id === chosenLayer.value ? { layer: layer.id } : {};
}

/** This panel's pointer on the picture. Moves are coalesced; presses all arrive, in order. */
export class RemotePointer {
  private readonly lane = new Lane(() => Math.max(shortestGapMs, changeGapMs()));
  /** Counts presses and releases, so that a move never replaces one from before them. */
  private stretch = 0;
  private notches = 0;
  private place: Place = { x: 0.5, y: 0.5 };
  private heartbeat: number | null = null;

  down(place: Place) {
    this.up();
    this.place = place;
    this.post(++this.stretch, "down");
    this.heartbeat = setInterval(
      () => this.move({ ...this.place, time: performance.now() / 1000 }),
      heartbeatMs,
    );
  }

  move(place: Place) {
    this.place = place;
    this.post(`move ${this.stretch}`, "move");
  }

  up() {
    if (this.heartbeat === null) return;
    clearInterval(this.heartbeat);
    this.heartbeat = null;
    this.post(++this.stretch, "up");
  }

  /** Also ends a drag, and never with a flick. */
  leave() {
    this.place = { x: this.place.x, y: this.place.y };
    this.up();
    this.post(++this.stretch, "leave");
  }

  /** Positive notches come closer. */
  wheel(place: Place, notches: number) {
    this.notches += notches;
    this.post("wheel", "wheel", () => {
      const delta = this.notches;
      this.notches = 0;
      return { ...place, delta };
    });
  }

  private post(key: unknown, type: string, more = () => ({})) {
    const event = { type, id: panelId, ...this.place, ...target() };
    // A lost movement is not worth a message, and a lost connection has its own.
    this.lane.add(key, () => send("POST", "pointer", { ...event, ...more() })).catch(() => {});
  }
}
