// Large uploads, and a decoder that is short of memory.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { readFileSync, readdirSync } from "node:fs";
import { request } from "node:http";
import { test } from "node:test";

import { convert, quartered } from "../images/files.mjs";
import { assertProblem } from "../support/probe.mjs";
import { until } from "../support/program.mjs";
import { clip, serveBare } from "./clips.mjs";

const film = readFileSync(clip("film.mp4"));
const mebibyte = Buffer.alloc(2 ** 20);

const kilobytes = (pid, field) =>
  Number(new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]);

/** Begins an upload of `length` bytes with the first of them. */
function begin(server, name, length, first) {
  const headers = { "content-length": length };
  const sent = request(`${server.api}/images/${name}`, { method: "PUT", headers });
  sent.on("error", () => {}).write(first);
  return sent;
}

// A sanitizer has an allocator of its own.
test("uploads of videos", { skip: !!process.env.VITRINE_BUILD }, async (t) => {
  const server = await serveBare(t);
  const stored = () => readdirSync(`${server.data}/images`);

  await t.test("one that is larger than any picture goes in and out in flat memory", async () => {
    const mebibytes = 200;
    const padding = Buffer.from("0000free");
    padding.writeUInt32BE(8 + mebibytes * 2 ** 20);
    const length = film.length + padding.readUInt32BE();
    const before = kilobytes(server.pid, "VmHWM");

    const sent = begin(server, "large", length, Buffer.concat([film, padding]));
    const replied = once(sent, "response");
    for (let i = 0; i < mebibytes; i++) sent.write(mebibyte) || (await once(sent, "drain"));
    assert.equal((await replied)[0].resume().statusCode, 201);
    let received = 0;
    for await (const piece of (await fetch(`${server.api}/images/large`)).body) {
      received += piece.length;
    }
    assert.equal(received, length);
    assert.ok(kilobytes(server.pid, "VmHWM") - before < 20_000);
    await server.delete("/images/large");
  });

  await t.test("what is of no use is refused by its first bytes", async () => {
    for (const [head, status] of [
      [quartered(), 413],
      [Buffer.from("PK\x03\x04"), 422],
    ]) {
      const sent = begin(server, "useless", 2 ** 30, Buffer.concat([head, mebibyte]));
      assert.equal((await once(sent, "response"))[0].statusCode, status);
      sent.destroy();
    }
  });

  await t.test("one that breaks off leaves nothing", async () => {
    const sent = begin(server, "broken", 2 ** 30, Buffer.concat([film, mebibyte]));
    await until(() => stored().length === 1, "the upload to begin");
    sent.destroy();
    await until(() => stored().length === 0, "it to be cleared away");
  });

  await t.test("lack of memory is not called a damaged picture", async () => {
    for (const format of ["BMP3", "PNG24", "WEBP"]) {
      const large = convert("-size", "4000x3000", "xc:red", "-interlace", "line", `${format}:-`);
      await server.put("/images/small", quartered());
      const [decoder] = server.decoders();
      const limit = (kilobytes(decoder, "VmData") + large.length / 1024 + 20_000) * 1024;
      execFileSync("prlimit", [`--pid=${decoder}`, `--data=${Math.round(limit)}`]);
      assertProblem(await server.request("PUT", "/images/small", large), 503, /memory/);
    }
  });
});
