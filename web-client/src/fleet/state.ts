import { ask } from "../api/request";
import type { Following } from "../api/types";
import { Cell } from "../state/cell";

export interface Display {
  name: string;
  online: boolean;
  address: string | null;
  groups: string[];
  health: string | null;
  problems: string[];
  fps: number | null;
  idle: boolean;
  preset: string | null;
  blackout: boolean;
  /** Changes with the picture. */
  thumbnail: string | null;
  following: Following | null;
}

export interface Fleet {
  /** This display's. */
  name: string;
  broker: string | null;
  error: string | null;
  displays: Display[];
}

export type Target = { display: string } | { group: string };

export const fleet = new Cell<Fleet | null>(null);

/** A follower shows what its leader does, whatever its own groups are told. */
export const obeys = (display: Display) => display.online && !display.following;

export const command = (target: Target, address: string, value: unknown) =>
  ask("POST", "fleet/commands", { ...target, address, value });
