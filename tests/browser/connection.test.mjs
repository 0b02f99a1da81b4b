import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer, request } from "node:http";
import { describe, test } from "node:test";
import { until } from "../support/program.mjs";
import { phone } from "./chromium.mjs";
import {
  button,
  dialog,
  enter,
  field,
  fieldShows,
  mainLayer,
  openView,
  paramBecomes,
  placeIn,
  preview,
  previewShows,
  serveFlat,
  slider,
  toggle,
  useBrowser,
} from "./panel.mjs";

/** A reverse proxy that serves `target` under /wall/ and nothing else. */
async function startProxy(t) {
  const proxy = { target: null, open: new Set(), strays: [] };
  const listener = createServer((incoming, outgoing) => {
    const { url, method, headers } = incoming;
    if (!url.startsWith("/wall/")) {
      proxy.strays.push(url);
      return outgoing.writeHead(404).end();
    }
    const onward = request(proxy.target + url.slice("/wall".length), { method, headers }, (reply) =>
      reply.pipe(outgoing.writeHead(reply.statusCode, reply.headers)),
    );
    proxy.open.add(onward);
    outgoing.on("close", () => proxy.open.delete(onward.destroy()));
    incoming.pipe(onward.on("error", () => outgoing.destroy()));
  });
  await once(listener.listen(0, "127.0.0.1"), "listening");
  t.after(() => {
    listener.close();
    listener.closeAllConnections();
  });
  return Object.assign(proxy, { url: `http://127.0.0.1:${listener.address().port}/wall/` });
}

const token = "the-owners+token/0123456789";
const withToken = (url) => `${url}?token=${encodeURIComponent(token)}`;

describe("the connection", () => {
  const open = useBrowser();

  test("two panels stay in step, and neither moves a slider that the other holds", async (t) => {
    const server = await serveFlat(t);
    const [one, other] = [await open(t, server.url), await open(t, server.url, phone)];
    const start = await placeIn(slider(one, "Level"), 0.001, 0.5);
    await one.mouse.move(start.x, start.y);
    await one.mouse.down();
    await fieldShows(other, "Level value", "0");

    await enter(other, "Level value", 0.75);
    await enter(other, "Tint value", "#0000ff");
    await fieldShows(one, "Tint value", "#0000ff");
    assert.equal(await slider(one, "Level").inputValue(), "0");
    await one.mouse.up();
    await fieldShows(one, "Level value", "0.75");
  });

  test("of the changes made while one is under way, only the last is sent", async (t) => {
    const server = await serveFlat(t);
    const page = await open(t, server.url);
    const sent = [];
    let release;
    const released = new Promise((resolve) => (release = resolve));
    await page.route("**/layers/main", async (route) => {
      sent.push(route.request().postDataJSON().params.level);
      await released;
      await route.continue();
    });
    for (let presses = 0; presses < 5; presses++) await slider(page, "Level").press("PageDown");
    release();
    await paramBecomes(server, "level", 0.5);
    assert.deepEqual(sent, [0.9, 0.5]);
  });

  test("a lost server is reported, and the panel follows the one that replaces it", async (t) => {
    const server = await serveFlat(t);
    const page = await open(t, server.url);
    // The first server's revisions and frames run ahead of the second's.
    for (const level of [0.1, 0.2, 0.3, 0.4, 0.5])
      await server.patch("/layers/main", { params: { level } });
    await previewShows(page, [128, 0, 0]);
    await server.stop("SIGKILL");
    await page.getByText("No connection").waitFor();

    const second = await serveFlat(t, { args: ["--port", server.port] });
    await page.getByText("No connection").waitFor({ state: "detached" });
    await fieldShows(page, "Level value", "1");
    await second.patch("/layers/main", { params: { tint: "#00ff00" } });
    await fieldShows(page, "Tint value", "#00ff00");
    await previewShows(page, [0, 255, 0]);
  });

  test("it works under a proxy's sub-path, and a hidden tab holds no request open", async (t) => {
    const proxy = await startProxy(t);
    const server = await serveFlat(t, { token, args: ["--public-url", proxy.url] });
    proxy.target = server.url;
    await server.patch("/output", { paused: true });
    const page = await open(t, withToken(proxy.url));
    await enter(page, "Level value", 0.5);
    await previewShows(page, [128, 0, 0]);
    await button(page, "Galaxy").locator("img").waitFor();

    const setHidden = (value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    };
    await page.evaluate(setHidden, true);
    await until(() => proxy.open.size === 0, "the tab to let go");
    await server.patch("/layers/main", { params: { level: 1 } });
    await page.evaluate(setHidden, false);
    await fieldShows(page, "Level value", "1");
    await previewShows(page, [255, 0, 0]);
    assert.deepEqual(proxy.strays, []);
  });

  test("the token is asked for, taken out of the address, and remembered", async (t) => {
    const server = await serveFlat(t, { token });
    const page = await open(t, server.url);
    await enter(page, "Token", "wrong €");
    await page.getByText("That token is wrong").waitFor();
    await enter(page, "Token", token);
    await previewShows(page, [255, 0, 0]);

    const invited = await open(t, withToken(server.url));
    await slider(invited, "Level").waitFor();
    assert.equal(invited.url(), `${server.url}/`);
    const nextTab = await invited.context().newPage();
    await nextTab.goto(server.url);
    await slider(nextTab, "Level").waitFor();
  });

  test("a guest gets the picture and the opened controls, until the token is replaced", async (t) => {
    const server = await serveFlat(t, { token });
    const owner = await open(t, withToken(server.url));
    await openView(owner, "Guests");
    await field(owner, "QR code of the guests' link").waitFor();
    const { search } = new URL((await server.get("/guests/invite")).url);
    const guest = await open(t, server.url + search, phone);
    await previewShows(guest, [255, 0, 0]);
    assert.deepEqual(await guest.getByRole("button").allInnerTexts(), ["Sign out"]);

    await toggle(owner, "Level").click();
    await enter(guest, "Level value", 0.5);
    await previewShows(guest, [128, 0, 0]);
    assert.equal((await mainLayer(server)).params.level, 0.5);
    assert.equal(await guest.getByRole("slider").count(), 1);

    await button(owner, "Replace token").click();
    await button(dialog(owner), "Replace").click();
    await field(guest, "Token").waitFor();
    assert.equal(await preview(guest).count(), 0);
  });
});
