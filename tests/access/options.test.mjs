import assert from "node:assert/strict";
import { existsSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { run, scratch } from "../support/program.mjs";
import { serve } from "../support/server.mjs";
import { serveDials } from "./visitors.mjs";

function saveConfig(text, folder = scratch()) {
  writeFileSync(join(folder, "config.toml"), text);
  return join(folder, "config.toml");
}

async function assertEnds(args, expected, message, env) {
  const unless = (option, value) => (args.includes(option) ? [] : [option, value]);
  const { status, stdout, stderr } = await run(
    ["serve", "--headless", ...unless("--port", 0), ...unless("--data", scratch()), ...args],
    { env },
  );
  assert.equal(status, expected, `${args}: ${stderr}`);
  assert.match(stderr, message);
  assert.doesNotMatch(stdout.toString(), /Listening/);
}

test("a config file from another editor gives the options that the call leaves out", async (t) => {
  const home = scratch();
  const folder = join(home, "vitrine");
  mkdirSync(join(folder, "Effets été"), { recursive: true });
  const shader = "void main() { gl_FragColor = vec4(0.0, 1.0, 0.0, 1.0); }";
  writeFileSync(join(folder, "Effets été", "green.frag"), shader);
  const lines = [
    "\uFEFF# Entrée",
    'Size = "48X27"  ',
    "fps=5 # the call says 30",
    "fullscreen = true",
    "public_url = 'https://museum.example/wall'",
    "token = 1234",
    'effects = [\r\n\t"Effets été",\r\n]',
    'effect = "green"',
  ];
  saveConfig(lines.join("\r\n"), folder);
  const server = await serve(t, { env: { XDG_CONFIG_HOME: home }, size: null });
  const picture = await server.as("1234").screenshot();
  assert.deepEqual([picture.width, picture.height, picture.at(0, 0)], [48, 27, [0, 255, 0, 255]]);
  assert.equal((await server.as("1234").get("/status")).target_fps, 30);
  assert.match(server.log(), /https:\/\/museum\.example\/wall\//);
});

test("vitrine token finds the data folder through the config file", async () => {
  const home = scratch();
  const config = saveConfig('data = "~/show"\nport = 80');
  assert.equal((await run(["token", "--config", config], { env: { HOME: home } })).status, 0);
  assert.ok(existsSync(join(home, "show/tokens/owner")));
});

test("a mistake in a config file is a wrong call that names the file and the place", async () => {
  for (const [text, message] of [
    ["fps = 30\nsize = 1920x1080", /config\.toml:2: /],
    ["effect = “galaxy”", /config\.toml:1: /],
    ["[serve]\nfps = 30", /config\.toml:1: .*section/],
    ["fsp = 30", /config\.toml: there is no option "fsp"/],
    ["fps = -1", /config\.toml: --fps.*0 to 1000/],
    ['data = ""', /config\.toml:1: data is empty/],
    ['effects = "gone"', /config\.toml: --effects.*gone/],
    [Buffer.from("\uFEFFfps = 30", "utf16le"), /config\.toml:\d+: .*utf-8/i],
  ]) {
    await assertEnds(["--config", saveConfig(text)], 2, message);
  }
});

test("a wrong call ends with status 2 and says what is allowed", async () => {
  for (const [args, message] of [
    [["--colour"], /--colour/],
    [["--port", "65536"], /0 to 65535/],
    [["--size", "1920"], /WxH/],
    [["--rotate", "45"], /90/],
    [["--log-level", "loud"], /warning/],
    [["--fullscreen"], /not both/],
    [["--config", join(scratch(), "none.toml")], /none\.toml/],
    [["--public-url", "museum.example"], /https:\/\//],
    [["--token", "clé"], /ASCII/],
    [["--effect", "galaxxy"], /galaxy/],
  ]) {
    await assertEnds(args, 2, message);
  }
});

test("a port or a data folder in use ends it with status 1 and the cure", async (t) => {
  const first = await serveDials(t, { args: ["--osc-port", 0] });
  const oscPort = await first.oscPort();
  await assertEnds(["--port", first.port], 1, /in use.*--port/);
  await assertEnds(["--osc-port", oscPort], 1, /in use.*--osc-port/);
  await assertEnds(["--data", first.data], 1, /in use.*--data/);
  assert.equal((await first.get("/status")).renderer.restarts, 0);
});

test("with no usable GL it ends with status 1 and says what to install", async () => {
  const env = { __EGL_VENDOR_LIBRARY_FILENAMES: join(scratch(), "none.json") };
  await assertEnds([], 1, /OpenGL 3\.3.*libegl-mesa0/, env);
});
