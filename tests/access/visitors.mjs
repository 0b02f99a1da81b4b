import assert from "node:assert/strict";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { request } from "node:http";
import { join } from "node:path";
import { run, scratch, until } from "../support/program.mjs";
import { serve } from "../support/server.mjs";

export const ownerToken = "the-owner";

const dials = `/*{"ISFVSN": "2", "INPUTS": [
  {"NAME": "red", "TYPE": "float", "DEFAULT": 0, "MIN": 0, "MAX": 1},
  {"NAME": "green", "TYPE": "float", "DEFAULT": 0, "MIN": 0, "MAX": 1},
  {"NAME": "noise", "TYPE": "bool", "DEFAULT": false},
  {"NAME": "mouse", "TYPE": "point2D"}
]}*/
void main() {
    float grain = fract(sin(dot(gl_FragCoord.xy, vec2(12.9, 78.2)) + TIME) * 43758.5);
    gl_FragColor = vec4(noise ? vec3(grain) : vec3(red, green, 0.0), 1.0);
}`;

/** A server that shows the effect `dials`, which is cheap to draw. */
export function serveDials(t, { args = [], ...options } = {}) {
  const folder = scratch();
  writeFileSync(join(folder, "dials.fs"), dials);
  return serve(t, { ...options, args: ["--effects", folder, "--effect", "dials", ...args] });
}

/** What `vitrine token` prints. */
export async function tokenOf(data, ...args) {
  const { status, stdout, stderr } = await run(["token", "--data", data, ...args]);
  assert.equal(status, 0, stderr);
  return stdout.toString().trim();
}

/**
 * Sends a request on a connection of its own, with any headers (fetch would not send Host), and
 * gives the reply as soon as its head has come. Nothing more is read until `listen` is called.
 */
export async function open(server, path, { method = "GET", token, headers = {}, body } = {}) {
  const sent = request(server.url + path, {
    method,
    agent: false,
    headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers },
  });
  sent.on("error", () => {}).end(body);
  const [reply] = await once(sent, "response");
  const visit = { status: reply.statusCode, headers: reply.headers, text: "", ended: false };
  reply.on("error", () => {}).on("close", () => (visit.ended = true));
  visit.listen = () => {
    reply.setEncoding("latin1").on("data", (chunk) => (visit.text += chunk));
    return visit;
  };
  visit.close = () => sent.destroy();
  return visit;
}

/** The same, read to its end. */
export async function ask(server, path, options) {
  const visit = (await open(server, path, options)).listen();
  await until(() => visit.ended, `the end of ${path}`);
  return visit;
}

/** Opens `count` streams, which must all be let in. */
export async function crowd(server, count, path, options) {
  const visits = await Promise.all(
    Array.from({ length: count }, (_, i) => open(server, path.replace("{n}", i + 1), options)),
  );
  assert.deepEqual(new Set(visits.map((visit) => visit.status)), new Set([200]));
  return visits;
}

export function leave(visits) {
  for (const visit of visits) visit.close();
}
