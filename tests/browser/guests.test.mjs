import assert from "node:assert/strict";
import { describe, test } from "node:test";
import { isNear } from "../support/picture.mjs";
import { serveProbe } from "../support/probe.mjs";
import { until } from "../support/program.mjs";
import { phone } from "./chromium.mjs";
import {
  button,
  enter,
  fieldShows,
  openView,
  paramBecomes,
  placeIn,
  preview,
  previewShows,
  slider,
  toggle,
  useBrowser,
} from "./panel.mjs";

const token = "the-owners-token-0123456789";

describe("the guests' page", () => {
  const open = useBrowser();
  const openAsGuest = async (t, server) =>
    open(t, server.url + new URL((await server.get("/guests/invite")).url).search, phone);

  test("has the owner's words and limits, and its reset goes to the owner's value", async (t) => {
    const server = await serveProbe(t, { token });
    await server.set({ count: 4 });
    const [owner, guest] = [
      await open(t, `${server.url}/?token=${token}`),
      await openAsGuest(t, server),
    ];
    await openView(owner, "Guests");
    await enter(owner, "Page title", "<b>Café</b> & stars");
    await guest.getByRole("heading", { name: "<b>Café</b> & stars" }).waitFor();
    await enter(owner, "Prompt", "Give it a spin.");
    await guest.getByText("Give it a spin.").waitFor();
    await toggle(owner, "Limit the zoom").click();
    await enter(owner, "Zoom from", 80);
    await until(async () => String((await server.get("/guests")).zoom) === "0.8,2", "the zoom");
    await toggle(owner, "Count").click();
    await enter(owner, "Count to", 12);
    await owner.getByText("Enter a whole number from 1 to 9.").waitFor();
    await enter(owner, "Count to", 6);

    await until(
      async () => (await slider(guest, "Count").getAttribute("max")) === "6",
      "the limit",
    );
    await slider(guest, "Count").press("End");
    await paramBecomes(server, "count", 6);
    await button(guest, "Reset Count").tap();
    await paramBecomes(server, "count", 4);
    await fieldShows(guest, "Count value", "4");
    assert.equal(await guest.title(), "<b>Café</b> & stars");
  });

  test("a finger that lifts in motion leaves the scene turning", async (t) => {
    const server = await serveProbe(t, { token });
    const guest = await openAsGuest(t, server);
    await previewShows(guest, [255, 255, 255]);
    const screen = await guest.context().newCDPSession(guest);
    const [from, to] = [
      await placeIn(preview(guest), 0.4, 0.5),
      await placeIn(preview(guest), 0.5, 0.5),
    ];
    const start = Date.now() / 1000;
    for (const [type, touchPoints, after] of [
      ["touchStart", [from], 0],
      ["touchMove", [to], 0.05],
      ["touchEnd", [], 0.05],
    ]) {
      await screen.send("Input.dispatchTouchEvent", {
        type,
        touchPoints,
        timestamp: start + after,
      });
    }
    // A tenth of the picture is 1.28 radians, and the hardest flick adds 10.
    const rest = [0, Math.sin(11.28 / 2), 0, Math.cos(11.28 / 2)];
    await until(async () => isNear((await server.params()).rotation, rest, 0.01), "the flick");
  });
});
