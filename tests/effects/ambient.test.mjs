import assert from "node:assert/strict";
import { after, before, describe, test } from "node:test";
import { difference } from "../support/picture.mjs";
import { until } from "../support/program.mjs";
import { serve } from "../support/server.mjs";

/** Each with the parameter that is meant for sound. */
const effects = {
  aurora: "energy",
  caustics: "sunlight",
  flow: "glow",
  fluid: "stir",
  gradient: "glow",
};
const [width, height] = [256, 144];
const whole = [0, 0, 1, 1];

let server;
before(async () => (server = await serve(null, { size: [width, height] })));
after(() => server.stop());

/** Shows one effect afresh, and gives a function that draws it at a time. */
async function show(effect, params = {}, rect = whole) {
  await server.patch("/output", { paused: true });
  await server.put("/show", { layers: [{ id: "main", effect, rect }] });
  const { params: declared } = await server.get(`/effects/${effect}`);
  const defaults = Object.fromEntries(declared.map((param) => [param.id, param.default]));
  await server.patch("/layers/main", { params: { ...defaults, ...params } });
  return async (time) => {
    await server.patch("/output", { time });
    return server.screenshot();
  };
}

/** The mean of `measure(x, y)` over a part of the picture. */
function meanOver([left, top, across, down], measure) {
  let [sum, count] = [0, 0];
  for (let y = Math.ceil(top * height); y < Math.floor((top + down) * height); y++) {
    for (let x = Math.ceil(left * width); x < Math.floor((left + across) * width); x++, count++) {
      sum += measure(x, y);
    }
  }
  return sum / count;
}

function level({ data }, x, y) {
  const at = 4 * (y * width + x);
  return (data[at] + data[at + 1] + data[at + 2]) / 3;
}
const change = (a, b, part) => meanOver(part, (x, y) => Math.abs(level(a, x, y) - level(b, x, y)));

for (const [effect, forSound] of Object.entries(effects)) {
  describe(effect, () => {
    test("moves in every part of a screen of 9:16 and of 48:9", async () => {
      const [narrow, low] = [81 / width, 48 / height];
      const shapes = [
        [[0, 0, narrow, 1], (i) => [0, i / 4, narrow, 1 / 4]],
        [[0, 0, 1, low], (i) => [i / 4, 0, 1 / 4, low]],
      ];
      for (const [rect, quarter] of shapes) {
        const at = await show(effect, {}, rect);
        const [early, late] = [await at(10), await at(500)];
        for (let i = 0; i < 4; i++) {
          // Dither alone changes a pixel by less than a level.
          const levels = change(early, late, quarter(i));
          assert.ok(levels > 1, `quarter ${i} of ${rect} changes by only ${levels}`);
        }
      }
    });

    test("does not come round again, and leaves no edge in the sum of its pictures", async () => {
      const at = await show(effect);
      const pictures = [];
      // Round periods, and those of the noise at the effects' paces.
      for (const time of [
        0, 60, 256, 600, 3600, 6400, 7314.3, 8533.3, 25_600, 64_000, 86_400, 604_800,
      ]) {
        const picture = await at(time);
        for (const earlier of pictures)
          assert.ok(difference(picture, earlier).mean > 4, `at ${time}`);
        pictures.push(picture);
      }
      // A fixed edge is a step in the same direction in every picture.
      let strongest = 0;
      for (let y = 1; y < height; y++) {
        for (let x = 1; x < width; x++) {
          for (const [dx, dy] of [
            [1, 0],
            [0, 1],
          ]) {
            const steps = pictures.map((one) => level(one, x, y) - level(one, x - dx, y - dy));
            strongest = Math.max(strongest, Math.min(...steps), -Math.max(...steps));
          }
        }
      }
      assert.ok(strongest < 16, `a step of ${strongest} levels never moves`);
    });

    test("takes the user's own colours", async () => {
      const colors = {
        color_1: "#400000",
        color_2: "#800000",
        color_3: "#b00000",
        color_4: "#d00000",
      };
      const at = await show(effect, { palette: "custom", ground: "#000000", ...colors });
      const picture = await at(20);
      const [red, green, blue] = [0, 1, 2].map((c) =>
        meanOver(whole, (x, y) => picture.at(x, y)[c]),
      );
      assert.ok(red > 15 && red > 4 * Math.max(green, blue), `it is ${[red, green, blue]}`);
    });

    test(`grows brighter with ${forSound}`, async () => {
      const levels = [];
      for (const value of [0, 1]) {
        const at = await show(effect, { [forSound]: value });
        const picture = await at(30 + value / 1000);
        levels.push(meanOver(whole, (x, y) => level(picture, x, y)));
      }
      assert.ok(levels[1] > 1.05 * levels[0], `it goes from ${levels.join(" to ")}`);
    });

    if (effect === "fluid") return;
    test("answers a press where it is, and not far from it", async () => {
      const at = await show(effect);
      const untouched = await at(40);
      await server.post("/pointer", { type: "down", x: 0.15, y: 0.5 });
      await at(0);
      const touched = await at(40);
      await server.post("/pointer", { type: "up" });
      const near = change(untouched, touched, [0.05, 0.3, 0.2, 0.4]);
      const far = change(untouched, touched, [0.85, 0, 0.15, 1]);
      assert.ok(near > 5 && far < near / 10, `${near} near it, and ${far} far from it`);
    });
  });
}

test("several people stir the fluid at once, each with an ink of their own", async () => {
  const inks = { color_1: "#ff0000", color_2: "#00ff00", color_3: "#0000ff", color_4: "#ffff00" };
  const at = await show("fluid", { stir: 0, palette: "custom", ground: "#000000", ...inks });
  const clear = await at(1000);
  assert.ok(meanOver(whole, (x, y) => level(clear, x, y)) < 1);
  await server.patch("/output", { paused: false });

  const places = [0.15, 0.5, 0.85];
  const point = (type, y) =>
    Promise.all(places.map((x) => server.post("/pointer", { type, id: `at ${x}`, x, y })));
  const inkedAt = (y, type) =>
    until(async () => {
      for (const { accepted } of await point(type, y)) assert.ok(accepted);
      type = "move";
      const picture = await server.screenshot();
      const colors = places.map((x) => picture.at(Math.round(x * width), Math.round(y * height)));
      return colors.every((color) => Math.max(...color.slice(0, 3)) > 200) && colors;
    }, "ink under every finger");
  const inkOf = (color) =>
    color
      .slice(0, 3)
      .map((channel) => channel > 170)
      .join();

  const first = (await inkedAt(0.25, "down")).map(inkOf);
  assert.equal(new Set(first).size, 3);
  assert.deepEqual((await inkedAt(0.6, "move")).map(inkOf), first);
  await point("up", 0.6);

  // Their drags have set it moving, so ink goes on to where no finger was.
  await until(async () => {
    const picture = await server.screenshot();
    return meanOver([0, 0.75, 1, 0.25], (x, y) => level(picture, x, y)) > 0.5;
  }, "the current to carry the ink on");
});
