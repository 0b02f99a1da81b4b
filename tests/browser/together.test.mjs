// Two people at once, and one who is too quick. Either both changes stay, or the second is told.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { isDeepStrictEqual } from "node:util";
import { until } from "../support/program.mjs";
import { phone } from "./chromium.mjs";
import {
  button,
  dialog,
  enter,
  field,
  mainLayer,
  openView,
  paramBecomes,
  placeIn,
  serveFlat,
  shader,
  slider,
  toggle,
  useBrowser,
} from "./panel.mjs";

const tints = { Red: [1, 0, 0, 1], Green: [0, 1, 0, 1], Blue: [0, 0, 1, 1] };
const entriesOf = (...names) => names.map((preset) => ({ preset, seconds: 3600, fade: 0 }));
const entry = (page, name) => field(field(page, "Entries"), name);
const rule = (page, at) => field(page, "Rules").getByRole("listitem").filter({ hasText: at });
const messages = (page) => field(page, "Messages");
const becomes = (read, expected) =>
  until(async () => isDeepStrictEqual(await read(), expected), JSON.stringify(expected));

/** Holds back the page's PUTs until `release` is called. `sent` settles at the first. */
async function slowLink(t, page) {
  let release, arrive;
  const released = new Promise((resolve) => (release = resolve));
  const sent = new Promise((resolve) => (arrive = resolve));
  await page.route(/\/(playlist|guests)(\?|$)/, async (route) => {
    if (route.request().method() === "PUT") await (arrive(), released);
    await route.continue();
  });
  t.after(() => page.unrouteAll({ behavior: "ignoreErrors" }));
  return { sent, release };
}

describe("editing together", () => {
  const open = useBrowser();

  test("nobody's work is lost", async (t) => {
    const below = [{ NAME: "inputImage", TYPE: "image" }];
    const server = await serveFlat(t, {
      files: { "sieve.fs": shader(below, "IMG_THIS_PIXEL(inputImage)") },
    });
    for (const [name, tint] of Object.entries(tints)) {
      await server.put(`/presets/${name}`, {
        layers: [{ id: "main", effect: "flat", params: { tint } }],
      });
    }
    const [a, b] = [await open(t, server.url), await open(t, server.url, phone)];
    const bothOpen = (view) => Promise.all([a, b].map((page) => openView(page, view)));
    const times = async () => (await server.get("/schedule")).rules.map(({ at }) => at);
    const listed = async () => (await server.get("/playlist")).entries.map(({ preset }) => preset);
    const layerCount = async () => (await server.get("/layers")).length;
    const setPlaylist = async (fields, ...names) => {
      await server.put("/playlist", { entries: [] });
      for (const page of [a, b])
        await field(page, "Entries").getByRole("listitem").first().waitFor({ state: "detached" });
      await server.put("/playlist", { ...fields, entries: entriesOf(...names) });
      for (const page of [a, b])
        if (names[0] && (await field(page, "Entries").count()))
          await entry(page, names[0]).waitFor();
    };
    const saveAt = async (page, time) => {
      await field(dialog(page), "Time").fill(time);
      await button(dialog(page), "Save").click();
    };

    await t.test("rules that are added, changed and removed meanwhile all stand", async () => {
      await bothOpen("Schedule");
      for (const page of [a, b]) await button(page, "Add rule").click();
      await saveAt(b, "09:00");
      await rule(a, "09:00").waitFor();
      await saveAt(a, "18:00");
      await becomes(times, ["09:00", "18:00"]);
      await button(b, "Add rule").click();
      await saveAt(b, "22:00");
      await rule(a, "22:00").waitFor();

      await rule(a, "18:00").getByText("18:00").click();
      await button(rule(b, "09:00"), "Remove").click();
      await rule(a, "09:00").waitFor({ state: "detached" });
      await saveAt(a, "19:00");
      await becomes(times, ["19:00", "22:00"]);
    });

    await t.test("the second to save one rule is told, and may insist", async () => {
      for (const page of [a, b]) await rule(page, "19:00").getByText("19:00").click();
      await saveAt(b, "20:00");
      await becomes(times, ["20:00", "22:00"]);
      await saveAt(a, "21:00");
      await dialog(a).getByText("Someone else has changed this rule").waitFor();
      assert.deepEqual(await times(), ["20:00", "22:00"]);
      await button(dialog(a), "Save").click();
      await becomes(times, ["21:00", "22:00"]);
      await server.put("/schedule", { rules: [] });
    });

    await t.test("a time that is being typed stays with its entry", async () => {
      await bothOpen("Playlist");
      await setPlaylist({}, "Red", "Green", "Blue");
      await entry(a, "Green").getByText("Green").click();
      await field(a, "Show for").fill("77");
      await button(entry(b, "Red"), "Remove").click();
      await entry(a, "Red").waitFor({ state: "detached" });
      await field(a, "Show for").press("Enter");
      const seconds = async () => (await server.get("/playlist")).entries.map((one) => one.seconds);
      await becomes(seconds, [77, 3600]);
      await button(entry(b, "Green"), "Remove").click();
      await messages(a).getByText("“Green” has been removed").waitFor();
    });

    await t.test("two additions at once both stay", async (s) => {
      const links = [await slowLink(s, a), await slowLink(s, b)];
      for (const [page, name] of [
        [a, "Red"],
        [b, "Green"],
      ]) {
        await button(page, "Add preset").click();
        await button(dialog(page), name).click();
      }
      await Promise.all(links.map(({ sent }) => sent));
      for (const { release } of links) release();
      await becomes(async () => (await listed()).sort(), ["Blue", "Green", "Red"]);
    });

    await t.test(
      "two removals on a slow link both stay, and the message undoes the last",
      async (s) => {
        const { release } = await slowLink(s, a);
        for (const name of ["Red", "Green"]) await button(entry(a, name), "Remove").click();
        release();
        await messages(a).getByText("Removed “Green”").waitFor();
        assert.deepEqual(await listed(), ["Blue"]);
        await server.patch("/layers/main", { blend: "add" });
        await button(messages(a), "Undo").click();
        await becomes(listed, ["Blue", "Green"]);
        assert.equal((await mainLayer(server)).blend, "add");
      },
    );

    await t.test("two changes of the guests' rights both stay", async (s) => {
      await bothOpen("Guests");
      const { sent, release } = await slowLink(s, a);
      await toggle(a, "Level").click();
      await sent;
      await toggle(b, "Tint").click();
      const opened = async () => (await server.get("/guests")).controls.map(({ param }) => param);
      await becomes(opened, ["tint"]);
      release();
      await becomes(opened, ["level", "tint"]);
    });

    await t.test(
      "a held playlist is announced, and edits leave the look and the place",
      async () => {
        await bothOpen("Playlist");
        await setPlaylist({ playing: true }, "Red", "Green", "Blue");
        await server.post("/playlist/next");
        await openView(b, "Controls");
        await enter(b, "Tint value", "#ffffff");
        await b.getByText(/The playlist takes over in/).waitFor();
        await entry(a, "Blue").getByText("Blue").click();
        await enter(a, "Show for", 500);
        await becomes(async () => (await server.get("/playlist")).entries[2].seconds, 500);
        assert.deepEqual((await mainLayer(server)).params.tint, [1, 1, 1, 1]);
        await button(a, "Resume").click();
        await paramBecomes(server, "tint", tints.Green);
        await button(entry(a, "Green"), "Remove").click();
        await paramBecomes(server, "tint", tints.Blue);
      },
    );

    await t.test(
      "a hold does not run out while Save is open, and a taken name is told",
      async () => {
        await bothOpen("Presets");
        await server.patch("/layers/main", { params: { tint: "#ffff00" } });
        const delayed = a.waitForResponse(/delay$/);
        for (const page of [a, b]) await button(page, "Save a preset").click();
        await delayed;
        await server.put("/playlist?hold=keep", {
          ...(await server.get("/playlist")),
          idle_seconds: 0.01,
        });
        const name = await field(dialog(a), "Name").inputValue();
        await button(dialog(b), "Save").click();
        await dialog(b).waitFor({ state: "detached" });
        await setPlaylist({});
        await server.patch("/layers/main", { params: { tint: "#00ffff" } });
        await dialog(a).getByText("What is showing has changed").waitFor();
        await button(dialog(a), "Save").click();
        await dialog(a).getByText("someone else has just saved").waitFor();
        const saved = async () => (await server.get(`/presets/${name}`)).layers[0].params.tint;
        assert.deepEqual(await saved(), [1, 1, 0, 1]);

        await button(dialog(a), "Overwrite").click();
        await becomes(saved, [0, 1, 1, 1]);
        await messages(a).getByText("Overwrote").waitFor();
        await button(messages(a), "Undo").click();
        await becomes(saved, [1, 1, 0, 1]);
      },
    );

    await t.test("a double click removes or adds one", async () => {
      /** The second click comes once the first has had its effect, or at once. */
      const doubleClick = async (target, between) => {
        const { x, y } = await placeIn(target, 0.5, 0.5);
        await a.mouse.move(x, y);
        for (const clickCount of [1, 2]) {
          await a.mouse.down({ clickCount });
          await a.mouse.up({ clickCount });
          await between?.();
        }
      };
      await openView(a, "Playlist");
      await setPlaylist({}, "Red", "Green", "Blue");
      await doubleClick(button(entry(a, "Red"), "Remove"), () =>
        entry(a, "Red").waitFor({ state: "detached" }),
      );
      await button(a, "Shuffle").click();
      await until(async () => (await server.get("/playlist")).shuffle);
      assert.deepEqual(await listed(), ["Green", "Blue"]);

      await openView(a, "Effects");
      await openView(a, "Layers");
      await field(a, "Search effects").fill("sieve");
      await doubleClick(field(a, "Effects").locator(".tile-main"));
      await messages(a).getByText("as a new layer").waitFor();
      await server.post("/layers", { id: "top", effect: "flat" });
      assert.equal(await layerCount(), 3);
      await doubleClick(button(field(a, "Layer top"), "Remove"), () =>
        field(a, "Layer top").waitFor({ state: "detached" }),
      );
      await button(messages(a), "Undo").click();
      await field(a, "Layer top").waitFor();
      assert.equal(await layerCount(), 3);
    });

    await t.test("the button and the keys undo and redo a whole drag", async () => {
      await server.post("/presets/Red/recall");
      await openView(a, "Controls");
      const [from, half, to] = await Promise.all(
        [0.9, 0.5, -0.2].map((x) => placeIn(slider(a, "Level"), x, 0.5)),
      );
      await a.mouse.move(from.x, from.y);
      await a.mouse.down();
      await a.mouse.move(half.x, half.y, { steps: 3 });
      await paramBecomes(server, "level", 0.5, 0.05);
      await a.mouse.move(to.x, to.y, { steps: 3 });
      await a.mouse.up();
      await paramBecomes(server, "level", 0);
      await a.keyboard.press("Control+z");
      await paramBecomes(server, "level", 1);
      await a.keyboard.press("Control+Shift+z");
      await paramBecomes(server, "level", 0);
      await button(field(b, "Output"), "Undo").click();
      await paramBecomes(server, "level", 1);
    });
  });
});
