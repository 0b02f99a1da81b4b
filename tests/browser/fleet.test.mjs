import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { startBroker } from "../fleet/broker.mjs";
import { serveDisplay, serveFollower } from "../fleet/machines.mjs";
import { phone } from "./chromium.mjs";
import { button, dialog, enter, field, openView, useBrowser } from "./panel.mjs";

describe("the Fleet view", () => {
  const open = useBrowser();

  test("lists a wall, steers its group from a phone, and tells of a follower", async (t) => {
    const broker = await startBroker(t);
    const args = ["--group", "hall", "--mqtt-thumbnails"];
    const [left, right] = await Promise.all([
      serveDisplay(t, broker, "left", { args }),
      serveFollower(t, broker, "right", { args }),
    ]);
    const layers = [{ id: "main", effect: "probe", params: { color: "#00ff00" } }];
    await left.put("/presets/Green", { layers });
    const page = await open(t, right.url, phone);
    await page.getByText(/Follows left.*Change the show on/).waitFor();
    await openView(page, "Fleet");
    const [hall, leader] = ["Group hall", "Display left"].map((name) => field(page, name));
    await hall.getByText("2 of 2 displays online").waitFor();
    await leader.locator("img").waitFor();
    assert.equal(await leader.getByRole("link").getAttribute("href"), `${left.url}/`);
    assert.equal(await field(page, "Display right").getByRole("button").count(), 0);

    await button(hall, "Recall…").tap();
    await enter(dialog(page), "Preset", "Green");
    await right.untilColor([0, 255, 0]);
    await leader.getByText(/Online · Green/).waitFor();
    await button(hall, "Black out").tap();
    await right.untilColor([0, 0, 0]);
    await button(leader, "Light up").tap();
    await right.untilColor([0, 255, 0]);

    await left.stop();
    await leader.getByText("Offline").waitFor();
    await field(page, "Display right")
      .getByText(/left does not answer/)
      .waitFor();
    await broker.stop();
    await page.getByText(/No connection to the broker/).waitFor();
  });
});
