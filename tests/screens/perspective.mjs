/**
 * Where a place of the unit square lands among four corners, by the closed form in Heckbert's
 * "Fundamentals of Texture Mapping and Image Warping".
 */
export function project([[x0, y0], [x1, y1], [x2, y2], [x3, y3]], [u, v]) {
  const [sumX, sumY] = [x0 - x1 + x2 - x3, y0 - y1 + y2 - y3];
  const determinant = (x1 - x2) * (y3 - y2) - (x3 - x2) * (y1 - y2);
  const g = (sumX * (y3 - y2) - (x3 - x2) * sumY) / determinant;
  const h = ((x1 - x2) * sumY - sumX * (y1 - y2)) / determinant;
  const w = g * u + h * v + 1;
  return [
    ((x1 - x0 + g * x1) * u + (x3 - x0 + h * x3) * v + x0) / w,
    ((y1 - y0 + g * y1) * u + (y3 - y0 + h * y3) * v + y0) / w,
  ];
}

/** Strong enough that two triangles, or a bilinear patch, would be far off in the middle. */
export const keystone = [
  [0.3, 0.1],
  [0.75, 0.05],
  [0.95, 0.9],
  [0.05, 0.95],
];
