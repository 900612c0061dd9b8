/*
 * What an adapter is given. tests/cases/<ruleset>.ts is bundled and run in the GM's page, so it may use `game` and
 * import other files. It has a function for each kind of case, which returns what `expect` is compared with:
 *
 *   export default {
 *     async manifest(given, tools) {
 *       const items = [{ type: "dhPower", system: { threshold: given.threshold } }];
 *       const actor = await tools.actor("dhCharacter", { psyRating: given.psyRating }, { items });
 *       const card = await tools.act(() => actor.items.contents[0].manifest({ dialog: false, dice: given.dice }));
 *       return card.outcome;
 *     },
 *   };
 */
import { loadDice } from "../support/dice.ts";

class Refused extends Error {}

const SQUARE = 100;
const stored = () => JSON.stringify([game.messages.map(({ id }) => id), game.actors.map((actor) => actor.toObject())]);
const rolled = () => JSON.stringify(globalThis.loadedDice.rolled);

let complaints = 0;
for (const level of ["warn", "error"]) {
  const notify = ui.notifications[level].bind(ui.notifications);
  ui.notifications[level] = (...details) => (complaints++, notify(...details));
}

function toolsFor({ rolls = {} }, undo) {
  /** Gives what a call returned, and whether it was refused: it complained, and rolled, spent and posted nothing. */
  async function attempt(call) {
    const before = { complaints, stored: stored(), rolled: rolled() };
    const result = await call();
    const refused = !result && complaints > before.complaints;
    if (refused && rolled() !== before.rolled) throw new Error("It was refused, but dice were rolled.");
    if (refused && stored() !== before.stored) throw new Error("It was refused, but something was spent or posted.");
    return { result, refused };
  }

  return {
    /** The case's own dice, which are already loaded when the adapter starts. */
    rolls,
    /** Loads other dice, as for a casting that must come before the case's reaction. */
    script: loadDice,
    /** What has been rolled since the dice were loaded, by die size. */
    rolled: () => globalThis.loadedDice.rolled,

    /** A made-up actor. Items are `{ type, system, name? }`. `at: [column, row]` gives it a token, with `token`'s data. */
    async actor(type, system = {}, { items = [], at, token, ...data } = {}) {
      const named = items.map((item, index) => ({ name: `Item ${index + 1}`, ...item }));
      const name = `Actor ${game.actors.size + 1}`;
      const actor = await getDocumentClass("Actor").create({ name, type, system, items: named, ...data });
      if (!actor) throw new Error(`Foundry would not create a ${type} from ${JSON.stringify(system)}.`);
      if (at) {
        const place = { x: at[0] * SQUARE, y: at[1] * SQUARE };
        const linked = { name: actor.name, actorId: actor.id, actorLink: true, disposition: 1 };
        await game.scenes.active.createEmbeddedDocuments("Token", [{ ...linked, ...place, ...token }]);
      }
      return actor;
    },

    /** Changes one of the system's settings for this case. */
    async set(key, value) {
      const old = game.settings.get("psykana", key);
      undo.unshift(() => game.settings.set("psykana", key, old));
      await game.settings.set("psykana", key, value);
    },

    /** Gives what the call gives. If it is refused, the case ends there with `{ refused: true }`. */
    async act(call) {
      const { result, refused } = await attempt(call);
      if (refused) throw new Refused();
      return result;
    },

    refused: async (call) => (await attempt(call)).refused,
  };
}

async function clearWorld() {
  await game.system.api.catchUp();
  const scene = game.scenes.active;
  const ids = (collection) => collection.map(({ id }) => id);
  if (game.combats.size) await getDocumentClass("Combat").deleteDocuments(ids(game.combats));
  if (game.messages.size) await getDocumentClass("ChatMessage").deleteDocuments(ids(game.messages));
  if (scene.tokens.size) await scene.deleteEmbeddedDocuments("Token", ids(scene.tokens));
  if (game.actors.size) await getDocumentClass("Actor").deleteDocuments(ids(game.actors));
  ui.notifications.clear();
}

const inTime = (work) =>
  new Promise((resolve, reject) => {
    const timer = setTimeout(() => reject(new Error("It never finished. Is a dialog waiting?")), 60_000);
    Promise.resolve(work)
      .then(resolve, reject)
      .finally(() => clearTimeout(timer));
  });

async function runCase(adapter, each) {
  if (!Object.hasOwn(adapter, each.kind)) return { error: `unknown kind "${each.kind}"` };
  const undo = [];
  try {
    loadDice(each.rolls ?? {});
    const actual = await inTime(adapter[each.kind](each.given, toolsFor(each, undo)));
    return { actual: JSON.parse(JSON.stringify({ refused: false, ...actual })) };
  } catch (error) {
    return error instanceof Refused ? { actual: { refused: true } } : { error: String(error) };
  } finally {
    for (const step of undo) await step();
    await clearWorld();
  }
}

export default async function runCases(adapter, cases) {
  // Cards are still rendered, but laying them out would double the time.
  document.body.style.setProperty("display", "none", "important");
  await clearWorld();
  const results = [];
  for (const each of cases) results.push(await runCase(adapter, each));
  return results;
}
