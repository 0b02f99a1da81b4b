import assert from "node:assert/strict";
import { spawn } from "node:child_process";
import { once } from "node:events";
import { statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { encodePng } from "../support/picture.mjs";
import { environment, execute, program, run, scratch, until } from "../support/program.mjs";
import { ask, open, serveDials, tokenOf } from "./visitors.mjs";

const publicUrl = "https://museum.example/wall/";
const args = ["--public-url", publicUrl, "--log-level", "debug"];
const roleOf = async (server, token) => {
  const { status, json } = await server.as(token).request("GET", "/access");
  return json.role ?? status;
};

/** `rows` are lists of modules, true for dark. */
async function scan(rows) {
  const file = join(scratch(), "code.png");
  const side = (rows[0].length + 8) * 4;
  const dark = (x, y) => rows[(y >> 2) - 4]?.[(x >> 2) - 4];
  const shade = (x, y) => (dark(x, y) ? [0, 0, 0] : [255, 255, 255]);
  writeFileSync(file, encodePng(side, side, shade));
  const { stdout } = await execute("zbarimg", ["--quiet", "--raw", "--nodbus", file]);
  return stdout.toString().trim();
}

async function watchWith(server, token) {
  const paths = ["stream.mjpg", "events"].map((name) => `/api/v1/${name}?token=${token}`);
  const streams = await Promise.all(paths.map(async (path) => (await open(server, path)).listen()));
  await until(() => streams.every((stream) => stream.text), "the streams to begin");
  return streams;
}

test("a server that needs a token and is given none", async (t) => {
  const server = await serveDials(t, { args });
  let owner = await tokenOf(server.data);
  let guest = await tokenOf(server.data, "--guest");
  const used = [owner, guest];

  await t.test("makes one that only its user can read", async () => {
    assert.match(owner, /^[a-z0-9]{26,}$/);
    assert.deepEqual(
      [await roleOf(server, owner), await roleOf(server, guest)],
      ["owner", "guest"],
    );
    for (const path of ["tokens", "tokens/owner", "tokens/guest"]) {
      assert.equal(statSync(join(server.data, path)).mode & 0o077, 0, path);
    }
    const refusal = await ask(server, "/api/v1/show");
    assert.equal(refusal.status, 401);
    assert.match(refusal.headers["www-authenticate"], /^Bearer/);
    assert.match(refusal.text, /vitrine token/);
  });

  await t.test("ends the streams of a replaced token, and no others", async () => {
    const [owners, guests] = [await watchWith(server, owner), await watchWith(server, guest)];
    owner = await tokenOf(server.data, "--new");
    await until(() => owners.every((stream) => stream.ended), "the owner's streams to end");
    assert.deepEqual([await roleOf(server, used[0]), await roleOf(server, owner)], [401, "owner"]);
    assert.ok(guests.every((stream) => !stream.ended));

    const { url, qr } = await server.as(owner).post("/guests/invite");
    await until(() => guests.every((stream) => stream.ended), "the guest's streams to end");
    guest = await tokenOf(server.data, "--guest");
    assert.deepEqual([await roleOf(server, used[1]), await roleOf(server, guest)], [401, "guest"]);
    assert.equal(url, `${publicUrl}?token=${guest}`);
    assert.equal(await scan(qr.map((row) => [...row].map((module) => module === "1"))), url);
    used.push(owner, guest);
  });

  await t.test("writes no token into its log, nor into an error", async () => {
    let told = "";
    for (const path of ["nothing", "layers/nothing", "pick", "a%zz"]) {
      told += (await ask(server, `/api/v1/${path}?token=${owner}`)).text;
    }
    told += server.log() + JSON.stringify(await server.as(owner).get("/log"));
    assert.match(told, /vitrine token/);
    for (const token of used) assert.ok(!told.includes(token), told);
  });

  await t.test("keeps both for its next start", async (t) => {
    await server.stop();
    const next = await serveDials(t, { args, data: server.data });
    assert.deepEqual([await roleOf(next, owner), await roleOf(next, guest)], ["owner", "guest"]);
  });
});

test("VITRINE_TOKEN stands in for the stored token while its server runs", async (t) => {
  const data = scratch();
  const stored = await tokenOf(data);
  const given = "open + sesame&co";
  const server = await serveDials(t, { data, env: { VITRINE_TOKEN: given } });
  assert.deepEqual([await roleOf(server, given), await roleOf(server, stored)], ["owner", 401]);
  const query = new URLSearchParams({ token: given });
  assert.equal((await ask(server, `/api/v1/log?${query}`)).status, 200);
  assert.equal(await tokenOf(data), given);
  const { status, stderr } = await run(["token", "--new", "--data", data]);
  assert.equal(status, 1);
  assert.match(stderr, /VITRINE_TOKEN/);
  await server.stop("SIGKILL");
  assert.equal(await tokenOf(data), stored);
});

test("a terminal is shown the token and a QR code of the link, and Ctrl-C ends it", async (t) => {
  const data = scratch();
  const command = `exec "$P" serve --headless --size 16x9 --port 0 --data "$D" ${args.join(" ")}`;
  const terminal = spawn("script", ["--quiet", "--return", "--command", command, "/dev/null"], {
    env: environment({ P: program, D: data, SHELL: "/bin/sh" }),
  });
  t.after(() => terminal.kill());
  let screen = "";
  terminal.stdout.setEncoding("utf8").on("data", (chunk) => (screen += chunk));
  const [, token] = await until(() => /^Token: (\w+)\r/m.exec(screen), "the token");
  assert.equal(token, await tokenOf(data));

  const rows = screen
    .match(/[ ▀▄█]{29,}/g)
    .flatMap((line) => ["▀█", "▄█"].map((half) => [...line].map((block) => half.includes(block))));
  assert.equal(await scan(rows), `${publicUrl}?token=${token}`);
  terminal.stdin.write("\x03");
  assert.deepEqual(await once(terminal, "close"), [0, null]);
  assert.doesNotMatch(screen, /renderer/);
});
