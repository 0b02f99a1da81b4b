// How quickly samples show, and what they and bindings cost.

import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { until } from "../support/program.mjs";
import {
  frameRate,
  jpeg,
  median,
  milliseconds,
  now,
  paired,
  row,
  withServer,
} from "./measuring.mjs";

const ids = Array.from({ length: 100 }, (_, n) => `v${n}`);
const files = {
  "level.fs": `/*{"INPUTS": [{"NAME": "level", "TYPE": "float"}]}*/
    void main() { gl_FragColor = vec4(isf_FragNormCoord, level, 1.0); }`,
  "many.fs": `/*${JSON.stringify({ INPUTS: ids.map((NAME) => ({ NAME, TYPE: "float" })) })}*/
    void main() { gl_FragColor = vec4((${ids.join(" + ")}) / 100.0 + fract(TIME)); }`,
};

function pushToJpeg() {
  return withServer({ effect: "level", files }, async (server) => {
    await server.patch("/layers/main", { bindings: { "params/level": { signal: "s" } } });
    const times = [];
    for (; times.length < 100; await sleep((times.length * 7) % 23)) {
      const push = () => server.put("/signals/s", (times.length % 20) / 20);
      times.push(await milliseconds(() => push().then(() => jpeg(server))));
    }
    return median(times);
  });
}

/** Ten signals in each of 1,000 requests a second. */
function rateUnderSamples() {
  return withServer({ fps: 0 }, async (server) => {
    await server.patch("/layers/main", {
      bindings: { "params/bulge_share": { signal: "v0", to: [0.1, 0.11] } },
    });
    const http = connect({ port: server.port, host: "127.0.0.1", noDelay: true }).resume();
    let sent = 0;
    const lags = [];
    async function flood() {
      for (const [first, start] = [sent, now()]; sent < first + 2000; await sleep(1)) {
        while (sent - first < Math.min(2000, (now() - start) * 1000)) {
          const value = ++sent / 1e6;
          const body = JSON.stringify(
            Object.fromEntries(ids.slice(0, 10).map((id) => [id, value])),
          );
          http.write(
            `POST /api/v1/signals HTTP/1.1\r\nHost: localhost\r\nContent-Length: ${body.length}\r\n\r\n${body}`,
          );
        }
      }
      const arrived = async () => (await server.get("/signals/v9")).value === sent / 1e6;
      lags.push(await milliseconds(() => until(arrived, "the last sample")));
    }
    await server.put("/signals/v9", 0);
    try {
      const rates = await paired(
        7,
        () => frameRate(server, flood),
        () => frameRate(server),
      );
      return [...rates, median(lags)];
    } finally {
      http.destroy();
    }
  });
}

/** In a picture so small that the frame is nearly all the host's own work. */
function costOfBindings() {
  return withServer({ effect: "many", files, fps: 0, size: [16, 16] }, async (server) => {
    await server.post("/signals", Object.fromEntries(ids.map((id) => [id, 0.5])));
    const frame = (bound) => async () => {
      const bindings = ids.map((id) => [`params/${id}`, bound ? { signal: id, smooth: 1 } : null]);
      await server.patch("/layers/main", { bindings: Object.fromEntries(bindings) });
      await jpeg(server);
      return 1000 / (await frameRate(server, () => sleep(400)));
    };
    const [bound, free] = await paired(11, frame(true), frame(false));
    return bound - free;
  });
}

export async function* signals() {
  const unit = "ms";
  yield row("a pushed sample to JPEG : frame period", {
    value: await pushToJpeg(),
    baseline: 1000 / 60,
    unit,
    atMost: 2,
  });
  const [value, baseline, lag] = await rateUnderSamples();
  yield row("galaxy uncapped under 10,000 samples a second : none", {
    value,
    baseline,
    unit: "fps",
    atLeast: 0.9,
  });
  yield row("the last of those samples, taken after", { value: lag, unit, atMost: 50 });
  yield row("100 bindings, added to a frame", { value: await costOfBindings(), unit, atMost: 0.1 });
}
