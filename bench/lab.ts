import type { Browser, Page } from "playwright-core";
import { advancedPsychic } from "../module/rules/advanced-psychic/ruleset.ts";
import { stableId } from "../module/rules/core/ids.ts";
import type { Ruleset } from "../module/rules/core/ruleset.ts";
import { imperium } from "../module/rules/imperium/ruleset.ts";
import { readPacks } from "../sandbox/server/index.ts";
import { inRoot } from "../scripts/files.ts";
import { demoWorld, serveBuild, Session, type Stored, type StoredWorld } from "./support.js";
import { installTools } from "./tools.ts";
import { installWire } from "./wire.ts";

export const SIZES = [1, 10];

/** One ruleset's scene of the demo world, and the psyker that `Player` owns there. */
export interface Setting {
  world: StoredWorld;
  scene: Stored;
  psyker: Stored;
}

export type Join = (user: string) => Promise<Page>;

export function firstOf<T>(list: readonly T[], test: (each: T) => unknown = () => true): T {
  const found = list.find(test);
  if (found === undefined) throw new Error(`Nothing meets ${String(test)}`);
  return found;
}

/** Every document of the built compendium packs. */
export const shippedDocuments = async (): Promise<Stored[]> =>
  (await readPacks(inRoot("dist"))).flatMap(({ documents }) => documents as Stored[]);

export const gmAndPlayer = (join: Join): Promise<[Page, Page]> => Promise.all([join("Gamemaster"), join("Player")]);

export const copyOf = (document: Stored, nth: number): Stored => ({
  ...document,
  _id: stableId(document._id, String(nth)),
});

/**
 * At a size of ten, there are ten of every other actor and token, and the psyker has ten of each item: except in the
 * Advanced Psychic System, where one who knows too many powers may use none.
 */
export function setting(ruleset: Ruleset, size = 1): Setting {
  const world = demoWorld();
  const { Actor, Scene, User } = world.collections;
  const player = firstOf(User, ({ name }) => name === "Player");
  const psyker = firstOf(Actor, ({ ownership, items }) => ownership[player._id] && items.some(isPowerOf(ruleset)));
  const scene = firstOf(Scene, ({ tokens }) => tokens.some(({ actorId }) => actorId === psyker._id));
  for (const each of Scene) each.active = each === scene;
  player.character = psyker._id;

  const copies = (documents: Stored[], copy = copyOf): Stored[] =>
    Array.from({ length: size - 1 }, (_, nth) => documents.map((document) => copy(document, nth))).flat();
  const others = scene.tokens.filter(({ actorId }) => actorId !== psyker._id);
  if (ruleset !== advancedPsychic) psyker.items.push(...copies(psyker.items));
  Actor.push(...copies(Actor.filter((actor) => actor !== psyker)));
  scene.tokens.push(
    ...copies(others, (token, nth) => ({ ...copyOf(token, nth), actorId: stableId(token.actorId, String(nth)) })),
  );
  return { world, scene, psyker };
}

/** In Imperium any other psyker is asked whether to nullify, so there a click gets as far as its roll only without them. */
export function unopposed(ruleset: Ruleset): Setting {
  const place = setting(ruleset);
  if (ruleset !== imperium) return place;
  const { world, scene, psyker } = place;
  const remaining = world.collections.Actor.filter(
    (actor) => actor === psyker || !actor.items.some(isPowerOf(ruleset)),
  );
  world.collections.Actor = remaining;
  scene.tokens = scene.tokens.filter(({ actorId }) => remaining.some(({ _id }) => _id === actorId));
  return place;
}

export const isPowerOf = (ruleset: Ruleset) => (item: Stored) => item.type === ruleset.power;

export class Lab {
  readonly rulesets: Ruleset[];
  readonly #browser: Browser;

  constructor(browser: Browser, rulesets: Ruleset[]) {
    this.#browser = browser;
    this.rulesets = rulesets;
  }

  /** Serves a world for one job. Each page that joins has `bench` and `wire`. An error in a page fails the run. */
  async play<T>({ world, psyker }: Setting, job: (join: Join) => Promise<T>): Promise<T> {
    const server = await serveBuild(14, world);
    const session = new Session(this.#browser, server.url, { timed: true, initScript: installWire, server });
    const join = async (user: string): Promise<Page> => {
      const page = await session.join(user);
      await page.evaluateHandle(installTools, psyker._id);
      return page;
    };
    try {
      const result = await job(join);
      const errors = await session.close();
      if (errors.length) throw new Error(errors.join("\n"));
      return result;
    } finally {
      await server.close();
    }
  }

  /** The results of a job for every ruleset at every size, one after another. */
  async each<T>(job: (ruleset: Ruleset, size: number) => Promise<T | T[]>, sizes = SIZES): Promise<T[]> {
    const results: T[][] = [];
    for (const ruleset of this.rulesets)
      for (const size of sizes) results.push([await job(ruleset, size)].flat() as T[]);
    return results.flat();
  }

  /** The results of a job for every ruleset, two at a time. It is for rows that read no clock. */
  async inPairs<T>(job: (ruleset: Ruleset) => Promise<T | T[]>): Promise<T[]> {
    const results: T[][] = [];
    const waiting = this.rulesets.entries();
    const work = async (): Promise<void> => {
      for (const [index, ruleset] of waiting) results[index] = [await job(ruleset)].flat() as T[];
    };
    await Promise.all([work(), work()]);
    return results.flat();
  }
}
