import assert from "node:assert/strict";
import { test } from "node:test";
import { isf, paint, save } from "../shaders/files.mjs";
import { assertNear } from "../support/picture.mjs";
import { run, scratch, until } from "../support/program.mjs";
import { compile, screenSize, serveRamps, startScreen, untilRamps } from "./screen.mjs";

const whole = [0, 0, ...screenSize];
const driver = {
  LD_PRELOAD: await compile("driver.c", "-shared", "-fPIC", "-lEGL", "-lglfw"),
  ASAN_OPTIONS: `${process.env.ASAN_OPTIONS ?? ""}:verify_asan_link_order=0`,
};
const serveWith = (t, screen, env, args = ["--fullscreen"], size = null) =>
  serveRamps(t, { env: { ...screen.env, ...driver, ...env } }, args, size);
const untilLog = (server, pattern) => until(() => pattern.exec(server.log()), `${pattern}`);

test("a GPU below OpenGL 3.3", async (t) => {
  const screen = await startScreen(t);
  const fallBack = /GPU offers no OpenGL 3\.3.*in software/;

  await t.test("gives way to software on the screen", async (t) => {
    const server = await serveWith(t, screen, { OLD_GPU: 1 });
    await untilRamps(screen, whole);
    await untilLog(server, fallBack);
  });

  await t.test("gives way to software headless", async (t) => {
    const server = await serveWith(t, {}, { OLD_GPU: 1 }, [], [160, 90]);
    assertNear((await server.screenshot()).at(159, 0), [255, 0, 0], 2);
    await untilLog(server, fallBack);
  });

  await t.test("with no software renderer, is told to install that", async (t) => {
    const env = { OLD_GPU: 1, NO_SOFTWARE: 1 };
    const advice = /(GPU|display) offers no OpenGL 3\.3.*install Mesa's software renderer/;
    await untilLog(await serveWith(t, screen, env), advice);
    const shader = save({ "a.fs": isf({}, paint("1")) });
    const args = ["render", shader, "-o", `${scratch()}/never.png`];
    assert.match((await run(args, { env: { ...driver, ...env } })).stderr, advice);
  });
});

test("a window's context", async (t) => {
  const screen = await startScreen(t);
  for (const [name, kind] of [
    ["llvmpipe", "robust"],
    ["softpipe", "plain"],
  ]) {
    await t.test(`is ${kind} on ${name}`, async (t) => {
      const server = await serveWith(t, screen, { GALLIUM_DRIVER: name, THROUGH_EGL: 1 });
      await untilRamps(screen, whole);
      assert.equal((await untilLog(server, /driver: (robust|plain)/))[1], kind);
      assert.doesNotMatch(server.log(), /offers no/);
    });
  }
});

test("headless does without a robust context where the driver has none", async (t) => {
  const server = await serveWith(t, {}, { GALLIUM_DRIVER: "softpipe" }, [], [160, 90]);
  assertNear((await server.screenshot()).at(159, 0), [255, 0, 0], 2);
  assert.match((await server.get("/status")).renderer.gl, /softpipe/);
});

test("vsync", async (t) => {
  const screen = await startScreen(t);
  const [width, height] = screenSize;
  for (const [hertz, fps, interval] of [
    [50, 60, 1],
    [30, 60, 1],
    [120, 120, 1],
    [60, 120, 0],
    [75, 0, 0],
  ]) {
    await t.test(`is ${interval ? "on" : "off"} at ${hertz} Hz with --fps ${fps}`, async (t) => {
      // With 1000 x 1000 clocks in a frame, the clock in MHz is the rate in Hz.
      const timings = [hertz, width, width, width, 1000, height, height, height, 1000];
      await screen.x("xrandr", "--newmode", `at${hertz}`, ...timings);
      await screen.x("xrandr", "--addmode", "screen", `at${hertz}`);
      await screen.x("xrandr", "--output", "screen", "--mode", `at${hertz}`);
      const server = await serveWith(t, screen, {}, ["--fps", fps], [16, 16]);
      assert.equal(Number((await untilLog(server, /driver: interval (\d)/))[1]), interval);
    });
  }
});
