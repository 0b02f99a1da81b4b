import assert from "node:assert/strict";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { background } from "../support/background.mjs";
import { execute, scratch, until } from "../support/program.mjs";
import { compile, serveRamps, startScreen, untilFrames } from "./screen.mjs";

const saverProgram = await compile("screen_saver.c", "-lsystemd");

test("on a desktop that blanks the screen by itself", async (t) => {
  const folder = scratch();
  const address = `unix:path=${folder}/bus`;
  const env = { ...(await startScreen(t)).env, DBUS_SESSION_BUS_ADDRESS: address };
  const config = join(folder, "bus.conf");
  writeFileSync(
    config,
    `<busconfig><listen>${address}</listen><policy context="default">
      <allow own="*"/><allow send_destination="*"/><allow receive_sender="*"/>
    </policy></busconfig>`,
  );

  function start(command, ...args) {
    const child = background(t, command, args, { env });
    return { child, stop: child.stop };
  }
  async function startBus() {
    const bus = start("dbus-daemon", "--config-file", config, "--print-address");
    await once(bus.child.stdout, "data");
    return bus;
  }
  async function isConnected(name) {
    const method = ["/", "org.freedesktop.DBus.NameHasOwner", `string:${name}`];
    const args = [`--bus=${address}`, "--print-reply", "--dest=org.freedesktop.DBus", ...method];
    const { stdout } = await execute("dbus-send", args);
    return /boolean (\w+)/.exec(stdout)[1] === "true";
  }
  function startSaver(...refusals) {
    const saver = start(saverProgram, ...refusals);
    let calls = "";
    saver.child.stdout.on("data", (chunk) => (calls += chunk));
    const callers = (method) =>
      [...calls.matchAll(new RegExp(`^${method} (.*)\n`, "gm"))].map((found) => found[1]);
    /** An inhibition lasts as long as its caller's connection. */
    const inhibited = async () =>
      (await Promise.all(callers("Inhibit").map(isConnected))).includes(true);
    return { ...saver, callers, inhibited };
  }

  let bus = await startBus();
  let saver = startSaver();
  await until(() => isConnected("org.freedesktop.ScreenSaver"), "the screen saver");
  const server = await serveRamps(t, { env }, [], [32, 32]);

  await t.test("blanking is inhibited, once", async () => {
    await until(saver.inhibited, "the inhibition");
    await untilFrames(server, 5);
    assert.equal(saver.callers("Inhibit").length, 1);
  });

  await t.test("a scheduled blackout lets the screen sleep, and its end wakes it", async () => {
    await server.put("/schedule", { rules: [{ at: "00:00", action: { type: "blackout" } }] });
    await until(async () => !(await saver.inhibited()), "the release");
    const wakings = saver.callers("SimulateUserActivity").length;
    await server.patch("/output", { blackout: false });
    await until(saver.inhibited, "the inhibition");
    await until(() => saver.callers("SimulateUserActivity").length > wakings, "the waking");
  });

  await t.test("a screen saver that starts anew is asked until it agrees", async () => {
    await saver.stop();
    saver = startSaver("refuse");
    await until(saver.inhibited, "the inhibition");
  });

  await t.test("a silent bus holds up no frame, and is used once it answers", async () => {
    await Promise.all([saver.stop(), bus.stop()]);
    bus = await startBus();
    bus.child.kill("SIGSTOP");
    // These last longer than the pause before the next connection.
    await untilFrames(server, 45);
    bus.child.kill("SIGCONT");
    saver = startSaver();
    await until(saver.inhibited, "the inhibition");
    assert.equal((await server.get("/status")).renderer.restarts, 0, server.log());
  });
});
