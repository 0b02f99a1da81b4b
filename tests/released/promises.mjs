// What users may rely on, as sets of plain statements. A later version must make them all too.

import { execute } from "../support/program.mjs";

/** Each command, and each option with whether it takes a value, from a program's help. */
export async function commandLinePromises(program) {
  const help = async (...command) => String((await execute(program, [...command, "-h"])).stdout);
  const commands = (await help()).split("Subcommands:")[1].match(/(?<=^ {2})\w+/gm);
  const promises = [];
  for (const command of [[], ...commands.map((name) => [name])]) {
    const text = await help(...command);
    const say = (words) => promises.push(["vitrine", ...command, words].join(" "));
    for (const [, names, value] of text.matchAll(/^ {2}(-\S+)( (?!Excludes:)\S)?/gm)) {
      for (const name of names.split(",")) say(value ? `${name} VALUE` : name);
    }
    for (const [, variable] of text.matchAll(/\(Env:(\w+)\)/g)) say(`reads $${variable}`);
  }
  return promises;
}

/** Each effect, parameter and option, from the output of `vitrine list --json`. */
export function parameterPromises(effects) {
  return effects.flatMap(({ id: effect, kind, params }) => [
    `${effect} is a ${kind}`,
    ...params.flatMap(({ id, type, options = [] }) => [
      `${effect}.${id} is of type ${type}`,
      ...options.map(({ value }) => `${effect}.${id} may be ${value}`),
    ]),
  ]);
}
