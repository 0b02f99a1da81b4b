import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { test } from "node:test";
import { assertNear, isNear } from "../support/picture.mjs";
import { environment, until } from "../support/program.mjs";
import {
  screenSize,
  serveRamps,
  showsRamps,
  startScreen,
  untilFrames,
  untilRamps,
  untilStatus,
  unturned,
  white,
} from "./screen.mjs";

const whole = [0, 0, ...screenSize];

/** Clicks, and gives the place in the picture that the effect was told of. */
async function click(screen, server, x, y) {
  const mouse = async () => (await server.get("/layers/main")).params.mouse;
  const before = await mouse();
  await screen.x("xdotool", "mousemove", x, y, "click", 1);
  await until(async () => !isNear(await mouse(), before, 0), "the click");
  return mouse();
}

test("with no window manager", async (t) => {
  const screen = await startScreen(t);

  for (const [rotate, size] of [
    [90, [240, 320]],
    [180, [320, 240]],
    [270, [240, 320]],
  ]) {
    await t.test(`--rotate ${rotate} turns picture and pointer, but no screenshot`, async (t) => {
      const server = await serveRamps(t, screen, ["--fullscreen", "--rotate", rotate]);
      await untilRamps(screen, whole, { rotate });
      const shot = await server.screenshot();
      assert.deepEqual([shot.width, shot.height], size);
      assertNear(shot.at(shot.width - 1, 0), [255, 0, 0], 1);
      assertNear(await click(screen, server, 80, 30), unturned[rotate](1 / 4, 1 / 8), 1e-9);
    });
  }

  await t.test("--size keeps its proportions between black bars", async (t) => {
    const server = await serveRamps(t, screen, ["--fullscreen"], [160, 80]);
    await untilRamps(screen, [0, 40, 320, 160]);
    const at = screen.look();
    assertNear([at(300, 39), at(300, 200)].flat(), [0, 0, 0, 0, 0, 0], 0, "the bars");
    assert.equal((await server.screenshot()).width, 160);
    assertNear(await click(screen, server, 240, 80), [3 / 4, 1 / 4], 1e-9);
  });
});

test("under a window manager", async (t) => {
  const screen = await startScreen(t, { windowManager: true });
  const xdotool = (...args) => screen.x("xdotool", ...args);
  const server = await serveRamps(t, screen, ["--fullscreen", "--monitor", "SCREEN"]);
  await untilRamps(screen, whole);
  const window = await xdotool("search", "--name", "^Vitrine$");

  await t.test("a monitor is found by its name in any letter case", () => {
    assert.doesNotMatch(server.log(), /not connected/);
  });

  await t.test("the cursor shows in a window, and not in full screen", async () => {
    // A cursor has a white rim, and the ramps have no blue.
    const hasCursor = () => {
      const at = screen.look();
      return Array.from({ length: 400 }, (_, i) =>
        at(150 + (i % 20), 110 + Math.floor(i / 20)),
      ).some(([, , blue]) => blue > 0);
    };
    await server.patch("/output", { paused: true });
    await xdotool("mousemove", 160, 120, "key", "f");
    await until(hasCursor, "the cursor");
    await xdotool("key", "f");
    await until(() => showsRamps(screen, whole) && !hasCursor(), "no cursor");
    await server.patch("/output", { paused: false });
  });

  await t.test("it is not minimised when another window takes the focus", async (t) => {
    const other = spawn("xlogo", ["-geometry", "20x20+150+110"], { env: environment(screen.env) });
    t.after(() => other.kill());
    const logo = await xdotool("search", "--sync", "--onlyvisible", "--name", "^xlogo$");
    await xdotool("windowactivate", "--sync", logo);
    await untilFrames(server, 5);
    assert.match(await screen.x("xprop", "-id", window, "WM_STATE"), /Normal/);
    assert.ok(showsRamps(screen, whole));
  });
});

test("on an unattended display", async (t) => {
  const screen = await startScreen(t);
  await screen.x("xset", "s", "noblank", "s", 2);
  const xrandr = (...args) => screen.x("xrandr", ...args);
  const addMode = async (name, width, height) => {
    await xrandr("--newmode", name, 0, width, 0, 0, 0, height, 0, 0, 0);
    await xrandr("--addmode", "screen", name);
  };
  await addMode("small", 240, 160);
  const server = await serveRamps(t, screen, ["--fullscreen", "--monitor", "HDMI-9"]);
  await untilRamps(screen, whole);

  await t.test("a monitor that is missing is reported once, and another is used", () => {
    assert.equal(server.log().match(/HDMI-9 is not connected.*screen \(0\)/g).length, 1);
  });

  await t.test("the screen saver comes in a scheduled blackout, and only then", async () => {
    // This saver shows the white background.
    const saving = () => isNear(screen.look()(10, 10), white, 0);
    await server.patch("/output", { blackout: true });
    const { uptime } = await server.get("/status");
    await untilStatus(server, "the saver's time to pass", (status) => {
      assert.ok(!saving());
      return status.uptime > uptime + 3;
    });
    await server.put("/schedule", { rules: [{ at: "00:00", action: { type: "blackout" } }] });
    await until(saving, "the saver");
    await server.patch("/output", { blackout: false });
    await untilRamps(screen, whole);
  });

  await t.test("the picture follows the monitor to another mode", async () => {
    await xrandr("--output", "screen", "--mode", "small");
    await untilRamps(screen, [0, 0, 240, 160]);
  });

  await t.test("frames go on with no monitor, and fill it when it is back", async () => {
    await xrandr("--fb", "240x160", "--output", "screen", "--off");
    await untilFrames(server, 20);
    await xrandr("--output", "screen", "--mode", screenSize.join("x"));
    await untilRamps(screen, whole);
    assert.equal((await server.get("/status")).renderer.restarts, 0, server.log());
  });

  await t.test("a mode that the monitor did not have at first is followed too", async () => {
    await xrandr("--output", "screen", "--mode", "small");
    await untilRamps(screen, [0, 0, 240, 160]);
    await addMode("late", 260, 170);
    await xrandr("--output", "screen", "--mode", "late");
    await untilRamps(screen, [0, 0, 260, 170]);
    assert.match(await xrandr(), /late +\S+\*/);
    assert.doesNotMatch(server.log(), /X Error/);
  });
});

test("--fullscreen waits for a late display, and outlasts its restart", async (t) => {
  // A number of its own, which no server that looks for a free one would take meanwhile.
  const display = `:${1000 + (process.pid % 50_000)}`;
  const server = await serveRamps(t, { env: { DISPLAY: display } }, ["--fullscreen"]);
  const health = async () => (await fetch(`${server.url}/healthz`)).status;
  await until(() => /waiting for a display/.test(server.log()), "it to say that it waits");
  assert.equal(await health(), 503);

  for (const blue of [0.2, 0.8]) {
    await server.patch("/layers/main", { params: { blue } });
    const screen = await startScreen(t, { display });
    await untilRamps(screen, whole, { blue });
    await until(async () => (await health()) === 200, "health");
    await screen.stop();
    await until(async () => (await health()) === 503, "the loss to be noticed");
  }
  const { status, error } = await server.get("/effects/ramps");
  assert.deepEqual([status, error], ["ready", null]);
  assert.doesNotMatch(server.log(), /headless|\(effect /);
});
