import assert from "node:assert/strict";
import { test } from "node:test";
import { assertNear } from "../support/picture.mjs";
import { assertProblem, serveProbe } from "../support/probe.mjs";
import { execute, until } from "../support/program.mjs";
import { listen } from "../support/streams.mjs";

test("the API", async (t) => {
  const server = await serveProbe(t);
  const patchMain = (body) => server.request("PATCH", "/layers/main", body);

  await t.test("a new show has the one layer `main`, with every value", async () => {
    const { layers, output } = await server.get("/show");
    const { params } = await server.get("/effects/probe");
    const stored = params.filter((param) => param.type !== "trigger");
    assert.deepEqual(
      layers.map((layer) => layer.id),
      ["main"],
    );
    assert.deepEqual(layers[0].params, Object.fromEntries(stored.map((p) => [p.id, p.default])));
    assert.deepEqual([output.paused, output.speed, output.brightness], [false, 1, 1]);
  });

  await t.test("values come back in their normal form", async () => {
    const { params } = await server
      .request(
        "PATCH",
        "/layers/main",
        '{"params": {"count": 4.0, "level": 0.1, "color": "#ff8000", "rotation": [0, 0, 3, 4]}}',
      )
      .then((reply) => reply.json);
    assert.deepEqual([params.count, params.level], [4, 0.1]);
    assertNear(params.color, [1, 128 / 255, 0, 1], 1e-12);
    assertNear(params.rotation, [0, 0, 0.6, 0.8], 1e-12);
  });

  await t.test("a wrong request names its fault and changes nothing", async () => {
    const before = await server.get("/layers/main");
    const { revision } = await server.get("/show");
    for (const [body, status, pattern] of [
      ['{"params": {"level": "1"}}', 422, /params\.level.*0 to 1/],
      ['{"params": {"level": []}}', 422, /params\.level/],
      ['{"params": {"level": 1e999}}', 422, /1e999/],
      ['{"params": {"level": 0.5, "count": 10}}', 422, /params\.count.*1 to 9/],
      ['{"params": {"count": 2.5}}', 422, /whole/],
      ['{"params": {"count": true}}', 422, /params\.count/],
      ['{"params": {"rotation": [0, 0, 0, 0]}}', 422, /params\.rotation/],
      ['{"params": {"shows": "x"}}', 422, /color.*build/],
      ['{"params": {"picture": "nothing"}}', 422, /params\.picture/],
      ['{"params": {"level": 0.5, "note": "darn"}}', 422, /params\.note.*no swearing/],
      ['{"params": {"levle": 1}}', 422, /levle.*level/],
      ['{"effect": "nothing"}', 422, /nothing.*probe/],
      ['{"opacity": 0.5, "colour": 1}', 422, /colour/],
      ['{"opacity": 0.5, "fade": -1}', 422, /fade/],
      ['{"fade": 1, "transition": "other"}', 422, /transition/],
      ['{"opacity": ', 400, /JSON/],
      [Buffer.from([0x22, 0xff, 0x22]), 400, /JSON/],
      ["", 400, /body/],
      ["[".repeat(100_000), 400, /deep/],
    ]) {
      assertProblem(await patchMain(body), status, pattern);
    }
    assertProblem(await server.request("PATCH", "/layers/x", {}), 404, /main/);
    assertProblem(await server.request("GET", "/nothing"), 404, /./);
    assertProblem(await server.request("DELETE", "/status"), 405, /GET/);
    assertProblem(await server.request("GET", "/screenshot.jpg?width=0"), 422, /width/);
    assertProblem(await server.request("GET", "/pick?x=0.5"), 422, /y/);
    assertProblem(await server.request("POST", "/pointer", { type: "tap" }), 422, /down/);
    assert.deepEqual(await server.get("/layers/main"), before);
    assert.equal((await server.get("/show")).revision, revision);
  });

  await t.test("plain curl -d works, and null restores a default", async () => {
    const body = '{"params": {"count": null, "level": null, "color": null}}';
    const { stdout } = await execute("curl", [
      "-s",
      "-XPATCH",
      "-d",
      body,
      `${server.api}/layers/main`,
    ]);
    assert.equal(JSON.parse(stdout).params.count, 3);
  });

  await t.test("putting back what GET gave changes nothing, and If-Match guards it", async () => {
    const show = await server.get("/show");
    const again = await server.put("/show", show);
    assert.deepEqual([again.revision, again.layers], [show.revision, show.layers]);
    await server.set({ flag: true });
    const stale = await server.request("PUT", "/show", show, { "if-match": `"${show.revision}"` });
    assertProblem(stale, 412, /revision/);
    const etag = (await server.request("GET", "/show")).headers.get("etag");
    assert.equal((await server.request("PUT", "/show", show, { "if-match": etag })).status, 200);
    assert.equal((await server.params()).flag, false);
  });

  await t.test("switching back to an effect finds its values", async () => {
    await server.set({ count: 7 });
    const other = await server.patch("/layers/main", { effect: "other" });
    assert.deepEqual([other.params.count, other.remembered.probe.count], [3, 7]);
    assert.equal((await server.patch("/layers/main", { effect: "probe" })).params.count, 7);
  });

  await t.test("each trigger is seen by one frame, even when paused", async () => {
    await server.patch("/output", { paused: true });
    await Promise.all([1, 2, 3, 4, 5].map(() => server.set({ fire: true, shows: "firings" })));
    await server.assertColor([5]);
    await server.patch("/layers/main", {
      effect: "other",
      params: { shows: "firings", fire: true },
    });
    await server.assertColor([1]);
    await server.patch("/layers/main", { effect: "probe" });
  });

  await t.test("a seek sets a rate's integral, and a new rate leaves it where it is", async () => {
    await server.set({ shows: "integral", spin: 4 });
    await server.patch("/output", { time: 25 });
    await server.assertColor([100]);
    await server.set({ spin: 9 });
    await server.assertColor([100]);
    await server.set({ spin: null });
    await server.assertColor([0]);
  });

  await t.test("a drag turns the scene about the screen's axes, from a turned start", async () => {
    const half = Math.SQRT1_2;
    await server.set({ rotation: [half, 0, 0, half] });
    // 100 pixels of a picture 1280 wide, to the right: one radian about y, after the turn about x.
    await server.post("/pointer", { type: "down", x: 0.5, y: 0.25, id: 1 });
    const stranger = await server.post("/pointer", { type: "down", x: 0, y: 0, id: 2 });
    await server.post("/pointer", { type: "up", x: 0.5 + 100 / 1280, y: 0.25, id: 1 });
    await server.post("/pointer", { type: "wheel", delta: 2 });
    const [s, c] = [Math.sin(0.5), Math.cos(0.5)];
    const { rotation, center, distance } = await server.params();
    assert.equal(stranger.accepted, false);
    assertNear(rotation, [c * half, s * half, -s * half, c * half], 1e-9);
    assertNear(center, [0.5 + 100 / 1280, 0.25], 1e-9);
    assertNear(distance, 4 / 1.1 ** 2, 1e-9);
  });

  await t.test("frames carry the pointer", async () => {
    await server.set({ shows: "pointer" });
    await server.post("/pointer", { type: "down", x: 0.2, y: 0.8 });
    await server.assertColor([51, 204, 255]);
    await server.post("/pointer", { type: "up" });
    await server.assertColor([51, 204, 0]);
  });

  await t.test(
    "events give the present state first, then changes and a plugin's words",
    async (s) => {
      const events = listen(s, server);
      await until(() => events.last("show") && events.last("effects") && events.last("status"));
      assert.equal(events.last("show").revision, (await server.get("/show")).revision);
      await server.set({ note: "odd" });
      await until(() => events.last("show").layers[0].params.note === "odd", "the change");
      const entry = await until(() => events.last("log").find((each) => each.param === "note"));
      assert.deepEqual([entry.source, entry.message], ["probe", "that is odd"]);
    },
  );

  await t.test("a plugin's text cannot forge a line of the log", async () => {
    await server.set({ note: "say hello\nListening on \u001b[2J" });
    await until(() => server.log().includes("probe: hello\n    Listening on \\x1b[2J"), "the line");
  });
});
