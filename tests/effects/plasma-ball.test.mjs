import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear, difference } from "../support/picture.mjs";
import { render } from "../support/program.mjs";
import { serve } from "../support/server.mjs";
import { assertMovesEvenly, NINETY_DAYS } from "./motion.mjs";

const SIZE = [300, 300];
const VIEW = { distance: 3.2, fov: 45 };
// A sphere's outline subtends asin(radius / distance).
const outline = (radius) =>
  (150 * Math.tan(Math.asin(radius / VIEW.distance))) / Math.tan((22.5 * Math.PI) / 180);

// Tendrils in blue, contact spots in green, and nothing else but the electrode.
const BARE = {
  ...VIEW,
  ...{ glow: 0, glass: 0, stand: false, forks: 0 },
  ...{ tendril_color: [0, 0, 1], contact_color: [0, 1, 0], electrode_color: [0, 0, 0] },
};

/** The pixels outside the electrode at which `chosen` holds, from the picture's centre. */
function where(picture, chosen) {
  const found = [];
  for (let row = 0; row < picture.height; row++) {
    for (let column = 0; column < picture.width; column++) {
      const [x, y] = [column + 0.5 - picture.width / 2, row + 0.5 - picture.height / 2];
      const r = Math.hypot(x, y);
      if (r > outline(0.16) && chosen(picture.at(column, row))) found.push({ x, y, r });
    }
  }
  return found;
}

const isSpot = ([red, green, blue]) => green - Math.max(red, blue) > 60;
const apart = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const middle = (points) => ({
  x: points.reduce((sum, { x }) => sum + x, 0) / points.length,
  y: points.reduce((sum, { y }) => sum + y, 0) / points.length,
});

test("a contact spot lies at the tendril's end as it wanders", async () => {
  const ends = [];
  for (const time of [0, 3, 22]) {
    const set = { ...BARE, tendrils: 1, waviness: 0.5 };
    const picture = await render("plasma-ball", { size: SIZE, time, set });
    const [end] = where(picture, ([, , blue]) => blue > 25).sort((a, b) => b.r - a.r);
    assertNear(apart(middle(where(picture, isSpot)), end), 0, 5, `the gap at ${time} s`);
    ends.push(end);
  }
  assert.ok(apart(ends[0], ends[1]) > 10 && apart(ends[1], ends[2]) > 10, "the end moves");
});

test("tendrils and spots reach the glass and never pass it", async () => {
  const set = { ...BARE, tendrils: 64, waviness: 3, forks: 1 };
  const lit = where(await render("plasma-ball", { size: SIZE, set }), ([, g, b]) => g + b > 40);
  assertNear(Math.max(...lit.map(({ r }) => r)), outline(1), 2.5, "the farthest light");
});

test("the shell is clear in the middle and shows at a round rim, in portrait too", async () => {
  const draw = (glass) =>
    render("plasma-ball", { size: [300, 480], set: { ...BARE, tendrils: 1, glass } });
  const [shell, none] = [await draw(1), await draw(0)];
  for (const [dx, dy] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) {
    const gain = (r) => {
      const at = [Math.floor(150 + dx * r), Math.floor(240 + dy * r)];
      return shell.at(...at)[2] - none.at(...at)[2];
    };
    assertNear(gain(0.3 * outline(1)), 0, 2, "the middle");
    assert.ok(gain(outline(1) - 2) > 40, "the rim");
    assertNear(gain(outline(1) + 2), 0, 0, "outside");
  }
});

test("a pointer held on the ball draws the tendrils to it, until it is lifted", async (t) => {
  const server = await serve(t, { size: SIZE });
  await server.patch("/output", { paused: true });
  await server.patch("/layers/main", { effect: "plasma-ball", params: BARE });
  const free = await server.screenshot();
  const point = (type, { x, y }) =>
    server.post("/pointer", { type, x: 0.5 + x / 300, y: 0.5 + y / 300 });

  const finger = { x: 60, y: -70 };
  await point("down", finger);
  const spots = where(await server.screenshot(), isSpot);
  assert.ok(spots.length > 0 && spots.every((spot) => apart(spot, finger) < 35));
  assert.ok(where(free, isSpot).some((spot) => apart(spot, finger) > 120));

  await point("up", finger);
  assert.equal(difference(await server.screenshot(), free).max, 0);
  await point("down", { x: 140, y: 140 });
  assert.equal(difference(await server.screenshot(), free).max, 0, "held beside the ball");
});

test("it moves evenly after 90 days, also where its clock wraps", async () => {
  const period = 1024 / 0.7;
  await assertMovesEvenly("plasma-ball", Math.ceil(NINETY_DAYS / period) * period - 0.06);
});
