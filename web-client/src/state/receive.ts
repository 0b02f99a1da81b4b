import { noteUptime } from "../api/link";
import type * as Api from "../api/types";
import { type Fleet, fleet } from "../fleet/state";
import type { Screens } from "../screens/types";
import { receiveSignalEvent } from "../signals/state";
import { reportNewFailures } from "./failures";
import { noteReports } from "./reports";
import * as server from "./server";

const mostLogEntries = 300;

/** An event may be overtaken by the answer to a later change, and must not undo it. */
export function receiveShow(show: Api.Show) {
  if (show.revision >= (server.show.value?.revision ?? 0)) server.show.set(show);
}

function receiveStatus(status: Api.Status) {
  const before = server.status.value;
  // The panel is part of the program, so a new version brings a new one.
  if (before && before.version !== status.version) location.reload();
  const history = before?.boot === status.boot ? server.statusHistory.value : [];
  server.statusHistory.set([...history, status].slice(-server.historyLength));
  server.status.set(status);
  noteUptime(status.uptime);
}

function receiveLog(entries: Api.LogEntry[]) {
  server.log.set([...server.log.value, ...entries].slice(-mostLogEntries));
  void noteReports(entries);
}

/** Gives the function that takes one connection's events. */
export function receiver(): (name: string, data: unknown) => void {
  // A connection begins with the whole state, and a restarted server counts revisions afresh.
  const seen = new Set<string>();
  return (name, data) => {
    const first = !seen.has(name);
    seen.add(name);
    switch (name) {
      case "show":
        return first ? server.show.set(data as Api.Show) : receiveShow(data as Api.Show);
      case "status":
        return receiveStatus(data as Api.Status);
      case "effects":
        if (!first) reportNewFailures(data as Api.Effect[]);
        return server.effects.set(new Map((data as Api.Effect[]).map((one) => [one.id, one])));
      case "log":
        if (first) server.log.set([]);
        return receiveLog(data as Api.LogEntry[]);
      case "images":
        return server.images.set(data as Api.Image[]);
      case "sources":
        return server.sources.set(data as Api.Source[]);
      case "fonts":
        return server.uploadedFonts.set(data as Api.Font[]);
      case "presets":
        return server.presets.set(data as Api.Preset[]);
      case "playlist":
        return server.playlist.set(data as Api.Playlist);
      case "playlists":
        return server.namedPlaylists.set(data as Api.Playlist[]);
      case "fleet":
        return fleet.set(data as Fleet);
      case "screens":
        return server.screens.set(data as Screens);
      case "history":
        return server.changes.set(data as Api.History);
      case "schedule":
        return server.schedule.set(data as Api.Schedule);
      case "guests":
        return server.guests.set(data as Api.Guests);
      default:
        return receiveSignalEvent(name, data);
    }
  };
}
