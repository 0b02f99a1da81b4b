import assert from "node:assert/strict";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { test } from "node:test";
import { assertNear } from "../support/picture.mjs";
import { until } from "../support/program.mjs";
import { open, ownerToken, serveDials, tokenOf } from "./visitors.mjs";

const controls = [{ effect: "dials", param: "red" }];

test("a guest", async (t) => {
  const args = ["--public-url", "https://museum.example/"];
  const owner = await serveDials(t, { token: ownerToken, args });
  const token = await tokenOf(owner.data, "--guest");
  const guest = owner.as(token);
  const set = (who, params) => who.patch("/layers/main", { params });
  const values = async () => (await owner.get("/layers/main")).params;
  const statusOf = async (...request) => (await guest.request(...request)).status;
  const file = join(owner.data, "show.json");
  const saved = () => JSON.parse(readFileSync(file)).layers[0].params;
  /** Lets the guests fall idle, and waits until `undone` holds. */
  const fallIdle = async (undone) => {
    await owner.put("/guests", { controls, idle_seconds: 1 });
    await until(async () => undone(await values()), "the guests' changes to be undone");
    await owner.put("/guests", { controls });
  };

  await t.test("has no control until the owner opens one", async () => {
    assert.equal(await statusOf("PATCH", "/layers/main", { params: { red: 1 } }), 403);
    assert.deepEqual((await guest.get("/guests")).layers, []);
    await owner.put("/guests", { controls });
    const [layer] = (await guest.get("/guests")).layers;
    assert.deepEqual([layer.id, layer.params.map((param) => param.id)], ["main", ["red"]]);
  });

  await t.test("can change nothing beside it, nor pass its range", async () => {
    const { revision } = await owner.get("/show");
    for (const body of [
      { params: { green: 1 } },
      { params: { red: 1, green: null } },
      { params: { red: 1 }, opacity: 0 },
      { params: { red: 1 }, fade: 3600 },
      { effect: "galaxy" },
      { remembered: { dials: { green: 1 } } },
    ]) {
      assert.equal(await statusOf("PATCH", "/layers/main", body), 403, JSON.stringify(body));
    }
    assert.equal(await statusOf("PATCH", "/layers/main", { params: { red: 2 } }), 422);
    assert.equal((await owner.get("/show")).revision, revision);
  });

  await t.test("moves it in the picture, is not saved, and is undone when idle", async () => {
    await set(owner, { red: 0.2 });
    await set(guest, { red: 1 });
    assertNear((await owner.screenshot()).at(0, 0), [255, 0, 0], 1);
    await set(owner, { green: 0.4 });
    await until(() => existsSync(file) && saved().green === 0.4, "the show to be saved");
    assert.equal(saved().red, 0.2);
    await fallIdle(({ red }) => red === 0.2);
    assert.equal((await values()).green, 0.4);
  });

  await t.test("does not take back what the owner has set since, even to the same", async () => {
    for (const red of [0.6, 1]) {
      const { mouse } = await values();
      await set(guest, { red: 1 });
      for (const type of ["down", "up"]) await guest.post("/pointer", { type, x: 0.9, y: 0.9 });
      await set(owner, { red });
      await fallIdle((now) => String(now.mouse) === String(mouse));
      assert.equal((await values()).red, red);
    }
    await until(() => saved().red === 1, "the owner's value to be saved");
  });

  await t.test("points only while that is open, and gives way to the owner", async () => {
    const press = { type: "down", x: 0.25, y: 0.75, id: "finger" };
    assert.equal((await guest.post("/pointer", press)).accepted, true);
    assert.deepEqual((await values()).mouse, [0.25, 0.75]);
    assert.equal((await owner.post("/pointer", { ...press, x: 0.5 })).accepted, true);
    for (const type of ["move", "up", "down"]) {
      assert.equal((await guest.post("/pointer", { ...press, type })).accepted, false, type);
    }
    await owner.post("/pointer", { type: "up", id: "finger" });
    assert.deepEqual((await values()).mouse, [0.5, 0.75]);

    assert.equal(await statusOf("POST", "/pointer", { ...press, layer: "main" }), 403);
    await owner.put("/guests", { controls, pointer: false });
    assert.equal(await statusOf("POST", "/pointer", press), 403);
    assert.equal(await statusOf("GET", "/pick?x=0&y=0"), 403);
  });

  await t.test("hears of the show, but not of the log or the owner's things", async () => {
    const events = (await open(owner, "/api/v1/events", { token })).listen();
    await owner.put("/presets/Private");
    await set(owner, { green: 0.125 });
    await until(() => events.text.includes('"green":0.125'), "the change");
    events.close();
    const names = new Set(events.text.match(/(?<=^event: ).*/gm));
    assert.deepEqual(names, new Set(["show", "status", "guests"]));
  });

  await t.test(
    "is held to 30 changes a second, each address behind a proxy by itself",
    async () => {
      const change = (who, chain) =>
        who.request(
          "PATCH",
          "/layers/main",
          { params: { red: 0.5 } },
          { "x-forwarded-for": chain },
        );
      const began = performance.now();
      let allowed = 0;
      const refusal = await until(async () => {
        // What a guest claims stands before what the proxy saw.
        const claims = Array.from({ length: 20 }, (_, i) => `198.51.100.${i}, 192.0.2.1`);
        const replies = await Promise.all(claims.map((chain) => change(guest, chain)));
        allowed += replies.filter((reply) => reply.status === 200).length;
        return replies.find((reply) => reply.status !== 200);
      }, "a refusal");
      const seconds = (performance.now() - began) / 1000;
      assert.deepEqual([refusal.status, refusal.headers.get("retry-after")], [429, "1"]);
      assert.ok(allowed >= 30 && allowed <= 30 + 30 * seconds, `${allowed} in ${seconds} s`);
      for (let i = 0; i < 30; i++) {
        assert.equal((await change(guest, "192.0.2.2")).status, 200);
        assert.equal((await change(owner, "192.0.2.1")).status, 200);
      }
    },
  );

  await t.test("who resets a stopped spin leaves it where the owner had it", async () => {
    const { params } = await owner.get("/effects/galaxy");
    const rate = params.find((param) => param.type === "rate").id;
    await owner.patch("/output", { paused: true, time: 5 });
    await owner.patch("/layers/main", { effect: "galaxy" });
    const stood = async () => {
      await owner.put("/presets/Probe");
      return (await owner.get("/presets/Probe")).layers[0].integrals[rate];
    };
    const before = await stood();
    assert.notEqual(before, 0);
    await owner.put("/guests", { controls: [{ effect: "galaxy", param: rate }] });
    await set(guest, { [rate]: null });
    assert.equal(await stood(), before);
  });
});
