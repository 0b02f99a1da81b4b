import { get } from "node:http";

/** Calls `take` with all unread bytes as they come; it returns how many it has used. */
function follow(t, url, take) {
  const state = { ended: false };
  const request = get(url, (response) => {
    let unread = Buffer.alloc(0);
    response.on("data", (chunk) => {
      unread = Buffer.concat([unread, chunk]);
      for (let used; (used = take(unread)) > 0;) unread = unread.subarray(used);
    });
    response.on("error", () => {});
  });
  request.on("error", () => {}).on("close", () => (state.ended = true));
  state.close = () => request.destroy();
  t?.after(state.close);
  return state;
}

/** Server-sent events: `all` lists them as {name, data}, and `last(name)` gives the newest data. */
export function listen(t, server) {
  const all = [];
  const state = follow(t, `${server.api}/events`, (bytes) => {
    const end = bytes.indexOf("\n\n");
    if (end < 0) return 0;
    const [, name, data] = /^event: (.*)\ndata: (.*)$/s.exec(bytes.toString("utf8", 0, end));
    all.push({ name, data: JSON.parse(data) });
    return end + 2;
  });
  const last = (name) => all.findLast((event) => event.name === name)?.data;
  return Object.assign(state, { all, last });
}

/** The MJPEG stream: `count` parts have come, and `last` is {frame, revision, jpeg}. */
export function watch(t, server, query = "", onPart = () => {}) {
  const state = follow(t, `${server.api}/stream.mjpg?${query}`, (bytes) => {
    const body = bytes.indexOf("\r\n\r\n") + 4;
    if (body < 4) return 0;
    const head = bytes.toString("latin1", 0, body);
    const number = (name) => Number(new RegExp(`${name}: (\\d+)`).exec(head)[1]);
    const end = body + number("Content-Length");
    if (bytes.length < end + 2) return 0;
    state.count++;
    state.last = {
      frame: number("X-Vitrine-Frame"),
      revision: number("X-Vitrine-Revision"),
      jpeg: bytes.subarray(body, end),
    };
    onPart(state.last);
    return end + 2;
  });
  return Object.assign(state, { count: 0 });
}

/** The MP4 stream: `count` frames have come, and `frames` has their `mdat` boxes. */
export function watchVideo(t, server, query = "", onBox = () => {}) {
  const state = follow(t, `${server.api}/stream.mp4?${query}`, (bytes) => {
    if (bytes.length < 8 || bytes.length < bytes.readUInt32BE(0)) return 0;
    const box = bytes.subarray(0, bytes.readUInt32BE(0));
    if (box.toString("latin1", 4, 8) === "mdat") state.count = state.frames.push(box);
    onBox(box);
    return box.length;
  });
  return Object.assign(state, { count: 0, frames: [] });
}
