import assert from "node:assert/strict";
import { chmodSync, existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { test } from "node:test";
import { background } from "../support/background.mjs";
import { execute, program, root, until } from "../support/program.mjs";
import { serveRamps, untilFrames, untilStatus } from "./screen.mjs";

// Debian 12's GLFW knows only X11, so ./dev unpacks its other one. VITRINE_GLFW names any folder
// with a libglfw.so.3.
const machine = String((await execute("cc", ["-dumpmachine"])).stdout).trim();
const unpacked = join(root, "build/glfw-wayland/usr/lib", machine);
const library = { LD_LIBRARY_PATH: process.env.VITRINE_GLFW ?? unpacked };
const [glfw] = /\/\S*libglfw\S*/.exec((await execute("ldd", [program], { env: library })).stdout);
const skip = !readFileSync(glfw).includes("wl_display_connect") && `${glfw} has no Wayland`;

test("on Wayland", { skip }, async (t) => {
  // Sway does not run as root, so its folder must be within another user's reach.
  const user = process.getuid() === 0 ? { uid: 65534, gid: 65534 } : {};
  const folder = mkdtempSync(join(tmpdir(), "vitrine-sway-"));
  process.on("exit", () => rmSync(folder, { recursive: true, force: true }));
  chmodSync(folder, 0o777);
  const config = join(folder, "config");
  writeFileSync(config, "xwayland disable\nswaybg_command -\noutput * resolution 320x240\n");
  const socket = join(folder, "commands");

  async function startSway() {
    const headless = { WLR_BACKENDS: "headless", WLR_RENDERER: "pixman" };
    const env = { ...headless, XDG_RUNTIME_DIR: folder, SWAYSOCK: socket };
    const options = { env, stdio: "ignore", signal: "SIGTERM", ...user };
    const child = background(t, "sway", ["--config", config], options);
    const { stop } = child;
    await until(() => existsSync(socket), "sway");
    async function tell(...words) {
      const { status, stdout, stderr } = await execute("swaymsg", ["-s", socket, ...words]);
      assert.equal(status, 0, `${stdout}${stderr}`);
      return stdout.toString();
    }
    const untilWindow = () =>
      until(async () => (await tell("-t", "get_tree")).includes('"Vitrine"'), "the window");
    return { stop, tell, untilWindow };
  }

  let sway = await startSway();
  const desktop = { XDG_RUNTIME_DIR: folder, WAYLAND_DISPLAY: "wayland-1", DISPLAY: "none" };
  const env = { ...library, ...desktop, XDG_SESSION_TYPE: "wayland" };
  const server = await serveRamps(t, { env }, ["--fullscreen"]);
  await sway.untilWindow();

  await t.test("frames and screenshots go on in a hidden window", async () => {
    await untilStatus(server, "the screen's size", ({ width }) => width === 320);
    await sway.tell("workspace", "elsewhere");
    await untilFrames(server, 20);
    await server.patch("/layers/main", { params: { blue: 1 } });
    assert.equal((await server.screenshot()).at(0, 0)[2], 255);
    assert.equal((await server.get("/status")).renderer.restarts, 0, server.log());
  });

  await t.test("two monitors of one model each take the screen that names them", async () => {
    await sway.tell("create_output");
    const monitors = await until(async () => {
      const { state } = await server.get("/screens");
      return state.monitors.length === 2 && state.monitors;
    }, "the second monitor");
    await server.put("/screens", { screens: [1, 0].map((i) => ({ monitor: monitors[i].name })) });
    const titlesIn = (node) => (node.pid ? [node.name] : node.nodes.flatMap(titlesIn));
    await until(async () => {
      const outputs = JSON.parse(await sway.tell("-t", "get_tree")).nodes.slice(1);
      return outputs.map(titlesIn).join("|") === "Vitrine, screen 2|Vitrine";
    }, "a window on each");
    await untilFrames(server, 5);
    await server.put("/screens", {});
    assert.equal((await server.get("/status")).renderer.restarts, 0, server.log());
  });

  await t.test("the show outlasts a restart of the compositor", async () => {
    await sway.stop();
    sway = await startSway();
    await sway.untilWindow();
    await untilFrames(server, 5);
  });

  await t.test("closing the window ends the server with status 0", async () => {
    await sway.tell("[title=Vitrine] kill");
    assert.deepEqual(await server.ended, [0, null]);
  });
});
