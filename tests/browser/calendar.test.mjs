// What the display does by itself: the calendar, transitions, and undoing guests.

import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { ownerToken, tokenOf } from "../access/visitors.mjs";
import { isNear } from "../support/picture.mjs";
import { until } from "../support/program.mjs";
import { phone } from "./chromium.mjs";
import {
  button,
  dialog,
  enter,
  field,
  group,
  openView,
  paramBecomes,
  preview,
  previewShows,
  serveFlat,
  shader,
  toggle,
  useBrowser,
} from "./panel.mjs";

const flat = (id, tint) => ({ layers: [{ id, effect: "flat", params: { tint } }] });
/** Shows the old picture on the left and the new one on the right, for as long as it lasts. */
const halves = shader(
  [
    { NAME: "startImage", TYPE: "image" },
    { NAME: "endImage", TYPE: "image" },
    { NAME: "progress", TYPE: "float" },
  ],
  "isf_FragNormCoord.x < 0.5 ? IMG_THIS_PIXEL(startImage) : IMG_THIS_PIXEL(endImage)",
);

describe("a display that runs by itself", () => {
  const open = useBrowser();

  test("from a phone", async (t) => {
    const server = await serveFlat(t, { files: { "halves.fs": halves }, token: ownerToken });
    await server.put("/presets/Red", flat("one", [1, 0, 0, 1]));
    await server.put("/presets/Blue", flat("other", [0, 0, 1, 1]));
    const page = await open(t, `${server.url}/?token=${ownerToken}`, phone);
    const press = async (...names) => {
      for (const name of names) await button(dialog(page), name).click();
    };
    const saved = () => dialog(page).waitFor({ state: "detached" });

    await t.test("removing the only blackout rule brings the picture back", async () => {
      await server.put("/schedule", { rules: [{ at: "00:00", action: { type: "blackout" } }] });
      await openView(page, "Schedule");
      await previewShows(page, [0, 0, 0]);
      await button(page, "Remove").click();
      await previewShows(page, [255, 0, 0]);
    });

    await t.test("a rule for a named playlist is marked until that has an entry", async () => {
      await openView(page, "Playlist");
      await button(page, "New playlist").click();
      await enter(dialog(page), "Name", "Late");
      await saved();
      await openView(page, "Schedule");
      await button(page, "Add rule").click();
      await field(dialog(page), "Which playlist").selectOption("Late");
      await press("Save");
      await page.getByText(/Nothing to play.*Late.*is empty/).waitFor();
      await openView(page, "Playlist");
      await button(page, "Add preset").click();
      await press("Blue");
      await previewShows(page, [0, 0, 255]);
      await openView(page, "Schedule");
      await page.getByText("Start “Late”").waitFor();
      assert.equal(await page.getByText("Nothing to play").count(), 0);
    });

    await t.test(
      "a closed day shows in its week, and keeps its dates when it is edited",
      async () => {
        const { days } = await server.get("/schedule/week");
        await button(page, "Add rule").click();
        await field(page, "Time").fill("00:00");
        await press("Blackout", "Only on certain dates", "More dates");
        await field(group(page, "Dates 1"), "Date").fill(days[3].date);
        await field(group(page, "Dates 2"), "Date").fill("2028-02-29");
        await toggle(group(page, "Dates 2"), "Every year").click();
        await toggle(page, "No weekly rules on these dates").click();
        await press("Save");
        await saved();
        await group(page, "The week").locator("[aria-expanded]").nth(3).click();
        await group(page, "The week").getByText("00:00–24:00 Blackout").waitFor();
        await page.getByText("no weekly rules").click();
        await press("Save");
        await saved();
        assert.deepEqual((await server.get("/schedule")).rules[1].dates, [days[3].date, "02-29"]);
      },
    );

    await t.test(
      "an insert that is too long is refused, and a good one comes and goes",
      async () => {
        const [first] = (await server.get("/schedule")).rules;
        await server.put("/schedule", { rules: [first] });
        await button(page, "Add insert").click();
        await press("Choose a preset", "Red");
        await field(dialog(page), "Every").fill("0.05");
        await press("Save");
        await dialog(page).getByText("less than its period").waitFor();
        await field(dialog(page), "Show for").fill("1.5");
        await press("Save");
        await page.getByText("The insert “Red” is on").waitFor();
        await previewShows(page, [255, 0, 0]);
        await previewShows(page, [0, 0, 255]);
        await server.put("/schedule", { rules: [] });
        await server.delete("/playlists/Late");
      },
    );

    await t.test("a recall goes through its transition though the layers' ids differ", async () => {
      await server.post("/presets/Red/recall");
      await previewShows(page, [255, 0, 0]);
      await openView(page, "Presets");
      await button(page, "Fade time and transition").click();
      await enter(dialog(page), "Fade time", 600);
      await dialog(page).getByRole("combobox").selectOption("halves");
      await press("Close");
      await button(page, "Blue").click();
      await previewShows(page, [0, 0, 255], [0.75, 0.5]);
      await previewShows(page, [255, 0, 0], [0.25, 0.5]);
    });

    const guest = await open(t, `${server.url}/?token=${await tokenOf(server.data, "--guest")}`);

    await t.test("a preset that is saved during a visit has the owner's values", async () => {
      await server.put("/show", flat("main", [1, 0, 0, 1]));
      await server.put("/guests", { controls: [{ effect: "flat", param: "level" }] });
      await enter(guest, "Level value", 0.25);
      await paramBecomes(server, "level", 0.25);
      await button(page, "Save a preset").click();
      await enter(dialog(page), "Name", "Mine");
      await saved();
      assert.equal((await server.get("/presets/Mine")).layers[0].params.level, 1);
    });

    await t.test("a guest's painting on Life is undone", async () => {
      const params = { speed: 0, pattern: "x = 1, y = 1\nb!", brush: 8 };
      await server.patch("/layers/main", { effect: "life", params });
      const middle = async () => (await server.screenshot()).at(84, 45);
      const blank = await middle();
      await preview(guest).click();
      await until(async () => !isNear(await middle(), blank, 20), "the paint");
      await server.put("/guests", { idle_seconds: 1 });
      await until(async () => isNear(await middle(), blank, 2), "the paint to go");
    });
  });
});
