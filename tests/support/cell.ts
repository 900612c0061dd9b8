/* A small Dark Heresy cell in the demo's first scene, with powers whose results are easy to script. */
import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "vitest";
import { setTheme } from "./interface.ts";

const id = (name) => name.replace(/\W/g, "").padEnd(16, "0").slice(0, 16);

const power = (name, system) => ({ _id: id(name), name, type: "dhPower", system: { threshold: 5, ...system } });
const stun = { do: "effect", statuses: ["stunned"], lasts: "minutes", duration: "5" };

const POWERS = [
  power("Spark", {}),
  power("Ward", { sustainable: true }),
  power("Gaze", {
    aimedAt: "foe",
    consequences: [{ do: "targets", then: [{ do: "test", stat: "willpower", fail: [stun] }] }],
  }),
  power("Daze", { aimedAt: "foe", consequences: [{ do: "targets", then: [stun] }] }),
];

export function cell(world) {
  const { User, Scene } = world.collections;
  const scene = Scene.find(({ active }) => active);
  const Actor = [];
  Object.assign(world.collections, { Actor, Scene: [scene] });
  const members = [
    ["Ysolde", "Player", POWERS],
    ["Brannoc", "Player 2", []],
    ["Cultist", "Gamemaster", []],
  ];
  scene.tokens = members.map(([name, owner, items], index) => {
    const user = User.find((each) => each.name === owner);
    if (owner !== "Gamemaster") user.character = id(name);
    const system = {
      psyRating: items.length ? 3 : 0,
      characteristics: { willpower: 40 },
      wounds: { value: 12, max: 12 },
    };
    const img = "systems/psykana/icons/third-eye.svg";
    Actor.push({ _id: id(name), name, img, type: "dhCharacter", system, items, ownership: { [user._id]: 3 } });
    return {
      _id: id(name),
      name,
      actorId: id(name),
      actorLink: true,
      x: 200 + 100 * index,
      y: 200,
      texture: { src: img },
    };
  });
}

export const inCell = { world: cell };

/** Ysolde manifests with one die. Gives the card's id. */
export const cast = (page, name, { at = [], ...options } = {}) =>
  page.evaluate(
    async ({ name, at, options }) => {
      const targets = at.map((target) => game.actors.getName(target));
      const card = await game.actors
        .getName("Ysolde")
        .items.getName(name)
        .manifest({ dice: 1, targets, ...options });
      return card?.id;
    },
    { name, at, options },
  );

export const statusesOf = (page, name) => page.evaluate((name) => [...game.actors.getName(name).statuses], name);

export const lastCard = (page) =>
  page.evaluate(() => {
    const message = game.messages.contents.findLast(({ isCard }) => isCard);
    return message && { ...message.card, outcome: message.outcome };
  });

/** Checks a part of the page with axe in both themes, calling `each` in both too. */
export async function expectAccessible(page, selector, each = async (_theme) => {}) {
  for (const theme of ["light", "dark"]) {
    await setTheme(page, theme);
    await each(theme);
    const { violations } = await new AxeBuilder({ page }).include(selector).analyze();
    expect(violations.map(({ id, nodes }) => `${theme} ${id}: ${nodes[0].html}`)).toEqual([]);
  }
}

/** Gives Ysolde a power, or changes the one of that name. */
export const teach = (page, name, system) =>
  page.evaluate(
    async ([name, system]) => {
      const psyker = game.actors.getName("Ysolde");
      const data = { name, type: "dhPower", system: { threshold: 5, ...system } };
      await (psyker.items.getName(name)?.update(data) ?? psyker.createEmbeddedDocuments("Item", [data]));
    },
    [name, system],
  );

export const atTargets = (...then) => ({ aimedAt: "foe", consequences: [{ do: "targets", then }] });

export const wound = (amount) => ({
  do: "damage",
  amount: String(amount),
  ignoresArmour: true,
  ignoresToughness: true,
});

/** Draws a row with these steps for the actor of a token on any scene, and gives the card's id. */
export const befall = (gm, token, consequences, options = {}) =>
  gm.evaluate(
    async ([token, consequences, options]) => {
      const row = { type: "text", name: "Omen", range: [1, 1], flags: { psykana: { consequences } } };
      const flags = { psykana: { ruleset: "dark-heresy" } };
      const table = await RollTable.create({ name: "Omens", formula: "1d1", results: [row], flags });
      const { actor } = game.scenes.contents
        .flatMap(({ tokens }) => tokens.contents)
        .find(({ name }) => name === token);
      return (await actor.perform("draw", { table: table.uuid, name: "Omens", targets: [], ...options })).id;
    },
    [token, consequences, options],
  );

/** The ids of the cards in a user's chat log. */
export const cardsSeenBy = (page) =>
  page.evaluate(() => game.messages.filter((card) => card.visible).map(({ id }) => id));
