import assert from "node:assert/strict";
import { PNG } from "pngjs";

/** Pixels are RGBA, 0 to 255, with y from the top. */
export function decodePng(bytes) {
  const { width, height, data } = PNG.sync.read(bytes);
  const at = (x, y) => [...data.subarray((y * width + x) * 4, (y * width + x + 1) * 4)];
  return { width, height, data, at };
}

export function encodePng(width, height, colorAt) {
  const png = new PNG({ width, height });
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const [r, g, b, a = 255] = colorAt(x, y);
      png.data.set([r, g, b, a], (y * width + x) * 4);
    }
  }
  return PNG.sync.write(png);
}

/** The largest and the mean difference between two pictures' colour channels. */
export function difference(a, b) {
  assert.deepEqual([a.width, a.height], [b.width, b.height], "the pictures' sizes");
  let max = 0;
  let sum = 0;
  for (let i = 0; i < a.data.length; i++) {
    if (i % 4 === 3) continue;
    const step = Math.abs(a.data[i] - b.data[i]);
    max = Math.max(max, step);
    sum += step;
  }
  return { max, mean: sum / (a.width * a.height * 3) };
}

/** For numbers or lists of them. Only as many are compared as are expected. */
export function isNear(actual, expected, tolerance) {
  const found = [actual].flat();
  return [expected].flat().every((value, i) => Math.abs(found[i] - value) <= tolerance);
}

export function assertNear(actual, expected, tolerance, what = "the value") {
  assert.ok(
    isNear(actual, expected, tolerance),
    `${what} is ${actual}, not within ${tolerance} of ${expected}`,
  );
}
