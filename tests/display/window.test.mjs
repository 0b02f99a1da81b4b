import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear, isNear } from "../support/picture.mjs";
import { until } from "../support/program.mjs";
import {
  serveRamps,
  showsRamps,
  startScreen,
  untilFrames,
  untilRamps,
  untilStatus,
} from "./screen.mjs";

test("in a window", async (t) => {
  const screen = await startScreen(t, { windowManager: true });
  const xdotool = (...args) => screen.x("xdotool", ...args);
  await xdotool("mousemove", 319, 120);
  const server = await serveRamps(t, screen, [], [160, 90]);
  const window = await xdotool("search", "--sync", "--onlyvisible", "--name", "^Vitrine$");
  const rectangle = async () => {
    const facts = await screen.x("xwininfo", "-id", window);
    const fields = ["Absolute upper-left X", "Absolute upper-left Y", "Width", "Height"];
    return fields.map((field) => Number(new RegExp(`${field}: +(-?\\d+)`).exec(facts)[1]));
  };
  const untilShown = (options) =>
    until(async () => showsRamps(screen, await rectangle(), options), "the picture");
  const untilSize = (size) =>
    untilStatus(server, `the size ${size}`, ({ width, height }) =>
      isNear([width, height], size, 0),
    );

  await t.test("every pixel is the screenshot's", async () => {
    await server.patch("/layers/main", { params: { blue: 0.4 } });
    await untilShown({ blue: 0.4 });
    const [left, top, ...size] = await rectangle();
    const [at, shot] = [screen.look(), await server.screenshot()];
    assert.deepEqual([size, shot.width, shot.height], [[160, 90], 160, 90]);
    for (let y = 0; y < 90; y++) {
      for (let x = 0; x < 160; x++) assertNear(shot.at(x, y), at(left + x, top + y), 0);
    }
    assert.equal((await server.get("/status")).renderer.display, "window");
    assert.match(server.log(), /in a window/);
    await server.patch("/layers/main", { params: { blue: 0 } });
  });

  await t.test("the picture follows its size, paused too", async () => {
    await server.patch("/output", { paused: true });
    await xdotool("windowsize", window, 201, 101);
    await untilSize([201, 101]);
    await untilShown();
    assert.equal((await server.screenshot()).width, 201);
  });

  await t.test("a paused picture comes back after being hidden", async () => {
    await xdotool("windowminimize", "--sync", window);
    await server.patch("/layers/main", { params: { blue: 1 } });
    assert.equal((await server.screenshot()).at(0, 0)[2], 255);
    await xdotool("windowactivate", "--sync", window);
    await untilShown({ blue: 1 });
    await server.patch("/layers/main", { params: { blue: 0 } });
    await server.patch("/output", { paused: false });
  });

  await t.test("frames keep coming while it is hidden", async () => {
    await xdotool("windowminimize", "--sync", window);
    await untilFrames(server, 10);
    await xdotool("windowactivate", "--sync", window);
  });

  await t.test("F scales the --size to the screen, and then gives the window back", async () => {
    await xdotool("key", "f");
    await untilRamps(screen, [0, 30, 320, 180]);
    await untilStatus(server, "full screen", (status) => status.renderer.display === "fullscreen");
    await xdotool("key", "f");
    await untilStatus(server, "a window", (status) => status.renderer.display === "window");
    await untilSize([201, 101]);
    await untilShown();
  });

  await t.test("a drag and the wheel do what they do through the API", async () => {
    const values = async () => (await server.get("/layers/main")).params;
    await server.patch("/output", { paused: true });
    const { params } = await server.get("/effects/picking");
    const [view, zoom] = ["view", "zoom"].map((role) => params.find((p) => p.role === role).id);
    await server.patch("/layers/main", { effect: "picking" });
    const start = await values();
    const [left, top, width, height] = await rectangle();
    const at = (x, y) => ({ x: x / width, y: y / height });
    await server.post("/pointer", { type: "down", ...at(40, 30) });
    await server.post("/pointer", { type: "up", ...at(55, 50) });
    await server.post("/pointer", { type: "wheel", delta: 1 });
    const expected = await values();
    assert.ok(!isNear(expected[view], start[view], 0.01) && expected[zoom] < start[zoom]);

    await server.patch("/layers/main", { params: start });
    await xdotool("mousemove", left + 40, top + 30, "mousedown", 1);
    await xdotool("mousemove", left + 55, top + 50, "mouseup", 1, "click", 4);
    await until(async () => (await values())[zoom] !== start[zoom], "the wheel");
    const found = await values();
    assertNear([...found[view], found[zoom]], [...expected[view], expected[zoom]], 1e-9);
  });

  await t.test("closing it ends the server with status 0", async () => {
    assert.equal((await server.get("/status")).renderer.restarts, 0, server.log());
    await xdotool("key", "alt+F4");
    assert.deepEqual(await server.ended, [0, null]);
  });
});
