import { setTimeout as sleep } from "node:timers/promises";
import type { BrowserContext } from "playwright-core";

/** One direction of a connection: each message is late by its own amount, but none overtakes another. */
function slowLine(mostMs: number) {
  let last: Promise<unknown> = Promise.resolve();
  return (deliver: () => unknown) => {
    last = Promise.all([last, sleep(Math.random() * mostMs)]).then(deliver);
  };
}

/** Puts a network between a client and the server. On loopback, most races are always won by the same side. */
export async function addLag(context: BrowserContext, mostMs: number) {
  await context.routeWebSocket(/socket/, (client) => {
    const server = client.connectToServer();
    for (const [from, to] of [
      [client, server],
      [server, client],
    ]) {
      const later = slowLine(mostMs);
      from.onMessage((message) => later(() => to.send(message)));
    }
  });
  await context.route("**/systems/**/*.{js,mjs,hbs}", async (route) => {
    await sleep(Math.random() * mostMs);
    await route.continue();
  });
}
