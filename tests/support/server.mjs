import { spawn } from "node:child_process";
import { once } from "node:events";
import { decodePng } from "./picture.mjs";
import { environment, program, scratch, until } from "./program.mjs";

// The exception is what TSan says when a plugin calls exit inside dlopen.
const sanitizerReport = /Sanitizer(?!: main thread finished with ignores)|runtime error:/;

/** Closes one of Node's HTTP servers, with the connections that it keeps alive. */
export function closeSite(site) {
  site.close();
  site.closeAllConnections();
}

export function client(api, token) {
  /** An object is sent as JSON; text, bytes and forms as they are. */
  async function request(method, path, body, headers = {}) {
    const raw = typeof body === "string" || body instanceof Uint8Array || body instanceof FormData;
    const response = await fetch(api + path, {
      method,
      body: raw || body === undefined ? body : JSON.stringify(body),
      headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers },
    });
    const bytes = Buffer.from(await response.arrayBuffer());
    const isJson = /json/.test(response.headers.get("content-type") ?? "") && bytes.length > 0;
    const json = isJson ? JSON.parse(bytes) : undefined;
    return { status: response.status, headers: response.headers, bytes, json };
  }

  async function succeed(method, path, body) {
    const reply = await request(method, path, body);
    if (reply.status >= 300) throw new Error(`${method} ${path}: ${reply.status} ${reply.bytes}`);
    return reply;
  }

  const verbs = ["get", "patch", "put", "post", "delete"].map((verb) => [
    verb,
    async (path, body) => (await succeed(verb.toUpperCase(), path, body)).json,
  ]);
  const screenshot = async (query = "") =>
    decodePng((await succeed("GET", `/screenshot.png?${new URLSearchParams(query)}`)).bytes);
  return { request, screenshot, ...Object.fromEntries(verbs) };
}

/**
 * Starts the real program, small and slow unless `size` or `args` say otherwise, and headless
 * unless `env` has a DISPLAY. It is stopped when the test `t` ends, if one is given.
 */
export async function serve(t, options = {}) {
  const { args = [], data = scratch(), env, size = [160, 90], token } = options;
  const unless = (option, ...values) => (args.includes(option) ? [] : [option, ...values]);
  const child = spawn(
    options.program ?? program,
    [
      ...["serve", "--data", data, ...unless("--port", 0), ...unless("--fps", 30)],
      ...(size ? unless("--size", size.join("x")) : []),
      ...(env?.DISPLAY ? [] : unless("--headless")),
      ...(token ? ["--token", token] : []),
      ...args,
    ].map(String),
    { env: environment(env), stdio: ["ignore", "pipe", "pipe"] },
  );
  let output = "";
  child.stdout.on("data", (chunk) => (output += chunk));
  child.stderr.on("data", (chunk) => (output += chunk));
  const ended = once(child, "close");
  const kill = () => child.kill("SIGKILL");
  process.on("exit", kill);

  /** Gives the exit status, or null if the signal killed it. */
  async function stop(signal = "SIGTERM") {
    child.kill(signal);
    const [status] = await ended;
    process.off("exit", kill);
    if (sanitizerReport.test(output)) {
      // A hook that throws skips those after it, which would leave other servers running.
      console.error(output);
      process.exitCode = 1;
    }
    return status;
  }
  t?.after(() => stop());

  const [, port] = await until(() => {
    if (child.exitCode !== null) throw new Error(`serve ended with ${child.exitCode}: ${output}`);
    return /^Listening on http:\/\/.*:(\d+)$/m.exec(output);
  }, "the server to listen");
  const url = `http://127.0.0.1:${port}`;
  const api = `${url}/api/v1`;
  return {
    ...client(api, token),
    /** The same requests with another token, or none. */
    as: (other) => client(api, other),
    oscPort: async () => (await until(() => /OSC on UDP port (\d+)/.exec(output), "OSC"))[1],
    ...{ url, api, port: Number(port), pid: child.pid, data, log: () => output, stop, ended },
  };
}
