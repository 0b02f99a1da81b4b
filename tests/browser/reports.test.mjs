// What the panel says is true, plain and in sight.

import assert from "node:assert/strict";
import { rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, test } from "node:test";
import { run, until } from "../support/program.mjs";
import { phone } from "./chromium.mjs";
import {
  button,
  enter,
  field,
  group,
  openView,
  png,
  preview,
  serveFlat,
  shader,
  slider,
  useBrowser,
} from "./panel.mjs";

const token = "the-owners+token/0123456789";
const withToken = (url) => `${url}/?token=${encodeURIComponent(token)}`;
const guestLink = async (server) =>
  server.url + new URL((await server.get("/guests/invite")).url).search;

describe("what the panel says", () => {
  const open = useBrowser();

  test("the guests' code follows a token that is replaced elsewhere, and outlasts an outage", async (t) => {
    const server = await serveFlat(t, { token });
    const page = await open(t, withToken(server.url));
    await page.route("**/guests/invite", (route) => route.abort(), { times: 1 });
    await openView(page, "Guests");
    await page.getByText("did not answer").waitFor();
    await server.stop();
    const again = await serveFlat(t, { token, data: server.data, args: ["--port", server.port] });
    const code = field(page, "QR code of the guests' link").locator("path");
    const first = await code.getAttribute("d");
    assert.equal(await page.getByText("did not answer").count(), 0);

    await run(["token", "--guest", "--new", "--data", server.data]);
    await until(async () => (await code.getAttribute("d")) !== first, "a new code");
    await button(page, "Copy link").click();
    await field(page, "Search effects").press("Control+v");
    assert.equal(
      await field(page, "Search effects").inputValue(),
      (await again.get("/guests/invite")).url,
    );
  });

  test("each browser is a viewer, and a deleted image and a new broken shader are told of", async (t) => {
    const photo = { NAME: "photo", LABEL: "Photo", TYPE: "image" };
    const server = await serveFlat(t, {
      files: { "frame.fs": shader([photo], "IMG_THIS_NORM_PIXEL(photo)") },
    });
    await server.put("/images/logo", png("logo", [0, 255, 0]).buffer);
    await server.patch("/layers/main", { effect: "frame", params: { photo: "logo" } });
    const page = await open(t, server.url, phone);
    await open(t, server.url, phone);
    await open(t, server.url, phone);
    await until(async () => (await server.get("/status")).viewers === 3, "three viewers");

    await button(page, "Choose Photo").waitFor();
    assert.equal(await page.getByText("no longer in Media").count(), 0);
    rmSync(join(server.data, "images/logo"));
    await group(page, "Photo").getByText("“logo” is no longer in Media").waitFor();

    writeFileSync(join(server.folder, "fresh.fs"), shader([], "no_such_name"));
    await field(page, "Messages")
      .getByText(/“Fresh” does not work.*no_such_name/)
      .waitFor();
  });

  test("a refusal names no path of the API, is in sight, and goes with its cause", async (t) => {
    const server = await serveFlat(t);
    await server.put("/presets/red");
    await server.put("/playlist", { entries: Array(12).fill({ preset: "red", seconds: 30 }) });
    const page = await open(t, server.url, phone);
    await openView(page, "Playlist");
    await field(page, "Entries").getByRole("listitem").last().getByRole("button").first().click();
    await enter(page, "Show for", -5);
    const refusal = page.getByRole("alert").or(page.locator(".toast"));
    assert.match(await refusal.innerText(), /^(The time of entry 12 must be|Enter) a number/);
    const isOnTop = (notice) => {
      const { x, y, width, height } = notice.getBoundingClientRect();
      notice.style.pointerEvents = "auto";
      return notice.contains(document.elementFromPoint(x + width / 2, y + height / 2));
    };
    assert.ok(await refusal.evaluate(isOnTop));
    await enter(page, "Show for", 5);
    await refusal.waitFor({ state: "detached" });
  });

  test("an owner comes back from the guests' page, and a sign-out reaches every tab", async (t) => {
    const server = await serveFlat(t, { token });
    const page = await open(t, withToken(server.url));
    await slider(page, "Level").waitFor();
    await page.goto(await guestLink(server));
    await button(page, "Back to the owner's panel").click();
    await slider(page, "Level").waitFor();

    const other = await page.context().newPage();
    await other.goto(server.url);
    await openView(other, "More");
    await button(other, "Sign out").click();
    for (const tab of [page, other]) await field(tab, "Token").waitFor();
    assert.ok(
      !(await page.evaluate(() => JSON.stringify([localStorage, sessionStorage]))).includes(token),
    );

    await page.goto(await guestLink(server));
    await preview(page).waitFor();
    await server.post("/guests/invite");
    await field(page, "Token").waitFor();
    assert.doesNotMatch(await page.locator("body").innerText(), /vitrine token/);
  });

  test("the manifest installs, and carries the token only to a home screen that needs it", async (t) => {
    const server = await serveFlat(t, { token });
    const page = await open(t, withToken(server.url), phone);
    await slider(page, "Level").waitFor();
    const manifest = async () => {
      const session = await page.context().newCDPSession(page);
      const { errors, data, url } = await session.send("Page.getAppManifest");
      assert.deepEqual(errors, []);
      const read = JSON.parse(data);
      return { ...read, start: new URL(read.start_url, url).href };
    };
    const { start, display, icons } = await manifest();
    assert.deepEqual([start, display], [`${server.url}/`, "standalone"]);
    const icon = Buffer.from(await (await fetch(`${server.url}/${icons[0].src}`)).arrayBuffer());
    assert.equal(`${icon.readUInt32BE(16)}x${icon.readUInt32BE(20)}`, icons[0].sizes);
    const stranger = await fetch(`${server.url}/manifest.webmanifest?token=wrong`);
    assert.equal((await stranger.json()).start_url, "./");

    // Safari alone has this property, and its home screen starts with an empty storage.
    await page.addInitScript(() => (navigator.standalone = false));
    await page.reload();
    await slider(page, "Level").waitFor();
    const installed = (await manifest()).start;
    const app = await open(t, installed, phone);
    await slider(app, "Level").waitFor();
    assert.equal(app.url(), `${server.url}/`);
    await openView(app, "More");
    await button(app, "Sign out").click();
    await field(app, "Token").waitFor();
    const nextStart = await app.context().newPage();
    await nextStart.goto(installed);
    await field(nextStart, "Token").waitFor();
  });
});
