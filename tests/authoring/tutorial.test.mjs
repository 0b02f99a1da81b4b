import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { decodePng, isNear } from "../support/picture.mjs";
import { render, until } from "../support/program.mjs";
import { serve } from "../support/server.mjs";
import { type } from "./author.mjs";
import { Tutorial } from "./tutorial.mjs";

const side = 201;

test("the tutorial, followed with the server running, gives what it says", async (t) => {
  const tutorial = new Tutorial();
  let server;
  const online = async (command) => {
    if (server) {
      const [, options, rest] = /^curl (.*) http:\S*\/api\/v1(.*)$/.exec(command);
      return type([`curl -sf ${options} ${server.api}${rest}`]);
    }
    const [, folder, effect] = /^vitrine serve --effects (\S+) --effect (\S+)$/.exec(command);
    const args = ["--effects", join(tutorial.folder, folder), "--effect", effect];
    server = await serve(t, { args, size: [side, side] });
    await server.patch("/output", { paused: true, time: 0 });
  };
  const shows = (what, holds) => until(async () => holds(await server.screenshot()), what);
  const has = (param) =>
    until(async () => param in (await server.get("/layers/main")).params, param);

  await tutorial.follow(1, online);
  await shows("blue rings", (picture) => isNear(picture.at(100, 100), [51, 153, 255], 1));

  // Only square rings have their second crest at (0.5, 0.5).
  await tutorial.follow(2, online);
  const crest = [255, 128, 0].map((channel) => channel * Math.exp(-0.25));
  await shows("square orange rings", (picture) => isNear(picture.at(150, 150), crest, 3));

  await tutorial.follow(3);
  await tutorial.follow(4);
  await has("count");
  // From the front, the first cube is in the middle, and has the texture's bright centre there.
  await server.patch("/layers/main", { params: { rotation: [0, 0, 0, 1] } });
  await shows("a textured orange cube", (picture) => {
    const row = Array.from({ length: 20 }, (_, x) => picture.at(100 + x, 100)[0]);
    return isNear(picture.at(100, 100), [255, 165, 0], 25) && Math.min(...row) < 160;
  });

  await tutorial.follow(5);
  await has("selected");
  const picked = await server.get("/pick?x=0.5&y=0.5");
  assert.deepEqual([picked.object, picked.name], [1, "cube 1"]);
  assert.equal((await server.get("/pick?x=0.5&y=0.05")).object, 0);
  for (const type of ["down", "up"]) await server.post("/pointer", { type, x: 0.5, y: 0.5 });
  await shows("a white cube", (picture) => isNear(picture.at(100, 100), [255, 255, 255], 1));

  await tutorial.follow(6);
  await has("fading");
  // After half a second of spinning, the cubes have lit more than they cover in any one frame.
  const lit = ({ data }) => data.filter((level, i) => i % 4 === 2 && level > 10).length;
  const still = { size: [320, 180], set: { spin: 1 }, time: 29 / 60 };
  const alone = await render(join(tutorial.folder, "build/carousel.so"), still);
  const trailing = decodePng(readFileSync(join(tutorial.folder, "build/trails.png")));
  assert.ok(lit(trailing) > 1.1 * lit(alone), `${lit(trailing)} against ${lit(alone)} pixels`);

  const checked = await tutorial.follow(7);
  assert.match(checked, /^1 passed, 0 failed$/m);
  assert.doesNotMatch(checked, /advice +(?! |cost)/);
  assert.equal(tutorial.steps, 7);
});
