import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear, difference } from "../support/picture.mjs";
import { render } from "../support/program.mjs";
import { serve } from "../support/server.mjs";
import { NINETY_DAYS } from "./motion.mjs";

const PLAIN = { cell_size: 1, trail: 0, alive_color: [1, 1, 1], dead_color: [0, 0, 0] };
const GLIDER = "bo$2bo$3o!";
const GLIDER_CELLS = [
  [1, 0],
  [2, 1],
  [0, 2],
  [1, 2],
  [2, 2],
];
// A 3 x 3 pattern in the middle of this has its corner at 18, 9.
const SIZE = [39, 21];

const named = (cells) => cells.map(String).sort();
const glider = (moved) =>
  named(GLIDER_CELLS.map(([x, y]) => [(18 + x + moved) % 39, (9 + y + moved) % 21]));

function everyCell([width, height]) {
  return Array.from({ length: width * height }, (_, i) => [i % width, Math.floor(i / width)]);
}

function living(picture) {
  const cells = everyCell([picture.width, picture.height]).filter((cell) => {
    const color = String(picture.at(...cell).slice(0, 3));
    assert.match(color, /^(0,0,0|255,255,255)$/, "each pixel has one of the two colours");
    return color !== "0,0,0";
  });
  return named(cells);
}

function atGeneration(generation, set, size = SIZE) {
  return render("life", { size, time: generation / 240, set: { ...PLAIN, speed: 240, ...set } });
}

/** The rule as it is written, one cell at a time. */
function evolve(cells, [width, height], born, survives) {
  const alive = new Set(cells);
  const next = everyCell([width, height]).filter(([x, y]) => {
    const around = everyCell([3, 3]).filter(([dx, dy]) => dx !== 1 || dy !== 1);
    const count = around.filter(([dx, dy]) =>
      alive.has(`${(x + dx - 1 + width) % width},${(y + dy - 1 + height) % height}`),
    ).length;
    return (alive.has(`${x},${y}`) ? survives : born).includes(count);
  });
  return named(next);
}

/** A server that shows a glider standing still, and ways to change and see it. */
async function still(t, size = SIZE) {
  const server = await serve(t, { size });
  const params = { ...PLAIN, speed: 0, pattern: GLIDER };
  await server.patch("/layers/main", { effect: "life", params });
  const cells = async () => living(await server.screenshot());
  const change = async (changed) => {
    await server.patch("/layers/main", { params: changed });
    return cells();
  };
  await cells();
  return { server, cells, change };
}

test("a glider moves one cell diagonally in 4 generations, and round the torus", async () => {
  for (const moved of [0, 1, 20, 500]) {
    assert.deepEqual(living(await atGeneration(4 * moved, { pattern: GLIDER })), glider(moved));
  }
});

test("the R-pentomino has 116 cells at generation 1103", async () => {
  assert.equal(living(await atGeneration(1103, { pattern: "b2o$2o$bo!" }, [640, 600])).length, 116);
});

test("the generation follows the time, whatever the frame rate", async () => {
  const set = { ...PLAIN, pattern: GLIDER, speed: 20 };
  for (const fps of [2, 50]) {
    const picture = await render("life", { size: SIZE, set, fps, frames: fps + 1 });
    assert.deepEqual(living(picture), glider(5));
  }
});

test("soup follows its seed, never dies down, and is there at once after 90 days", async () => {
  const size = [128, 96];
  const soup = (generation, seed = 1) => atGeneration(generation, { seed }, size);
  assert.ok(difference(await soup(0), await soup(0, 2)).mean > 50);
  for (const generation of [9000, 240 * NINETY_DAYS]) {
    // What soup leaves when it has died down repeats every second generation.
    const [before, after] = [living(await soup(generation)), living(await soup(generation + 2))];
    const changed = after.filter((cell) => !before.includes(cell)).length;
    assert.ok(changed > 30 && changed < 0.7 * after.length, `${changed} of ${after.length} new`);
  }
});

test("a trail fades behind a glider, in cells of the size asked for", async () => {
  const set = { pattern: GLIDER, cell_size: 8, trail: 0.5, glow: 0, trail_color: [1, 0, 0] };
  const picture = await atGeneration(48, set, [39 * 8, 21 * 8]);
  const red = (moved) => picture.at(8 * (19 + moved) + 4, 8 * ((11 + moved) % 21) + 4)[0];
  assert.ok(red(9) > red(7) && red(7) > red(5) && red(5) > 0, `${[9, 7, 5].map(red)}`);
  assert.equal(red(0), 0);
});

test("diffusion makes each cell the mean of its four neighbours times the decay", async () => {
  const size = [7, 5];
  let dye = (x, y) => Number(y === 2 && x >= 2 && x <= 4);
  for (let i = 0; i < 4; i++) {
    const last = dye;
    const at = (x, y) => last((x + 7) % 7, (y + 5) % 5);
    dye = (x, y) => (0.9 * (at(x - 1, y) + at(x + 1, y) + at(x, y - 1) + at(x, y + 1))) / 4;
  }
  // The picture glides to each generation during the one after it.
  const set = { model: "diffusion", pattern: "3o!", decay: 0.9, sources: 0 };
  const picture = await atGeneration(5, set, size);
  for (const cell of everyCell(size)) {
    assertNear(picture.at(...cell)[0], 255 * dye(...cell), 1.5, `cell ${cell}`);
  }
});

test("wandering sources add colour", async () => {
  const picture = await atGeneration(300, { model: "diffusion", pattern: "!" }, [64, 48]);
  const colorful = everyCell([64, 48]).filter((cell) => {
    const color = picture.at(...cell).slice(0, 3);
    return Math.max(...color) - Math.min(...color) > 40;
  });
  assert.ok(colorful.length > 500, `${colorful.length} cells have colour`);
});

test("any rule, however it is spelled, steps as it says", async (t) => {
  const size = [70, 12];
  const { change } = await still(t, size);
  let state = 1;
  const coin = () => (state = (state * 48_271) % 2_147_483_647) % 2;
  const soup = everyCell(size).filter(coin);
  const cell = ([x, y]) => (soup.some(([a, b]) => a === x && b === y) ? "o" : "b");
  const rows = everyCell(size).map((at) => cell(at) + (at[0] === 69 ? "$" : ""));

  for (const [rule, header, born, survives] of [
    ["B3/S23", "", [3], [2, 3]],
    [" s34678/b3678\r\n", "", [3, 6, 7, 8], [3, 4, 6, 7, 8]],
    ["B2S", "", [2], []],
    ["0158/0145", "", [0, 1, 4, 5], [0, 1, 5, 8]],
    ["B3/S23", "x = 70, y = 12, rule = B36/S23\n", [3, 6], [2, 3]],
    ["B3/S23", "x = 70, y = 12, rule = B36/S23History\n", [3, 6], [2, 3]],
    ["B1/S1", "x = 70, y = 12, rule = B36/S23\n", [1], [1]],
  ]) {
    await change({ rule, pattern: header + rows.join(""), reset: true });
    const expected = evolve(named(soup), size, born, survives);
    assert.deepEqual(await change({ step: true }), expected, rule + header);
  }
});

test("patterns work as people paste them", async (t) => {
  const { change } = await still(t);
  for (const pattern of [
    "#N Glider\n#C Découvert en 1969; x = 9, 3o!\nx = 3, y = 3, rule = B3/S23\nbob$2bo$3o!\n",
    "\uFEFF#N Glider\r\n\r\nx = 3, y = 3, rule = 23/3\r\nbo$2b\r\no$3\r\no!\r\n",
    "#N Glider\rX=3,Y=3,RULE=b3/s23:T100,80\rBO$2BO$3O!",
    "  x\u00A0=\u00A03, y = 3, rule = Life\n  b o $ 2b o $\t3o !\nWords after the end.",
    "x = 3, y = 3, rule = B3/S23 bo$2bo$3o!",
    "x = 0, y = 0\nbo$\n#C between rows\n2bo$3o",
    "\uFEFF!Name: Glider\r\n!\r\n.O\r\n..O\r\nOOO\r\n",
    ".o.\n..o\nooo",
    "#Life 1.05\n#D Glider\n#N\n#P -1 -1\n.*\n..*\n***\n",
    "#Life 1.05\r#P 40 -68\r***\r#P 41 -70\r*\r.*",
    "#Life 1.06\n0 -1\n1 0\n-1 1\n0 1\n1 1\n",
    "x = 3, y = 3, rule = LifeHistory\n.A$BDC$AEA!",
  ]) {
    assert.deepEqual(await change({ pattern: "!" }), []);
    assert.deepEqual(await change({ pattern }), glider(0), pattern);
  }
});

test("a bad rule or pattern is refused with its position, and the running one stays", async (t) => {
  const { server, cells } = await still(t);
  for (const [params, message] of [
    [{ rule: "B39/S23" }, /line 1, column 3: .*0 to 8/],
    [{ rule: "B3/S23/C4" }, /line 1, column 7: .*'\/'/],
    [{ rule: "B3" }, /line 1, column 3: .*the end of the text/],
    [{ rule: "" }, /line 1, column 1: /],
    [{ pattern: "#C é\r\nx = 3, y = 3\r\nbo$2bq$3o!" }, /line 3, column 6: .*'q'/],
    [{ pattern: "x = 3, y = three" }, /line 1, column 12: expected a number/],
    [{ pattern: "x = 3, y = 3, rule = B2-a/S12\no!" }, /line 1, column 24: /],
    [{ pattern: "x = 3, y = 3\n" }, /line 2, column 1: expected cells/],
    [{ pattern: "bo$2bo$3" }, /line 1, column 9: /],
    [{ pattern: "o0b" }, /line 1, column 2: .*1 or more/],
    [{ pattern: "o$99999999999999999999o!" }, /line 1, column 3: .*8192/],
    [{ pattern: "8192bo!" }, /line 1, column 6: .*8192/],
    [{ pattern: "!Name: Glider\n.O\n..Q\nOOO" }, /line 3, column 3: .*'Q'/],
    [{ pattern: "!Name: Glider .O ..O OOO" }, /line 1, column 25: .*lines of their own/],
    [{ pattern: "#Life 1.06\n0 0\n9000 0" }, /line 3, column 1: .*8192/],
    [{ pattern: "[M2] (golly 4.2)\n#R B3/S23" }, /line 1, column 1: Macrocell/],
  ]) {
    const { status, json } = await server.request("PATCH", "/layers/main", { params });
    assert.equal(status, 422, JSON.stringify(params));
    assert.match(json.detail, message);
  }
  assert.deepEqual(await cells(), glider(0));
});

test("step, reset, a seek and the pointer work while paused", async (t) => {
  const { server, cells, change } = await still(t);
  await server.patch("/output", { paused: true });
  for (let i = 0; i < 4; i++) await change({ step: true });
  assert.deepEqual(await cells(), glider(1));
  assert.deepEqual(await change({ reset: true }), glider(0));

  await change({ speed: 100 });
  await server.patch("/output", { time: 40 });
  assert.deepEqual(await cells(), glider(1000));

  await change({ pattern: "!", brush: 0 });
  const point = async (type, x) => {
    await server.post("/pointer", { type, x: (x + 0.5) / 39, y: 4.5 / 21 });
    return cells();
  };
  assert.deepEqual(await point("move", 3), [], "hovering paints nothing");
  assert.deepEqual(await point("down", 30), ["30,4"]);
  assert.deepEqual(await point("move", 34), named([30, 31, 32, 33, 34].map((x) => [x, 4])));
});
