import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertNear, decodePng, difference, encodePng } from "../support/picture.mjs";
import { childrenOf, usage } from "../support/processes.mjs";
import { execute, render, run, scratch, until } from "../support/program.mjs";
import { serve } from "../support/server.mjs";
import { assertShows, inkOf } from "./ink.mjs";
import { NINETY_DAYS } from "./motion.mjs";

const font = "DejaVu Sans";
const size = [480, 120];
/** 30 pixels to the em. */
const plain = { font, size: 0.25, shadow: 0 };
const show = (set, options) => render("text", { size, set: { ...plain, ...set }, ...options });

async function serveText(t, params, options) {
  const server = await serve(t, { size, ...options });
  await server.patch("/output", { paused: true, time: 0 });
  await server.patch("/layers/main", { effect: "text", params: { ...plain, ...params } });
  const change = async (params) => {
    await server.patch("/layers/main", { params });
    return server.screenshot();
  };
  return { ...server, change };
}

test("sets every script, emoji and what looks like markup as pango-view does", async (t) => {
  const { change } = await serveText(t);
  for (const text of [
    "Quick brown fox, 1984",
    "مرحبا بالعالم 123",
    "שלום (abc) עולם",
    "日本語のテキスト",
    "🎉🇫🇷👍🏽 party",
    "<b>&amp;</b> %s %n \\n",
  ]) {
    await assertShows(await change({ text }), text, font, 30);
  }
  const { data } = await change({ text: "🟥" });
  assert.ok(
    data.some((red, i) => i % 4 === 0 && red > 200 && data[i + 2] < 100),
    "no red emoji",
  );
});

test("takes a family with a style, and says when another font stands in", async (t) => {
  const text = "Hamburg";
  const { change, log } = await serveText(t, { text });
  for (const font of ["DejaVu Serif", "DejaVu Serif Bold", "monospace"]) {
    await assertShows(await change({ font }), text, font, 30);
  }
  assert.doesNotMatch(log(), /no font/);
  await assertShows(await change({ font: "Nowhere Gothic" }), text, "sans-serif", 30);
  await until(() => /text\/font: there is no font "Nowhere Gothic"/.test(log()), "the report");
});

test("wraps between words, and keeps the line breaks that are written", async () => {
  const text = "Illuminated manuscripts from everywhere\nToday";
  await assertShows(await show({ text }), text, font, 30, 470);
});

test("shrinks until it fits, and no further", async (t) => {
  const { change } = await serveText(t, { size: 1 });
  const word = inkOf(await change({ text: "Donaudampfschifffahrt" }));
  assert.ok(word.left > 0 && word.right < 480 && word.size[0] > 440, JSON.stringify(word));
  assert.ok(word.size[1] < 60, "the word is broken");
  const page = inkOf(await change({ text: "many short words ".repeat(20) }));
  assert.ok(page.top > 0 && page.bottom < 120, JSON.stringify(page));
  assert.ok(page.size[0] > 400 && page.size[1] > 75, JSON.stringify(page));
});

test("aligns to the same sides in either direction of writing", async (t) => {
  const { change } = await serveText(t);
  for (const text of ["HH\nHHHHH", "םם\nםםםםם"]) {
    for (const [align, share] of Object.entries({ left: 0, center: 0.5, right: 1 })) {
      const picture = await change({ text, align });
      for (const half of [0, 60]) {
        const line = inkOf({ width: 480, height: 60, at: (x, y) => picture.at(x, y + half) });
        assertNear(line.left, share * (480 - line.size[0]), 7, `${align} of ${text}`);
      }
    }
  }
});

test("lays its colour and its shadow over the layer below", async (t) => {
  const server = await serve(t, { size });
  await server.put("/images/ground", encodePng(4, 1, () => [0, 0, 200]));
  await server.patch("/layers/main", { effect: "picture", params: { image: "ground" } });
  const params = { ...plain, size: 0.5, text: "█", color: [1, 0.5, 0, 0.5] };
  await server.post("/layers", { id: "top", effect: "text", params });
  const bare = await server.screenshot();
  assertNear(bare.at(240, 60), [128, 64, 100], 1, "the letter");
  const under = Array.from({ length: 60 }, (_, y) => 60 + y).find((y) => bare.at(240, y)[0] === 0);
  assertNear(bare.at(240, under), [0, 0, 200], 0, "the ground");

  await server.patch("/layers/top", { params: { shadow: 1, color: [1, 0.5, 0, 1] } });
  const shaded = await server.screenshot();
  assertNear(shaded.at(240, 60), [255, 128, 0], 1, "the letter");
  assert.ok(shaded.at(240, under)[2] < 80, "no shadow");
  assertNear(shaded.at(240, under + 12), [0, 0, 200], 0, "the ground beyond the shadow");
});

test("a doubled brace is one, and what is no placeholder stays as written", async (t) => {
  const { change, log } = await serveText(t);
  for (const [text, shown = text] of [
    ["{{clock:%H}} }} {{", "{clock:%H} } {"],
    ["{Power} {} } {clock:"],
    ["{clock:%99999Y}"],
  ]) {
    await assertShows(await change({ text }), shown, font, 30);
  }
  await until(() => log().includes("{clock:%99999Y} has a field"), "the report");
});

test("the clock shows the local time as date does", async () => {
  const [env, format] = [{ TZ: "Asia/Kathmandu", LC_ALL: "C" }, "%a %-d %b %Y, %H:%M"];
  const date = async () => String((await execute("date", [`+${format}`], { env })).stdout).trim();
  const file = join(scratch(), "clock.png");
  const settings = Object.entries({ ...plain, text: `{clock:${format}}` });
  const args = ["-o", file, "--size", "480x120"];
  args.push(...settings.flatMap((setting) => ["--set", setting.join("=")]));
  const time = await until(async () => {
    const before = await date();
    await run(["render", "text", ...args], { env });
    return before === (await date()) && before;
  });
  assert.equal(difference(decodePng(readFileSync(file)), await show({ text: time })).max, 0);
});

test("the clock goes on while the show runs", async (t) => {
  const server = await serveText(t, { text: "{clock:%S}" });
  await server.patch("/output", { paused: false });
  const first = await server.screenshot();
  await until(async () => difference(first, await server.screenshot()).max > 0, "the next second");
});

test("a ticker moves the way it is read, by parts of a pixel, even after 90 days", async (t) => {
  const server = await serveText(t, { scroll: 0.01 }, { size: [240, 120] });
  const at = async (time) => {
    await server.patch("/output", { time });
    return server.screenshot();
  };
  for (const [text, direction] of [
    ["HOHOHOHOHOHOHOHOHOH", -1],
    ["םסםסםסםסםסםסםסםסםסםסם", 1],
  ]) {
    await server.change({ text });
    for (const time of [50, NINETY_DAYS]) {
      // 2.4 pixels a second: after a quarter of one, each pixel has 0.6 of its neighbour's ink.
      const [start, soon] = [await at(time), await at(time + 0.25)];
      const later = await at(time + 40 / 2.4);
      let [ink, blended] = [0, 0];
      for (let x = 40; x < 200; x++) {
        for (let y = 45; y < 75; y++) {
          const [here, next] = [start.at(x, y)[0], start.at(x - direction, y)[0]];
          assertNear(later.at(x + 40 * direction, y), here, 2, `pixel ${x}, ${y} at ${time}`);
          ink += Math.abs(here - next);
          blended += Math.abs(soon.at(x, y)[0] - (0.4 * here + 0.6 * next));
        }
      }
      assert.ok(blended < 0.25 * ink, `at ${time} it is off by ${blended} of ${ink}`);
    }
  }
});

test("a ticker is one whole line, with no seam in it", async () => {
  const set = { text: "The quick brown fox\njumps over the lazy dog", scroll: 0.1 };
  const picture = await show(set, { size: [740, 120] });
  await assertShows(picture, set.text.replace("\n", " "), font, 30);
});

test("a ticker stays in its place when its text grows after 90 days", async (t) => {
  const text = "The quick brown fox jumps over the lazy dog. ".repeat(20);
  const server = await serveText(t, { text, scroll: 0.1 });
  await server.patch("/output", { time: NINETY_DAYS });
  const before = await server.screenshot();
  const after = await server.change({ text: `${text}'` });
  const part = (picture, left) => decodePng(encodePng(400, 120, (x, y) => picture.at(left + x, y)));
  const shifted = (by) => difference(part(before, 40), part(after, 40 - by)).mean;
  // The apostrophe is 8.3 pixels wide.
  assert.ok(Math.min(...Array.from({ length: 10 }, (_, by) => shifted(by))) < 2);
});

test("256 KiB of awkward text neither hangs nor swells the renderer", async (t) => {
  const server = await serveText(t, { text: "x", size: 1 }, { size: [240, 120] });
  await server.screenshot();
  const megabytes = () => Math.max(...childrenOf(server.pid).map((p) => usage(p).privateMegabytes));
  const before = megabytes();
  for (const unit of ["x", "a\n", "x\u0301\u00ad", "aא語😀 ", "\u0301", "﷽"]) {
    const text = `x${unit.repeat(Math.floor((256 * 1024 - 1) / Buffer.byteLength(unit)))}`;
    for (const scroll of [0, 0.1]) {
      assert.ok(inkOf(await server.change({ text, scroll })).mass > 0, `nothing of ${unit}`);
    }
  }
  assert.doesNotMatch(server.log(), /quarantined|starting another/);
  assert.match(server.log(), /its end is left out/);
  assert.ok(megabytes() < before + 100, `${before} MB became ${megabytes()}`);
});

test("no process loads Pango until there is text, and the server never does", async (t) => {
  const server = await serve(t);
  const hasPango = (pid) => readFileSync(`/proc/${pid}/maps`, "utf8").includes("libpango");
  await server.patch("/layers/main", { effect: "picture" });
  await server.screenshot();
  assert.deepEqual([server.pid, ...childrenOf(server.pid)].filter(hasPango), []);
  await server.patch("/layers/main", { effect: "text" });
  await server.screenshot();
  assert.ok(childrenOf(server.pid).some(hasPango) && !hasPango(server.pid));
});
