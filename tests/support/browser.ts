/*
 * scenario("a player manifests", async ({ join }) => {
 *   const [player, gm] = await Promise.all([join("Player"), join("Gamemaster")]);
 *   await scriptDice(player, { d10: [9, 4], d100: [12] });
 *   await player.evaluate(() => game.user.character.items.contents[0].manifest({ dialog: false }).then(() => {}));
 *   await settle(player, gm);
 *   await expect.poll(() => gm.locator(".chat-message").count()).toBe(1);
 * });
 */
import type { Locator, Page } from "playwright-core";
import { test as base, vi } from "vitest";
import { readPacks, type Sandbox } from "../../sandbox/server/index.ts";
import { inRoot } from "../../scripts/files.ts";
import { loadDice } from "./dice.ts";
import { Profiles } from "./profiles.ts";
import { seedScratchWorld } from "./scratch-world.ts";
import { demoWorld, launchChromium, serveBuild, Session } from "./session.ts";
import { awaitsServer } from "./traffic.ts";

export { demoWorld, ready } from "./session.ts";

interface Fixtures extends Pick<Session, "join" | "secondTab" | "expectError"> {
  generation: number;
  /** Only for scenarios that are `sandboxOnly`. */
  server: Sandbox;
}

interface Options {
  /** It always runs on each of these. */
  generations?: number[];
  /** A world in place of the demo world, or a function that edits the demo world or returns another. */
  world?: object | ((demo) => object | void);
  /** Skipped on a licensed Foundry. */
  sandboxOnly?: boolean;
  timeout?: number;
}

const { FOUNDRY_URL, PSYKANA_GENERATIONS } = process.env;
/** Pages live for seconds: compiled code is worth keeping for the next one, and optimising it is not. */
const SHORT_LIVED = ["--js-flags=--no-flush-bytecode --max-opt=1 --min-semi-space-size=32"];

const test = base.extend({
  browser: [
    // eslint-disable-next-line no-empty-pattern -- Vitest reads a fixture's dependencies from this pattern
    async ({}, use) => {
      const browser = await launchChromium(FOUNDRY_URL ? [] : SHORT_LIVED);
      await use(browser);
      await browser.close();
    },
    { scope: "worker" },
  ],
  profiles: [({ browser }, use) => use(new Profiles(browser)), { scope: "worker" }],
});

function worldFrom(world) {
  const demo = demoWorld();
  return (typeof world === "function" ? world(demo) : world) ?? demo;
}

async function play(session, body) {
  const failures = [];
  const { join, secondTab, expectError } = session;
  await body({ join, secondTab, expectError }).catch((error) => failures.push(error));
  const errors = await session.close({ failed: failures.length > 0 });
  if (errors.length) failures.push(new Error(errors.join("\n")));
  if (failures.length) throw failures.length > 1 ? new AggregateError(failures) : failures[0];
}

async function seed(browser, world) {
  const session = new Session(browser, FOUNDRY_URL);
  try {
    return await (await session.join("Gamemaster")).evaluate(seedScratchWorld, world);
  } finally {
    await session.close();
  }
}

let packs;
let port = 0;

/** Browsers cache by origin, so a worker's sandboxes keep to one port while it is free. */
async function serve(generation, world) {
  packs ??= await readPacks(inRoot("dist"));
  const at = (wanted) => serveBuild(generation, world, { packs, port: wanted, immutable: true });
  const server = await at(port).catch((error) => (error.code === "EADDRINUSE" ? at(0) : Promise.reject(error)));
  port = Number(new URL(server.url).port);
  return server;
}

/** Gives the differences between generations that the scenario reached, and whether they tell the whole story. */
async function playInSandbox({ browser, profiles }, generation, world, body) {
  const server = await serve(generation, worldFrom(world));
  try {
    const session = new Session(browser, server.url, { warm: { profiles, server } });
    let asked = false;
    await play(session, (fixtures) =>
      body({
        ...fixtures,
        server,
        get generation() {
          asked = true;
          return generation;
        },
      }),
    );
    const places = [...session.differences];
    return { places, complete: places.length > 0 && !asked && !server.orderMattered() };
  } finally {
    await server.close();
  }
}

/** By test file, so that what runs does not depend on how the files fall to the workers. */
const playedAsV13 = new WeakMap<object, Set<string>>();

/**
 * A test in a fresh world. Any console error or uncaught exception fails it. It runs as v14, and then as v13 unless
 * earlier scenarios of its file have played every difference that it reached.
 */
export function scenario(name: string, body: (fixtures: Fixtures) => Promise<unknown>, options: Options = {}) {
  const { generations = [14, 13], world, sandboxOnly = false, timeout } = options;
  const limit = timeout ? { timeout } : {};
  if (FOUNDRY_URL) {
    return test.skipIf(sandboxOnly)(name, limit, async ({ browser, skip }) => {
      const generation = await seed(browser, worldFrom(world));
      skip(!generations.includes(generation));
      await play(new Session(browser, FOUNDRY_URL), (fixtures) => body({ ...fixtures, generation }));
    });
  }
  const mayRepeat = PSYKANA_GENERATIONS || options.generations;
  let reached = { places: [], complete: false };
  for (const generation of generations) {
    const run = test.runIf(!PSYKANA_GENERATIONS || PSYKANA_GENERATIONS.includes(String(generation)));
    run(`${name} (v${generation})`, limit, async ({ browser, profiles, task, skip }) => {
      if (!playedAsV13.has(task.file)) playedAsV13.set(task.file, new Set());
      const played = playedAsV13.get(task.file);
      const nothingNew = generation === 13 && reached.complete && reached.places.every((place) => played.has(place));
      skip(Boolean(nothingNew && !mayRepeat), "it reaches no new difference");
      const differences = await playInSandbox({ browser, profiles }, generation, world, body);
      if (generation === 14) reached = differences;
      else for (const place of reached.places) played.add(place);
    });
  }
}

/**
 * The next faces that this client rolls, by die size; after them the dice are fair. Whatever a card rolls after it is
 * first posted is rolled by the GM's client, so script that page too. A reload forgets the script.
 */
export const scriptDice = (page: Page, faces: Record<string, number[]>) => page.evaluate(loadDice, faces);

/** What this client has rolled since `scriptDice`, by die size. */
export const rolledDice = (page: Page) => page.evaluate(() => globalThis.loadedDice.rolled);

async function caughtUp() {
  await game.system.api.catchUp();
  const unlinked = game.scenes.contents.flatMap(({ tokens }) =>
    tokens.filter((token) => !token.actorLink && token.actor),
  );
  const actors = [...game.actors, ...unlinked.map(({ actor }) => actor)];
  const documents = [...game.messages, ...actors.flatMap((actor) => [actor, ...actor.items, ...actor.effects])];
  const state = {
    time: game.time.worldTime,
    turns: game.combats.map(({ round, turn }) => [round, turn]),
    ...Object.fromEntries(documents.map(({ uuid, _source }) => [uuid, _source.system ?? {}])),
  };
  const inOrder = (_key, value) =>
    value?.constructor === Object
      ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
      : value;
  return JSON.stringify(state, inOrder);
}

/** Lets each client finish its work, until none awaits the server, and all hold the same data, unchanging. */
export async function settle(...pages: Page[]) {
  const deadline = Date.now() + 60_000;
  for (let previous; Date.now() < deadline;) {
    const states = [];
    let busy = false;
    for (const page of pages) {
      busy ||= await awaitsServer(page);
      states.push(await page.evaluate(caughtUp));
    }
    if (!busy && states.every((state) => state === previous)) return;
    previous = busy ? undefined : states.at(-1);
    await new Promise((resolve) => setTimeout(resolve, 30));
  }
  throw new Error("The clients never came to agree.");
}

/** Saves build/screenshots/<name>.png, and gives its path. */
export async function screenshot(subject: Page | Locator, name: string) {
  const path = inRoot("build/screenshots", `${name}.png`);
  // A card is replaced each time that it is updated, which may happen while its picture is being taken.
  await vi.waitFor(() => subject.screenshot({ path, animations: "disabled" }), { timeout: 60_000 });
  return path;
}

/** Stops a page's scripts and timers. It stays connected, and handles what came meanwhile once the result is called. */
export async function freeze(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send("Debugger.enable");
  const paused = new Promise((resolve) => devtools.once("Debugger.paused", resolve));
  // `Debugger.pause` would wait for the page's next script, and stop in the middle of it.
  const resumed = devtools.send("Runtime.evaluate", { expression: "debugger" }).catch(() => {});
  await paused;
  return async function thaw() {
    await devtools.send("Debugger.resume");
    await resumed;
    await devtools.detach();
  };
}
