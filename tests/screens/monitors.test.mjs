import assert from "node:assert/strict";
import { test } from "node:test";
import { serveRamps, unturned, white } from "../display/screen.mjs";
import { assertNear, isNear } from "../support/picture.mjs";
import { until } from "../support/program.mjs";
import { startDesktop } from "./desktop.mjs";
import { keystone, project } from "./perspective.mjs";

const outputs = [
  [0, 0, 320, 240],
  [320, 0, 256, 200],
  [576, 0, 320, 240],
];

/** Waits for a region of the ramps to fill each rectangle of the desktop. */
function untilShown(desktop, ...expected) {
  const shows = (at, [[left, top, width, height], [x, y, across, down], rotate = 0]) =>
    [0, width - 1].every((column) =>
      [0, height - 1].every((row) => {
        const [u, v] = unturned[rotate]((column + 0.5) / width, (row + 0.5) / height);
        const color = [255 * (x + u * across), 255 * (y + v * down), 0];
        return isNear(at(left + column, top + row), color, 3);
      }),
    );
  return until(async () => {
    const at = await desktop.look();
    return expected.every((each) => shows(at, each));
  }, JSON.stringify(expected));
}

for (const windowManager of [false, true]) {
  test(`three monitors ${windowManager ? "under a" : "with no"} window manager`, async (t) => {
    const desktop = await startDesktop(t, outputs, { windowManager });
    const server = await serveRamps(t, desktop, [
      "--fullscreen",
      "--monitor",
      "DUMMY1",
      "--fps",
      5,
    ]);
    const state = async () => (await server.get("/screens")).state;
    // The gaps between the regions are behind the bezels.
    const regions = [0, 0.35, 0.7].map((x) => [x, 0, 0.3, 1]);
    const wall = outputs.map((area, index) => [area, regions[index], index === 1 ? 90 : 0]);
    const screens = wall.map(([, region, rotate], i) => ({ monitor: `DUMMY${i}`, region, rotate }));

    await t.test("--monitor fills one, and leaves the others", async () => {
      await untilShown(desktop, [outputs[1], [0, 0, 1, 1]]);
      assertNear((await desktop.look())(100, 100), white, 0);
      const monitors = (await state()).monitors.map(({ position, size }) => [...position, ...size]);
      assert.deepEqual(monitors, outputs);
    });

    await t.test("each shows its region of one canvas", async () => {
      await server.put("/screens", { screens });
      await untilShown(desktop, ...wall);
      await until(async () => isNear((await state()).canvas, [320 / 0.3, 240], 0.5), "the canvas");
      const [shot, at] = [await server.screenshot({ screen: 2 }), await desktop.look()];
      assert.deepEqual([shot.width, shot.height], [256, 200]);
      for (let x = 0; x < 256; x++) assertNear(shot.at(x, 77), at(320 + x, 77), 1);
    });

    for (const index of [0, 2]) {
      await t.test(`screen ${index + 1} is unplugged in a pause, and returns`, async () => {
        await server.patch("/output", { paused: true });
        const { canvas } = await state();
        // xrandr would move the others to the desktop's corner, if they left it empty.
        const shift = index === 0 ? -320 : 0;
        const others = wall
          .filter((_, each) => each !== index)
          .map(([[x, ...area], ...rest]) => [[x + shift, ...area], ...rest]);
        await desktop.unplug(index);
        await until(async () => (await state()).screens[index].missing, "it to be missed");
        await untilShown(desktop, ...others);
        assert.deepEqual((await state()).canvas, canvas);
        for (const each of [2, 1, 0]) await desktop.plug(each);
        for (const each of [1, 2]) await desktop.plug(each);
        await untilShown(desktop, ...wall);
      });
    }

    await t.test("a click on a warped screen lands on what it shows", async () => {
      const warped = [screens[0], screens[1], { ...screens[2], corners: keystone }];
      await server.put("/screens", { screens: warped });
      const [u, v] = project(keystone, [0.25, 0.6]);
      await desktop.x(
        "xdotool",
        "mousemove",
        Math.round(576 + 320 * u),
        Math.round(240 * v),
        "click",
        1,
      );
      const mouse = async () => (await server.get("/layers/main")).params.mouse;
      await until(async () => isNear(await mouse(), [0.7 + 0.3 * 0.25, 0.6], 0.004), "the click");
    });

    await t.test("screens that name no monitor take the free ones", async () => {
      await server.put("/screens", { screens: regions.map((region) => ({ region })) });
      await untilShown(desktop, ...[1, 0, 2].map((output, i) => [outputs[output], regions[i]]));
    });

    await t.test("monitors made with --setmonitor count", async () => {
      await desktop.xrandr("--setmonitor", "left", "160/40x240/60+576+0", "DUMMY2");
      await desktop.xrandr("--setmonitor", "right", "160/40x240/60+736+0", "none");
      const named = ["right", "left"].map((monitor, i) => ({ monitor, region: regions[i] }));
      await server.put("/screens", { screens: named });
      await untilShown(desktop, [[736, 0, 160, 240], regions[0]], [[576, 0, 160, 240], regions[1]]);
      await until(
        async () => isNear((await desktop.look())(100, 100), white, 0),
        "the first to be left",
      );
    });

    await t.test("with the layout gone, the options hold again", async () => {
      await server.put("/screens", {});
      await untilShown(desktop, [outputs[1], [0, 0, 1, 1]]);
      assert.equal((await server.get("/status")).renderer.restarts, 0, server.log());
      assert.doesNotMatch(server.log(), /X Error/);
    });

    await t.test("--monitor finds one made with --setmonitor", async (t) => {
      await serveRamps(t, desktop, ["--fullscreen", "--monitor", "right", "--fps", 5]);
      await untilShown(desktop, [
        [736, 0, 160, 240],
        [0, 0, 1, 1],
      ]);
    });
  });
}
