import type { Status } from "../api/types";

/** A rate this far below the target is plain to see. */
const slowShare = 0.8;

export const isSlow = (now: Status) =>
  now.renderer.state === "running" && !now.idle && now.fps < now.target_fps * slowShare;
