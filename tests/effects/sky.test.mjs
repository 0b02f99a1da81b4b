import assert from "node:assert/strict";
import { test } from "node:test";
import { difference } from "../support/picture.mjs";
import { render } from "../support/program.mjs";

/** The sum of the squared steps between neighbours, which blur lowers. */
function detail({ data }) {
  let sum = 0;
  for (let at = 5; at < data.length; at += 4) sum += (data[at] - data[at - 4]) ** 2;
  return sum;
}

test("at 1080p the fine sky is the same scene as the sky, and sharper", async () => {
  const draw = (environment) =>
    render("refraction", { size: [1080, 1080], set: { environment, distance: 12 } });
  const [sky, fine] = [await draw("sky"), await draw("@fine-sky")];
  assert.ok(difference(sky, fine).mean < 3, `they differ by ${difference(sky, fine).mean}`);
  assert.ok(detail(fine) > 1.3 * detail(sky), `its detail is ${detail(fine) / detail(sky)} times`);
});
