// What a logo and a title add to a frame.

import { setTimeout as sleep } from "node:timers/promises";
import { encodePng } from "../support/picture.mjs";
import { frameRate, jpeg, paired, row, withServer } from "./measuring.mjs";

/** Each covers a twentieth of the picture. */
const layers = [
  { id: "logo", effect: "picture", params: { image: "logo" }, rect: [0.8, 0.03, 0.168, 0.298] },
  {
    id: "title",
    effect: "text",
    params: { text: "Our galaxy {clock:%H:%M}" },
    rect: [0.04, 0.85, 0.5, 0.1],
  },
];

export async function* overlays() {
  yield* await withServer({ effect: "galaxy", fps: 0 }, async (server) => {
    const logo = encodePng(512, 512, (x, y) => [x / 2, y / 2, 200, x > y ? 255 : 128]);
    await server.put("/images/logo", logo);
    const rows = [];
    for (const layer of layers) {
      await server.post("/layers", layer);
      const frameTime = (enabled) => async () => {
        await server.patch(`/layers/${layer.id}`, { enabled });
        await jpeg(server, "width=16");
        return 1000 / (await frameRate(server, () => sleep(700)));
      };
      const [value, baseline] = await paired(11, frameTime(true), frameTime(false));
      const what = `galaxy under a ${layer.id} of 5% of the picture : alone`;
      rows.push(row(what, { value, baseline, unit: "ms", atMost: 1.15 }));
    }
    return rows;
  });
}
