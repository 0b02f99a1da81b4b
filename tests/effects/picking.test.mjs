import assert from "node:assert/strict";
import { test } from "node:test";
import { render, until } from "../support/program.mjs";
import { serve } from "../support/server.mjs";
import { assertPicture, countPixels, cubeCrossings, quaternion, sight } from "./optics.mjs";

const lone = { count: 1, rotation: quaternion([1, -1.4, 0], 0.8), distance: 5, fov: 45 };

function colorsOf(picture) {
  const colors = new Set();
  countPixels(picture, (color) => colors.add(color.join()));
  return colors;
}

/** The lone cube's face at a pixel: -1 for none, undefined within rounding of an edge. */
function faceAt(picture, x, y) {
  const faces = [-0.02, 0.02].flatMap((dx) =>
    [-0.02, 0.02].map((dy) => {
      const { eye, ray } = sight(picture, x + dx, y + dy, lone);
      return cubeCrossings(eye, ray)[0]?.face ?? -1;
    }),
  );
  return new Set(faces).size === 1 ? faces[0] : undefined;
}

test("show_ids gives each face and the background one flat colour, right up to the edges", async () => {
  const picture = await render("picking", { size: [120, 160], set: { ...lone, show_ids: true } });
  const colors = new Map();
  const sameAsFirst = (x, y) => {
    const face = faceAt(picture, x, y);
    if (face !== undefined && !colors.has(face)) colors.set(face, picture.at(x, y));
    return colors.get(face);
  };
  assertPicture(picture, sameAsFirst, 0);
  assert.deepEqual([...colors.keys()].sort(), [-1, 0, 2, 4]);
  assert.equal(colorsOf(picture).size, 4);
});

test("the selected face is highlighted, and nothing else changes", async () => {
  const draw = (selected) => render("picking", { size: [120, 120], set: { ...lone, selected } });
  const [plain, picture] = await Promise.all([0, 3].map(draw));
  const changed = (color, x, y) => color.join() !== plain.at(x, y).join();
  const onFace = countPixels(picture, (_, x, y) => faceAt(picture, x, y) === 2);
  assert.equal(
    countPixels(
      picture,
      (color, x, y) => changed(color, x, y) && (faceAt(picture, x, y) ?? 2) !== 2,
    ),
    0,
  );
  assert.ok(countPixels(picture, changed) > 0.97 * onFace);
});

test("10,000 cubes show thousands of objects, and no more colours than faces can be seen", async () => {
  const picture = await render("picking", {
    size: [480, 480],
    set: { count: 10000, show_ids: true },
  });
  const { size } = colorsOf(picture);
  assert.ok(size > 3000 && size <= 3 * 10000 + 1, `${size} colours`);
});

test("through the server", async (t) => {
  const [width, height] = [333, 241];
  const server = await serve(t, { args: ["--effect", "picking", "--size", `${width}x${height}`] });
  await server.patch("/output", { paused: true, time: 0 });
  const set = (params) => server.patch("/layers/main", { params });
  const place = (x, y) => ({ x: (x + 0.5) / width, y: (y + 0.5) / height });
  const pick = (x, y) => server.get(`/pick?${new URLSearchParams(place(x, y))}`);
  const selected = async () => (await server.get("/layers/main")).params.selected;

  await t.test("picks name the cube and the face", async () => {
    for (const [name, object, rotation] of [
      ["+x", 1, quaternion([0, 1, 0], -Math.PI / 2)],
      ["-x", 2, quaternion([0, 1, 0], Math.PI / 2)],
      ["+y", 3, quaternion([1, 0, 0], Math.PI / 2)],
      ["-y", 4, quaternion([1, 0, 0], -Math.PI / 2)],
      ["+z", 5, [0, 0, 0, 1]],
      ["-z", 6, [0, 1, 0, 0]],
    ]) {
      await set({ ...lone, rotation });
      assert.deepEqual(await pick(160, 110), {
        layer: "main",
        object,
        name: `cube 1, ${name} face`,
      });
    }
    assert.equal((await pick(0, 0)).object, 0);
  });

  await t.test("at 1,000 cubes, picks agree with the picture pixel for pixel", async () => {
    await server.patch("/output", { time: 3.7 });
    await set({ count: 1000, show_ids: true, rotation: lone.rotation, distance: 4.2 });
    const picture = await server.screenshot();
    const colorOf = new Map();
    // Every pixel of a row and of a column: they cross hundreds of edges.
    const row = Array.from({ length: width }, (_, x) => [x, 97]);
    const column = Array.from({ length: height }, (_, y) => [190, y]);
    for (const [x, y] of [...row, ...column]) {
      const { object, name } = await pick(x, y);
      const color = picture.at(x, y).join();
      assert.equal(colorOf.get(object) ?? color, color, `pixel ${x}, ${y}`);
      colorOf.set(object, color);
      if (object) assert.match(name, new RegExp(`^cube ${Math.ceil(object / 6)}, [+-][xyz] face$`));
    }
    assert.equal(new Set(colorOf.values()).size, colorOf.size);
    assert.ok(colorOf.size > 80 && Math.max(...colorOf.keys()) > 5000, `${colorOf.size} objects`);

    // The lit picture, which has no depth buffer, hides the same parts of a face.
    await set({ show_ids: false });
    const plain = await server.screenshot();
    for (const object of [...colorOf.keys()].filter((object, i) => object && i % 8 === 1)) {
      await set({ selected: object });
      const lit = await server.screenshot();
      const owned = (x, y) => picture.at(x, y).join() === colorOf.get(object);
      const clearOfIt = (x, y) =>
        ![-2, -1, 0, 1, 2].some((dx, _, all) => all.some((dy) => owned(x + dx, y + dy)));
      const strays = countPixels(
        lit,
        (color, x, y) => Math.abs(color[1] - plain.at(x, y)[1]) > 100 && clearOfIt(x, y),
      );
      assert.equal(strays, 0, `object ${object}`);
    }
  });

  await t.test("hovering lights a face faintly, and a click selects it", async () => {
    await server.patch("/output", { time: 0 });
    await set({ ...lone, selected: 0, show_ids: false, highlight_color: [1, 1, 1] });
    const [x, y] = [140, 140];
    const redness = async () => (await server.screenshot()).at(x, y)[0];
    const point = (type, at = place(x, y)) => server.post("/pointer", { type, ...at });
    const plain = await redness();

    await point("move");
    const hovered = await redness();
    assert.equal(await selected(), 0);
    await point("down");
    await point("up");
    const face = faceAt({ width, height }, x, y) + 1;
    await until(async () => (await selected()) === face, "the click to select");
    const chosen = await redness();
    assert.ok(plain + 20 < hovered && hovered + 20 < chosen, `${[plain, hovered, chosen]}`);

    await point("down", place(2, 2));
    await point("up", place(2, 2));
    await until(async () => (await selected()) === 0, "a click on nothing to deselect");
    assert.equal(await redness(), plain);
  });
});
