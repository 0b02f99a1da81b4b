// Firefox and WebKit behind the few verbs that one job needs. Elements are named by XPath.

import { once } from "node:events";
import { readFileSync, readdirSync, readlinkSync } from "node:fs";
import { createServer } from "node:net";
import { join } from "node:path";
import puppeteer from "puppeteer-core";
import { Builder, By, Key } from "selenium-webdriver";
import { background, startXvfb } from "../support/background.mjs";
import { environment, scratch, until } from "../support/program.mjs";
import { onPath } from "./chromium.mjs";

const [width, height] = [1100, 760];
const privateHome = () => {
  const home = scratch();
  return { HOME: home, XDG_CACHE_HOME: home, XDG_RUNTIME_DIR: home };
};

/** Firefox's own errands all go to a proxy that hangs up. Loopback is never proxied. */
async function offlinePreferences(t) {
  const proxy = createServer((socket) => socket.destroy());
  await once(proxy.listen(0, "127.0.0.1"), "listening");
  t.after(() => proxy.close());
  const addresses = ["http", "ssl"].flatMap((scheme) => [
    [`network.proxy.${scheme}`, "127.0.0.1"],
    [`network.proxy.${scheme}_port`, proxy.address().port],
  ]);
  return {
    ...Object.fromEntries(addresses),
    "network.proxy.type": 1,
    "network.proxy.failover_direct": false,
    "network.proxy.allow_bypass": false,
    "network.dns.disabled": true,
    "network.trr.mode": 5,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
  };
}

export async function firefox(t) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: onPath("firefox-esr", "firefox"),
    env: environment(privateHome()),
    userDataDir: join(scratch(), "profile"),
    extraPrefsFirefox: await offlinePreferences(t),
    defaultViewport: { width, height },
    timeout: 120_000,
  });
  t.after(() => browser.close());
  const [page] = await browser.pages();
  const find = (path) => until(() => page.$(`xpath/${path}`), path);
  return {
    find,
    goto: (url) => page.goto(url),
    evaluate: (work) => page.evaluate(work),
    click: async (path) => (await find(path)).click(),
    upload: async (path, file) => (await find(path)).uploadFile(file),
    async enter(path, text) {
      await (await find(path)).focus();
      await page.keyboard.type(`${text}\n`);
    },
    async drag(path, right) {
      const box = await (await find(path)).boundingBox();
      const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(x + right, y, { steps: 2 });
      await page.mouse.up();
    },
  };
}

/** The driver does not say which port it was given, but the kernel does. */
function listeningPort(pid) {
  const open = readdirSync(`/proc/${pid}/fd`).map((fd) => {
    try {
      return readlinkSync(`/proc/${pid}/fd/${fd}`);
    } catch {
      return "closed meanwhile";
    }
  });
  const sockets = readFileSync(`/proc/${pid}/net/tcp`, "utf8")
    .split("\n")
    .map((line) => line.trim().split(/\s+/));
  const own = sockets.find((row) => row[3] === "0A" && open.includes(`socket:[${row[9]}]`));
  return own && parseInt(own[1].split(":")[1], 16);
}

/** WebKitGTK's MiniBrowser, which has no headless mode and no errands of its own. */
export async function webkit(t) {
  const started = {};
  // Hooks run in the order of their making, and the browser must end before its screen.
  t.after(() => started.driver?.quit().catch(() => {}));
  const env = {
    ...privateHome(),
    ...(await startXvfb(t, [width, height + 100])).env,
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    NO_AT_BRIDGE: "1",
  };
  const server = background(t, onPath("WebKitWebDriver"), ["--port=0"], { env, stdio: "ignore" });
  const port = await until(() => listeningPort(server.pid), "WebKitWebDriver");
  const driver = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(`http://127.0.0.1:${port}`)
    .withCapabilities({ browserName: "MiniBrowser" })
    .build();
  started.driver = driver;
  await driver
    .manage()
    .window()
    .setRect({ width, height: height + 100 });
  const find = (path) => until(async () => (await driver.findElements(By.xpath(path)))[0], path);
  return {
    find,
    goto: (url) => driver.get(url),
    evaluate: (work) => driver.executeScript(work),
    click: async (path) => (await find(path)).click(),
    upload: async (path, file) => (await find(path)).sendKeys(file),
    async enter(path, text) {
      await driver.executeScript((field) => field.focus(), await find(path));
      await driver.actions().sendKeys(text, Key.ENTER).perform();
    },
    async drag(path, right) {
      const origin = await find(path);
      await driver
        .actions()
        .move({ origin })
        .press()
        .move({ origin, x: right })
        .release()
        .perform();
    },
  };
}
