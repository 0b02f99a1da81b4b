// Machines and a network for the fleet's benchmarks, which end with the measurement.

import { once } from "node:events";
import { connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { startBroker } from "../fleet/broker.mjs";

/** Gives `use` what stands for a test, and a broker. */
export async function withBroker(use) {
  const endings = [];
  const t = { after: (ending) => endings.unshift(ending) };
  try {
    return await use(t, await startBroker(t));
  } finally {
    for (const ending of endings) await ending();
  }
}

/** The broker behind a link that holds back each packet, either way, for 0 to so many ms. */
export async function withJitter(t, broker, ms) {
  function relay(from, to) {
    let sent = Promise.resolve();
    from.on("data", (chunk) => {
      sent = Promise.all([sent, sleep(Math.random() * ms)]).then(() => to.write(chunk));
    });
    from.on("error", () => {}).on("close", () => to.destroy());
  }
  const link = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: "127.0.0.1", port: broker.port, noDelay: true });
    relay(near, far);
    relay(far, near);
  });
  await once(link.listen(0, "127.0.0.1"), "listening");
  t.after(() => link.close());
  return { url: `mqtt://127.0.0.1:${link.address().port}` };
}
