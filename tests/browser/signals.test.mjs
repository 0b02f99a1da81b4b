// An office's job and a bar's, set up in the panel alone.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { describe, test } from "node:test";
import { jackServer } from "../desks/jack.mjs";
import { startBroker } from "../fleet/broker.mjs";
import { effects as soundShaders } from "../sound/shaders.mjs";
import { sampled, wav } from "../sound/wav.mjs";
import { assertNear, isNear } from "../support/picture.mjs";
import { execute, until } from "../support/program.mjs";
import { startSoundServer } from "../support/sound_card.mjs";
import { closeSite } from "../support/server.mjs";
import { phone } from "./chromium.mjs";
import {
  button,
  dialog,
  enter,
  field,
  group,
  mainLayer,
  openView,
  paramBecomes,
  previewShows,
  serveFlat,
  useBrowser,
} from "./panel.mjs";

const follow = (page, label) => button(page, `Make ${label} follow`).click();
const card = (page, name) => field(page, `Signal ${name}`);
const shown = (scope, text) => scope.getByText(text).first().waitFor();
const gone = (scope, text) => scope.getByText(text).waitFor({ state: "detached" });

async function finish(page, verb) {
  await button(dialog(page), verb).click();
  await page.getByRole("dialog").waitFor({ state: "detached" });
}

/** Where the live value is on a slider, from 0 to 1. */
const markOf = (control) =>
  control.locator(".live-mark").evaluate((mark) => Number(mark.style.getPropertyValue("--at")));

/** Answers with what `meter.now` is, to those who have its key. */
async function startMeter(t) {
  const meter = { now: 3000 };
  const server = createServer(({ headers }, response) => {
    if (headers.authorization !== "Bearer open:sesame") response.writeHead(401).end();
    else response.end(JSON.stringify({ rooms: [{ watts: meter.now }] }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  t.after(() => closeSite(server));
  return Object.assign(meter, { url: `http://127.0.0.1:${server.address().port}/now` });
}

describe("following the world", () => {
  const open = useBrowser();

  test("an office, on a desktop", async (t) => {
    const meter = await startMeter(t);
    const broker = await startBroker(t);
    const server = await serveFlat(t, {
      args: ["--mqtt", broker.url, "--name", "office"],
      env: { no_proxy: "*" },
      token: "owner-of-the-office",
    });
    const page = await open(t, `${server.url}/?token=owner-of-the-office`);

    await t.test("a feed says why it fails, and works once it has its key", async () => {
      await openView(page, "Signals");
      await button(page, "Feed").click();
      await field(page, "Name").fill("Power");
      await field(page, "Address").fill(meter.url);
      await field(page, "Path to the value").fill("rooms/0/watts");
      await field(page, "Ask every").fill("1");
      await finish(page, "Add");
      await shown(card(page, "power"), /401/);

      await card(page, "power").getByRole("button").click();
      await button(page, "Edit").click();
      await field(page, "Headers, if it needs a key").fill("Authorization: Bearer open:sesame");
      await finish(page, "Save");
      await shown(card(page, "power").getByRole("button"), "3000");
      await gone(page, /401/);
    });

    await t.test("a colour follows it, through a stop between", async () => {
      await openView(page, "Controls");
      await follow(page, "Tint");
      await field(dialog(page), "Signal").selectOption("power");
      await field(page, "Highest").fill("4000");
      await button(page, "Add a stop between").click();
      const stops = { From: "#0000ff", "Stop 2": "#00ff00", To: "#ff0000" };
      for (const [label, color] of Object.entries(stops)) await field(page, label).fill(color);
      await finish(page, "Follow");
      await previewShows(page, [128, 128, 0]);
      meter.now = 1000;
      await previewShows(page, [0, 128, 128]);
    });

    await t.test("a text leaves the colour as it is, and is told of while it lasts", async () => {
      meter.now = "<b>unavailable</b>";
      await shown(group(page, "Tint"), "“<b>unavailable</b>”, not a number");
      assertNear((await server.screenshot()).at(5, 5), [0, 128, 128, 255], 2);
      meter.now = 4500;
      await previewShows(page, [255, 0, 0]);
      await gone(page, "unavailable");
    });

    await t.test("a slider shows the live value of a signal that is yet to come", async () => {
      await follow(page, "Level");
      await field(dialog(page), "Signal").selectOption({ label: "Another name…" });
      await field(page, "Signal name").fill("people");
      await field(page, "Highest").fill("4");
      await finish(page, "Follow");
      await shown(group(page, "Level"), "has no value yet");
      await server.put("/signals/people", 3);
      await until(async () => (await markOf(group(page, "Level"))) === 0.75, "the mark");
    });

    await t.test("a signal's curl line feeds it, and its sparkline shows that", async () => {
      await openView(page, "Signals");
      const people = card(page, "people");
      await people.getByRole("button").click();
      const line = (await people.locator("code").textContent()).replace(/'3'$/, "1");
      const env = { VITRINE_TOKEN: "owner-of-the-office", no_proxy: "*" };
      await execute("sh", ["-c", line], { env });
      assert.equal((await server.get("/signals/people")).value, 1);
      await until(async () => {
        const points = await people.locator("polyline").getAttribute("points");
        const heights = points.split(" ").map((point) => Number(point.split(",")[1]));
        return heights.at(-1) > heights[0];
      }, "the line to fall");
    });

    await t.test("a wave's mark is where the picture is", async () => {
      await openView(page, "Controls");
      for (const wave of ["sine", "triangle", "saw", "noise"]) {
        await server.patch("/output", { paused: true, time: 13.1 });
        await follow(page, "Level");
        await button(page, "A wave").click();
        await field(page, "Shape").selectOption(wave);
        await finish(page, "Save");
        await until(async () => {
          const [red] = (await server.screenshot()).at(5, 5);
          return isNear(255 * (await markOf(group(page, "Level"))), red, 1.5);
        }, `the mark of a ${wave}`);
      }
      await follow(page, "Level");
      await finish(page, "Stop following");
      assert.deepEqual(Object.keys((await mainLayer(server)).bindings), ["params/tint"]);
    });

    await t.test("a guest is shown none of it", async (s) => {
      await server.put("/guests", { controls: [{ effect: "flat", param: "tint" }] });
      const { search } = new URL((await server.get("/guests/invite")).url);
      const guest = await open(s, `${server.url}/${search}`);
      await group(guest, "Tint").waitFor();
      assert.doesNotMatch(await guest.locator("body").innerHTML(), /follow|power|signal/i);
    });

    await t.test("a chart shows a signal that is picked from the list", async () => {
      await openView(page, "Signals");
      await card(page, "people").getByRole("button").click();
      await button(page, "Show a chart").click();
      await group(page, "Signal").getByRole("combobox").selectOption("power");
      await until(async () => {
        const { effect, params } = (await server.get("/show")).layers.at(-1);
        return effect === "chart" && params.signal === "power";
      }, "a chart of the power");
    });

    await t.test("a feed is removed with its signal", async () => {
      await openView(page, "Signals");
      await card(page, "power").getByRole("button").click();
      await button(page, "Remove").click();
      await finish(page, "Remove");
      await card(page, "power").waitFor({ state: "detached" });
      assert.deepEqual(await server.get("/feeds"), []);
    });

    await t.test(
      "a feed listens to a topic, and two people's changes of it both stay",
      async () => {
        await broker.publish("hall/door", { visitors: 17 }, { retain: true });
        await broker.publish("hall/gate", { count: 23 }, { retain: true });
        await button(page, "Feed").click();
        await field(page, "Name").fill("door");
        await button(page, "An MQTT topic").click();
        await field(page, "Topic").fill("hall/door");
        await field(page, "Path to the value").fill("visitors");
        await finish(page, "Add");
        await shown(card(page, "door"), "17");

        await card(page, "door").getByRole("button").click();
        await button(page, "Edit").click();
        await server.put("/feeds/door", { topic: "hall/gate", pointer: "/visitors" });
        await field(page, "Path to the value").fill("count");
        await finish(page, "Save");
        await shown(card(page, "door").getByRole("button"), "23");
      },
    );
  });

  test("a bar, on a phone", async (t) => {
    const speakers = await startSoundServer(t);
    const jack = jackServer(t);
    await jack.start();
    const env = { ...speakers.env, ...jack.env };
    const server = await serveFlat(t, { env, args: ["--effects", soundShaders] });
    await server.put("/presets/Late night");
    const page = await open(t, server.url, phone);

    await t.test("an effect that needs sound says so, and offers the inputs", async () => {
      await server.patch("/layers/main", { effect: "fft" });
      await shown(page, "This needs sound");
      await field(page, "Sound input").selectOption("room.monitor");
      await gone(page, "This needs sound");
      await server.patch("/layers/main", { effect: "flat" });
    });

    await t.test("a layer pulses with the bass", async () => {
      await openView(page, "Layers");
      await follow(page, "Opacity");
      await field(dialog(page), "Signal").selectOption({ label: "Sound: bass" });
      await finish(page, "Follow");
      await previewShows(page, [0, 0, 0]);

      const swell = (time) => (time % 2 < 1 ? 0.5 * Math.sin(2 * Math.PI * 80 * time) : 0);
      const music = speakers.play("room", wav(sampled(60, swell)));
      const red = async () => (await server.screenshot()).at(5, 5)[0];
      await until(async () => (await red()) > 140, "a pulse");
      await until(async () => (await red()) < 30, "its end");
      await until(async () => (await markOf(page)) > 0.5, "the mark to rise");
      await openView(page, "Signals");
      const level = () => field(page, "Sound level").getAttribute("aria-valuenow");
      await until(async () => (await level()) > 50, "the meter to rise");
      await music.stop();
    });

    await t.test("the tempo is typed, follows the sound, and is tapped", async () => {
      const tempoIs = (name, value) =>
        until(async () => (await server.get("/tempo"))[name] === value, `${name} ${value}`);
      await enter(page, "Beats a minute", 97);
      await tempoIs("bpm", 97);
      await button(group(page, "The tempo follows"), "Sound").click();
      await tempoIs("follow", "audio");
      await button(page, "Tap").click();
      await tempoIs("follow", "none");
    });

    let box;
    async function learn(...message) {
      await shown(dialog(page), "Move a fader or hit a pad.");
      await shown(dialog(page), box.port);
      box.send(...message);
      await page.getByRole("dialog").waitFor({ state: "detached" });
    }

    await t.test("a fader is learnt by a control, from a box that is plugged in late", async () => {
      await openView(page, "Controls");
      await follow(page, "Level");
      await button(page, "MIDI Learn").click();
      await shown(page, "No MIDI device");
      box = jack.plug("box");
      await learn(0xb0, 21, 120);
      for (const value of [127, 32]) box.send(0xb0, 21, value);
      await paramBecomes(server, "level", 32 / 127, 1e-6);
    });

    await t.test("a pad is learnt by a preset, and another for the blackout", async () => {
      await openView(page, "Presets");
      await page.getByRole("button", { name: /^More.*Late night/ }).click();
      await button(page, "MIDI Learn").click();
      await learn(0x99, 36, 90);
      box.send(0x99, 36, 90);
      await paramBecomes(server, "level", 1);

      await openView(page, "Signals");
      await button(page, "MIDI Learn").click();
      await field(page, "What it moves").selectOption({ label: "Blackout" });
      await learn(0x99, 37, 90);
      box.send(0x99, 37, 90);
      await until(async () => (await server.get("/output")).blackout, "a blackout");
    });

    await t.test("the mappings are listed, and one is forgotten", async () => {
      await button(page, "Forget CC 21, channel 1").click();
      await gone(field(page, "Mappings"), "Level, on main");
      await shown(field(page, "Mappings"), "Recall “Late night”");
      assert.deepEqual((await server.get("/midi")).map, [
        { channel: 10, note: 36, address: "/presets/Late night/recall" },
        { channel: 10, note: 37, address: "/output/blackout/toggle" },
      ]);
    });
  });
});
