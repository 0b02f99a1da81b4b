// The text of docs/effects.md, from the effects' declarations and their READMEs.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { root, run } from "../../tests/support/program.mjs";

export async function bundledEffects() {
  const { status, stdout, stderr } = await run(["list", "--json"]);
  assert.equal(status, 0, stderr);
  return JSON.parse(stdout).sort((a, b) => (a.id < b.id ? -1 : 1));
}

const code = (text) => `\`${text}\``;
const row = (...cells) => `| ${cells.map((cell) => cell.replaceAll("|", "\\|")).join(" | ")} |`;

function shown(value) {
  if (Array.isArray(value)) return `[${value.map(shown).join(", ")}]`;
  return typeof value === "number" ? String(Number(value.toFixed(3))) : String(value);
}

function values({ type, options, min, max, unit }) {
  if (options) return options.map((option) => code(option.value)).join(", ");
  if (min === undefined) return type;
  return `${type}, ${shown(min)} to ${shown(max)} ${unit ?? ""}`.trim().replace(" °", "°");
}

function parameters(effect) {
  const rows = effect.params.map((param) => {
    const initial = param.type === "trigger" ? "" : shown(param.default ?? "");
    const meaning = param.description || `${param.label}.`;
    return row(code(param.id), values(param), initial && code(initial), meaning);
  });
  return [row("parameter", "values", "default", "what it does"), "|---|---|---|---|", ...rows];
}

function pluginSection(effect) {
  const readme = readFileSync(join(root, "plugins", effect.id, "README.md"), "utf8");
  return [
    `## ${effect.id}`,
    `![${effect.name}](pictures/${effect.id}.jpg)`,
    `${effect.description} Source: [plugins/${effect.id}](../plugins/${effect.id}).`,
    readme.replace(/^# .*/, "").trim(),
    parameters(effect).join("\n"),
  ];
}

function shaderSection(effect) {
  return [
    `### ${effect.id}`,
    `A ${effect.kind}. ${effect.description}`,
    parameters(effect).join("\n"),
  ];
}

export function galleryPage(effects) {
  const plugins = effects.filter((effect) => effect.format === "native");
  const shaders = effects.filter((effect) => effect.format !== "native");
  const paragraphs = [
    "<!-- Written by docs/pictures/gallery.mjs. Edit the effects and their READMEs instead. -->",
    "# The bundled effects",
    "Each picture is of the effect at its defaults, or of a filter at work on a picture.\n" +
      "Set a parameter in the panel, through the API, or for a still:\n" +
      "`vitrine render galaxy --set arms=4 -o galaxy.png`. [The examples](examples.md) combine them.",
    "`aurora`, `caustics`, `flow`, `fluid` and `gradient` fill a screen of any shape, never repeat,\n" +
      "and share their palettes. For a brand's colours, set `palette` to `custom`.",
    [...plugins.map(({ id }) => `[${id}](#${id})`), "[shader files](#shader-files)"].join(" · "),
    ...plugins.flatMap(pluginSection),
    "## Shader files",
    "A filter changes the layers below it, and a transition shapes a fade from one effect to\n" +
      "the next. These are ISF files, in [shaders/effects](../shaders/effects).",
    ...shaders.flatMap(shaderSection),
  ];
  return `${paragraphs.join("\n\n")}\n`;
}
