import assert from "node:assert/strict";
import { copyFileSync, mkdirSync, writeFileSync } from "node:fs";
import { test } from "node:test";

import { assertNear } from "../support/picture.mjs";
import { render, run, scratch } from "../support/program.mjs";
import {
  axes,
  bareView,
  convert,
  letter,
  letterCell,
  quartered,
  scene,
  writeFaces,
} from "./files.mjs";

const folder = scratch();
const faces = writeFaces(folder);
const [right, left, top, bottom, front, back] = faces;

function faceFolder(name, files, from = faces) {
  mkdirSync(`${folder}/${name}`);
  files.forEach((file, i) => copyFileSync(from[i], `${folder}/${name}/${file}`));
  return `${folder}/${name}`;
}

function cross(name, rows) {
  const cells = rows.flatMap((row) => ["(", ...row.flat(), "+append", ")"]);
  convert("-size", "64x64", ...cells, "-append", "+repage", `${folder}/${name}`);
  return `${folder}/${name}`;
}

const blank = "xc:black";
const upsideDown = (file) => ["(", file, "-rotate", "180", ")"];
const crossTop = [
  [blank, top],
  [left, front, right],
  [blank, bottom],
];

const layouts = {
  "a panorama": () => `${folder}/panorama.png`,
  "a horizontal cross": () =>
    cross("across.png", [
      [blank, top],
      [left, front, right, back],
      [blank, bottom],
    ]),
  "a vertical cross": () => cross("down.png", [...crossTop, [blank, upsideDown(back)]]),
  "six faces among other files": () => {
    const path = faceFolder(
      "download",
      axes.map((axis) => `Hall_${axis}.PNG`),
    );
    for (const file of ["desktop.ini", "COPYRIGHT", "Hall_px.PNG.meta", "._Hall_nx.PNG"]) {
      writeFileSync(`${path}/${file}`, "not a picture");
    }
    writeFileSync(`${path}/sunny.png`, quartered());
    return path;
  },
  "six faces whose maker calls the other wall right": () =>
    faceFolder(
      "game",
      ["lf", "rt", "up", "dn", "ft", "bk"].map((word) => `hall_${word}.tga`),
    ),
};

// Wide enough to take in parts of four more faces round the one ahead.
const fov = 120;
const side = 160;
const pixelsPerUnit = side / 2 / Math.tan((fov / 2) * (Math.PI / 180));

/** Compares each pixel with the scene, but for those about the letter, whose edges are soft. */
function assertScene(picture, facing) {
  for (let y = 0; y < side; y++) {
    for (let x = 0; x < side; x++) {
      const u = (x + 0.5 - side / 2) / pixelsPerUnit;
      const v = (side / 2 - y - 0.5) / pixelsPerUnit;
      if (facing > 0 && Math.abs(u) < 2 * letterCell && Math.abs(v) < 3 * letterCell) continue;
      const expected = scene(facing * u, v, -facing);
      assertNear(picture.at(x, y).slice(0, 3), expected, 4, `pixel ${x}, ${y}`);
    }
  }
}

function readLetter(picture) {
  const pixel = (cells) => Math.floor(side / 2 + cells * letterCell * pixelsPerUnit);
  const inked = (column, row) => (picture.at(pixel(column), pixel(row))[2] > 200 ? "#" : ".");
  return [-2, -1, 0, 1, 2].map((row) => [-1, 0, 1].map((column) => inked(column, row)).join(""));
}

for (const [layout, make] of Object.entries(layouts)) {
  test(`${layout}: the scene has no seam, ahead or behind, and its text reads forwards`, async () => {
    const set = { ...bareView, fov, environment: make() };
    const view = (rotation) =>
      render("refraction", { size: [side, side], set: { ...set, rotation } });
    const ahead = await view([0, 0, 0, 1]);
    assert.deepEqual(readLetter(ahead), letter);
    assertScene(ahead, 1);
    assertScene(await view([0, 1, 0, 0]), -1);
  });
}

async function refusal(environment) {
  const set = `environment=${environment}`;
  const { status, stderr } = await run([
    "render",
    "refraction",
    "--set",
    set,
    "-o",
    `${folder}/no.png`,
  ]);
  assert.notEqual(status, 0);
  return stderr;
}

test("five faces are refused, naming the sixth", async () => {
  assert.match(await refusal(faceFolder("five", axes.slice(0, 5))), /missing: nz/);
});

test("faces of unequal size are refused, naming the odd one", async () => {
  convert(back, "-resize", "32x32", `${folder}/small.png`);
  const path = faceFolder("unequal", axes, [...faces.slice(0, 5), `${folder}/small.png`]);
  assert.match(await refusal(path), /equal size.*"nz" is 32x32/);
});

test("a picture of other proportions is refused as an environment", async () => {
  writeFileSync(`${folder}/flat.png`, quartered());
  assert.match(await refusal(`${folder}/flat.png`), /96x64 is not an environment/);
});
