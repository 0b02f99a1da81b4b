// What a layout of screens costs, on frames presented to a window.

import { setTimeout as sleep } from "node:timers/promises";
import { shaders } from "./drawing.mjs";
import { frameRate, paired, row } from "./measuring.mjs";
import { withWindow } from "./presenting.mjs";
import { releasedProgram } from "./released.mjs";

export async function* screens() {
  yield* await withWindow({ effect: "waves", files: shaders, fps: 0 }, async (server) => {
    const frameWith = (layout) => async () => {
      await server.put("/screens", layout);
      return 1000 / (await frameRate(server, () => sleep(500)));
    };
    const quarter = { canvas: [2560, 1440], screens: [{ region: [0.5, 0, 0.5, 0.5] }] };
    const [value, baseline] = await paired(
      7,
      frameWith(quarter),
      frameWith({ ...quarter, whole: true }),
    );
    return [
      row("a quarter of a 1440p canvas : all of it", { value, baseline, unit: "ms", atMost: 0.4 }),
    ];
  });
}

/** The shader is the cheapest, so that presenting is as much of a frame as it can be. */
export async function* plain() {
  const options = { effect: "gradient", files: shaders, fps: 0 };
  const oldOptions = { ...options, ...(await releasedProgram()) };
  const frameOf = (server) => async () => {
    await server.patch("/output", { paused: false });
    const rate = await frameRate(server, () => sleep(500));
    await server.patch("/output", { paused: true });
    return 1000 / rate;
  };
  const [value, baseline] = await withWindow(options, async (ours) => {
    await ours.patch("/output", { paused: true });
    return withWindow(oldOptions, (old) => paired(21, frameOf(ours), frameOf(old)));
  });
  yield row("one plain screen : release 1.0", { value, baseline, unit: "ms", atMost: 1.05 });
}
