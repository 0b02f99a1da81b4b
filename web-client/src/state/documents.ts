import { Lane } from "../api/lane";
import { ask } from "../api/request";
import type { Guests, Playlist, Rule } from "../api/types";
import type { Cell } from "./cell";
import * as server from "./server";

// These three are put whole.

const lane = new Lane();

const put = <T>(path: string, cell: Cell<T>, body: object) =>
  lane.add(path, async () => cell.set(await ask<T>("PUT", path, body)));

export const putPlaylist = ({ playing, shuffle, idle_seconds, entries }: Playlist) =>
  put("playlist", server.playlist, { playing, shuffle, idle_seconds, entries });

export const putSchedule = (rules: Rule[]) => put("schedule", server.schedule, { rules });

export const putGuests = ({ pointer, idle_seconds, controls }: Guests) =>
  put("guests", server.guests, { pointer, idle_seconds, controls });
