// Plays Home Assistant's part from the discovery messages alone, with Jinja for its templates.

import assert from "node:assert/strict";
import { test } from "node:test";
import { execute, until } from "../support/program.mjs";
import { startBroker } from "./broker.mjs";
import { serveDisplay, serveFollower } from "./machines.mjs";

const jinja = `
import jinja2, json, sys
template, names = json.load(sys.stdin)
environment = jinja2.Environment(undefined=jinja2.StrictUndefined)
environment.filters["to_json"] = json.dumps
print(environment.from_string(template).render(names), end="")`;

async function expand(template, names) {
  const input = JSON.stringify([template, names]);
  const { status, stdout, stderr } = await execute("/usr/bin/python3", ["-c", jinja], { input });
  assert.equal(status, 0, stderr);
  return String(stdout);
}

test("Home Assistant finds a display", async (t) => {
  const broker = await startBroker(t);
  const heard = await broker.watch(t, "#");
  const server = await serveDisplay(t, broker, "left");
  const topic = (component, id, name = "left") =>
    `homeassistant/${component}/${name}/vitrine_${id}/config`;
  const shown = async (entity, template, holds) =>
    expand(entity[template], { value_json: await heard.untilJson(entity.state_topic, holds) });

  await t.test("as a light", async () => {
    const light = await heard.untilJson(topic("light", "light"));
    const available = () => heard.last(light.availability_topic)?.text === light.payload_available;
    await until(available, "it to be available");
    assert.equal(await shown(light, "state_value_template"), light.payload_on);
    await broker.publish(light.command_topic, light.payload_off);
    assert.equal(
      await shown(light, "state_value_template", (it) => it.blackout),
      light.payload_off,
    );

    const dimmed = await expand(light.brightness_command_template, { value: 51 });
    await broker.publish(light.brightness_command_topic, dimmed);
    await broker.publish(light.command_topic, light.payload_on);
    await server.untilColor([51, 51, 51]);
    assert.equal(await shown(light, "brightness_value_template", (it) => it.brightness < 1), "51");
  });

  await t.test("as a selector, while it has presets", async () => {
    assert.equal(heard.last(topic("select", "preset")).text, "");
    const names = ["2027", "Café noir"];
    for (const name of names) await server.put(`/presets/${encodeURIComponent(name)}`);
    const select = await heard.untilJson(topic("select", "preset"), (it) => it.options.length > 1);
    assert.deepEqual(select.options, names);
    assert.equal(await shown(select, "value_template"), "None", "its word for no choice");
    for (const value of names) {
      await broker.publish(select.command_topic, await expand(select.command_template, { value }));
      assert.equal(await shown(select, "value_template", (it) => it.preset === value), value);
    }
  });

  await t.test("as sensors, which are all that a follower has", async (s) => {
    const follower = await serveFollower(s, broker, "right");
    const [problem, ...measures] = await Promise.all([
      heard.untilJson(topic("binary_sensor", "problem", "right")),
      ...["fps", "restarts", "skew"].map((id) => heard.untilJson(topic("sensor", id, "right"))),
    ]);
    for (const sensor of measures) {
      const value = await shown(sensor, "value_template", (it) => it.following.skew_ms !== null);
      assert.match(value, /^-?[\d.]+$/, sensor.name);
    }
    assert.equal(heard.last(topic("light", "light", "right")).text, "");
    assert.equal(await shown(problem, "value_template", (it) => it.health === "ok"), "OFF");
    await server.stop();
    await follower.untilState("alone");
    assert.equal(await shown(problem, "value_template", (it) => it.health !== "ok"), "ON");
    assert.match(JSON.parse(await shown(problem, "json_attributes_template")).problems[0], /left/);
    assert.equal(heard.last("vitrine/left/online").text, problem.payload_not_available);
  });

  await t.test("from retained messages, each with an id of its own", async (s) => {
    const { all } = await broker.watch(s, "homeassistant/#");
    const entities = all
      .filter((it) => it.topic.endsWith("/config"))
      .map((it) => JSON.parse(it.text));
    assert.equal(new Set(entities.map((entity) => entity.unique_id)).size, 5 + 4);
    assert.equal(new Set(entities.map((entity) => entity.device.identifiers[0])).size, 2);
  });
});
