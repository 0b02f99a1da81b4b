// How quickly changes show, and what a flood of them costs.

import { createSocket } from "node:dgram";
import { connect } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { saveByRename, variant } from "../support/probe.mjs";
import { shaders } from "./drawing.mjs";
import {
  frameRate,
  jpeg,
  median,
  milliseconds,
  now,
  paired,
  row,
  untilPicture,
  withServer,
} from "./measuring.mjs";

const level = `/*{"INPUTS": [{"NAME": "level", "TYPE": "float"}]}*/
  void main() { gl_FragColor = vec4(isf_FragNormCoord, level, 1.0); }`;

export async function* latency() {
  for (const [effect, param] of [
    ["level", "level"],
    ["galaxy", "bulge_share"],
  ]) {
    const value = await withServer({ effect, files: { "level.fs": level } }, async (server) => {
      const times = [];
      // The pauses keep the requests from falling into step with the frames.
      for (; times.length < 100; await sleep((times.length * 7) % 23)) {
        times.push(
          await milliseconds(async () => {
            await server.patch("/layers/main", { params: { [param]: (times.length % 20) / 100 } });
            await jpeg(server);
          }),
        );
      }
      return median(times);
    });
    yield effect === "level"
      ? row("PATCH to JPEG, cheap shader : frame period", {
          value,
          baseline: 1000 / 60,
          unit: "ms",
          atMost: 2,
        })
      : row("PATCH to JPEG, galaxy", { value, unit: "ms", atMost: 100 });
  }
}

/** Calls `send` with a changing value 1,000 times a second, until the server has taken them all. */
function flood(server, send) {
  return async () => {
    const count = 2000;
    const { revision } = await server.get("/show");
    for (let sent = 0, start = now(); sent < count; await sleep(1)) {
      while (sent < Math.min(count, (now() - start) * 1000)) send(0.1 + ++sent / 1e5);
    }
    await sleep(50);
    const taken = (await server.get("/show")).revision - revision;
    if (taken !== count) throw new Error(`only ${taken} of ${count} changes were made in time`);
  };
}

/** The galaxy's frame rate under a flood of requests, then of OSC, each paired with none. */
function ratesUnderFloods(fps) {
  return withServer({ fps, args: ["--osc-port", 0] }, async (server) => {
    const http = connect({ port: server.port, host: "127.0.0.1", noDelay: true }).resume();
    const patch = (value) => {
      const body = `{"params":{"bulge_share":${value}}}`;
      http.write(
        `PATCH /api/v1/layers/main HTTP/1.1\r\nHost: localhost\r\nContent-Length: ${body.length}\r\n\r\n${body}`,
      );
    };
    const udp = createSocket("udp4");
    const port = await server.oscPort();
    const osc = (value) => {
      const message = Buffer.from("/layers/main/params/bulge_share\0,f\0\0....");
      message.writeFloatBE(value, message.length - 4);
      udp.send(message, port, "127.0.0.1");
    };
    const alone = () => frameRate(server);
    const under = (send) =>
      paired(fps ? 3 : 11, () => frameRate(server, flood(server, send)), alone);
    try {
      return [await under(patch), await under(osc)];
    } finally {
      http.destroy();
      udp.close();
    }
  });
}

export async function* load() {
  for (const fps of [60, 0]) {
    const [patched, byOsc] = await ratesUnderFloods(fps);
    const under = (what, [value, baseline], atLeast) =>
      row(`galaxy${fps ? "" : " uncapped"} under 1,000 ${what} a second : none`, {
        value,
        baseline,
        unit: "fps",
        atLeast,
      });
    yield under("PATCH", patched, 0.85);
    yield under("OSC messages", byOsc, 0.9);
  }
}

export async function* reload() {
  const saves = {
    shader: [
      "edited.frag",
      150,
      (blue) =>
        shaders["gradient.frag"].replace(
          "fract(u_time)",
          `${blue}.0 / 255.0 + ${Math.random()}e-6`,
        ),
    ],
    plugin: [
      "probe.so",
      1000,
      (blue) => variant("probe", { COLOR: blue.toString(16).padStart(6, "0") }),
    ],
  };
  for (const [kind, [name, atMost, contents]] of Object.entries(saves)) {
    const effect = name.split(".")[0];
    const value = await withServer({ effect, files: { [name]: contents(0) } }, async (server) => {
      if (kind === "plugin") await server.patch("/layers/main", { params: { shows: "build" } });
      const times = [];
      for (let blue = 10; blue <= 150; blue += 10) {
        times.push(
          await milliseconds(async () => {
            saveByRename(server.folder, name, contents(blue));
            await untilPicture(server, 8, (picture) => picture.at(0, 0)[2] === blue);
          }),
        );
        await sleep(300);
      }
      return median(times);
    });
    yield row(`saved ${kind} to new picture`, { value, unit: "ms", atMost });
  }
}
