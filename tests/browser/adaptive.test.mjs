import { describe, test } from "node:test";
import { serveCounter } from "../steady/counter.mjs";
import { until } from "../support/program.mjs";
import { phone } from "./chromium.mjs";
import { button, openView, useBrowser } from "./panel.mjs";

describe("the Health view", () => {
  const open = useBrowser();

  test("offers adaptive when the rate is low, and then says the scale", async (t) => {
    const server = await serveCounter(t, { args: ["--fps", 10] });
    await server.patch("/layers/main", { params: { pixel_us: 130 } });
    const page = await open(t, server.url, phone);
    await openView(page, "Health");
    await button(page, "Turn on adaptive").tap();
    await until(async () => (await server.get("/screens")).adaptive, "adaptive");
    await button(page, "Turn on adaptive").waitFor({ state: "detached" });
    await page.getByText(/Drawn at \d+% of each side/).waitFor();
  });
});
