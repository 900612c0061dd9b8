/* Finds out whether a scenario can go differently as v13, from what it reached as v14. */
import type { BrowserContext } from "playwright-core";

export const DIFFERENCE = "Asked for the generation:";

/** Runs in a page. Logs each place that asks for the generation, with its callers, once. */
function reportAsking(prefix) {
  const seen = new Set();
  const get = (target, key) => {
    const { stackTraceLimit } = Error;
    // This function, the place that asks, and two callers: enough to see past `isV14` and its user in compat.ts.
    Error.stackTraceLimit = 4;
    const { stack } = new Error();
    Error.stackTraceLimit = stackTraceLimit;
    if (!seen.has(stack)) console.debug(prefix + (stack.match(/[\w.-]+\.m?js:\d+:\d+/g) ?? []).join(" "));
    seen.add(stack);
    return target[key];
  };
  const onceSet = (object, name, change) =>
    Object.defineProperty(object, name, {
      configurable: true,
      set: (value) => Object.defineProperty(object, name, { value: change(value), writable: true, enumerable: true }),
    });
  onceSet(globalThis, "game", (game) => {
    onceSet(game, "release", (release) => new Proxy(release, { get }));
    return game;
  });
}

export const watchDifferences = (context: BrowserContext) => context.addInitScript(reportAsking, DIFFERENCE);
