import { describe, expect, test } from "vitest";
import { characteristicOf } from "../../../module/rules/dark-heresy/statistics.ts";
import {
  afflict,
  cast,
  english,
  harm,
  move,
  plain,
  refusalOf,
  acolytes,
  statuses,
  sustained,
  system,
} from "./support.ts";
import { tableOf, texts } from "./support.ts";

const [CONCUSSION, SOUL_SEAR, MIRROR, WHISPERS, VICE_VERSA, BLOOD_RAIN] = [10, 19, 39, 47, 56, 73];

/** Manifests a power with no overbleed on a 9 for each peril. The rest of the dice follow. */
async function imperilled(table, power, perils, { d10 = [], d5 = [], d100 = [], ...request } = {}) {
  const item = table.actor("psyker").items.some(({ id }) => id === power) ? power : table.give("psyker", power);
  const dice = perils.length;
  const { terms, figures } = await table.prompt("psyker", "manifest", { item, dice });
  const modifier = figures[0].value - 9 * dice - terms.reduce((sum, { value }) => sum + value, 0);
  const draws = perils.flatMap((peril) => [75, peril]);
  table.script({ d10: [...Array(dice).fill(9), ...d10], d5, d100: [...draws, ...d100] });
  return table.resolve(await table.manifest("psyker", item, { dice, modifier, targets: ["foe"], ...request }));
}

const stored = (table, uuid) => system(table, uuid).effects.map(({ origin }) => origin);
const questions = (table, card, actor) =>
  table.lines(card, "question").filter(({ question }) => question.actor === actor);

async function sustainSeveral(table, count) {
  for (let index = 0; index < count; index++) await cast(table, plain(table, { sustainable: true }, `Held ${index}`));
}

describe("perils and the power that brought them", () => {
  test.each([
    ["soul-sear", SOUL_SEAR],
    ["psychic-concussion", CONCUSSION],
  ])("%s ends the old sustained powers and the new one, and leaves nothing of either", async (peril, total) => {
    const table = await acolytes();
    await cast(table, "chameleon");
    const card = await imperilled(table, "inflict-pain", [total], { d100: [100, 100, 100] });
    expect(stored(table, "psyker")).toEqual([peril]);
    expect(stored(table, "foe")).not.toContain("inflict-pain");
    expect(await table.sweep()).toBeUndefined();
    await table.undo(card);
    expect(stored(table, "psyker")).toEqual(["chameleon", "chameleon"]);
  });

  test("applying again keeps the Malignancy test, though another gain now passes the mark", async () => {
    const table = await acolytes({ psyker: { corruption: 3 } });
    const dice = { d10: [1, 1, 1, 1, 9], d100: [100, 1, 1, 100, 1] };
    const card = await imperilled(table, plain(table), [WHISPERS, SOUL_SEAR], dice);
    const rolls = table.rolls.length;
    await table.undo(card);
    await table.resolve(card);
    expect([system(table, "psyker").corruption, table.rolls.length]).toEqual([3 + 2 + 5 + 9, rolls]);
  });

  test("a power dropped before the GM applies it leaves nothing on its target", async () => {
    const table = await acolytes();
    const card = await cast(table, "inflict-pain", { targets: ["foe"], d100: [100] });
    await table.perform("psyker", "end", { effect: sustained(table)[0].id });
    await table.resolve(card);
    expect(stored(table, "foe")).toEqual([]);
  });

  test("a turned power that is sustained goes on striking its caster alone", async () => {
    const table = await acolytes();
    const card = await imperilled(table, "holocaust", [MIRROR], { d10: [1, 1, 1, 1], d100: [1] });
    await table.resolve(await table.script({ d10: [1, 2, 2, 2, 2], d100: [1] }).wait(5));
    expect([card.outcome.turned, harm(table, "psyker"), harm(table, "foe")]).toEqual([true, 4 + 2 + 8, 0]);
  });

  test("a turned blast is centred on its caster", async () => {
    const table = await acolytes();
    move(table, "foe", 30);
    await imperilled(table, "fire-storm", [MIRROR], { d10: [1, 2], d100: [1, 1] });
    expect(["psyker", "friend", "foe"].map((uuid) => harm(table, uuid))).toEqual([3, 4, 0]);
  });

  test.each([
    ["person", []],
    ["machine", ["stalled"]],
  ])("a turned power for machines, cast by a %s", async (kind, expected) => {
    const table = await acolytes({ psyker: { kind } });
    await imperilled(table, "weapon-jinx", [MIRROR]);
    expect(statuses(table, "psyker")).toEqual(expected);
  });

  test("two mirrors turn a power once, and Soul Sear beside them does not stop it landing", async () => {
    const table = await acolytes();
    await imperilled(table, "bio-lightning", [MIRROR, SOUL_SEAR, MIRROR], { d10: [7] });
    expect([harm(table, "psyker"), harm(table, "foe"), system(table, "psyker").corruption]).toEqual([8, 0, 8]);
  });

  test("a mirror that a GM's own row draws still turns the power", async () => {
    const table = await acolytes();
    const original = tableOf(table, "phenomena");
    const [first] = original.results;
    const row = { ...first, range: [1, 100], flags: { psykana: { consequences: [{ do: "draw", table: "perils" }] } } };
    table.tables.set(table.roles.phenomena, { ...original, results: [row] });
    await imperilled(table, "bio-lightning", [MIRROR], { d10: [7] });
    expect([harm(table, "psyker"), harm(table, "foe")]).toEqual([8, 0]);
  });

  test.each([
    [99, [8, 0]],
    [1, [0, 8]],
  ])("a power waits for the test on which a GM's own mirror hangs, here a %i", async (roll, harmed) => {
    const table = await acolytes();
    const original = tableOf(table, "perils");
    const consequences = [{ do: "test", stat: "willpower", fail: [{ do: "mirror" }] }];
    const row = { ...original.results[0], range: [1, 100], flags: { psykana: { consequences } } };
    table.tables.set(table.roles.perils, { ...original, results: [row] });
    await imperilled(table, "bio-lightning", [MIRROR], { d10: [7], d100: [roll] });
    expect([harm(table, "psyker"), harm(table, "foe")]).toEqual(harmed);
  });

  test("a second, smaller Blood Rain does not shrink the first, and together they force one peril", async () => {
    const table = await acolytes({ friend: { psyRating: 1 } });
    move(table, "friend", 40);
    const d10 = [...Array(5).fill(10), ...Array(5).fill(1)];
    await imperilled(table, plain(table), [BLOOD_RAIN, BLOOD_RAIN], { d10 });
    for (const uuid of ["psyker", "friend"]) {
      table.script({ d10: [1], d100: [MIRROR] });
      const card = await table.manifest(uuid, table.give(uuid, "glimpse"), { dice: 1 });
      expect(card.outcome.perils).toEqual(["psychic-mirror"]);
    }
  });

  test("Favoured by the Warp softens a 9 under Blood Rain, but not the forced peril", async () => {
    const table = await acolytes({ items: ["favoured-by-the-warp"] });
    await table.perform("psyker", "draw", { table: "perils", totals: [BLOOD_RAIN] });
    const card = await table
      .script({ d10: [9], d100: [90, 1, SOUL_SEAR] })
      .manifest("psyker", plain(table), { dice: 1 });
    expect(card.outcome).toMatchObject({ phenomena: ["dark-foreboding"], perils: ["soul-sear"] });
  });
});

describe("a fifth power is not sustained", () => {
  test("when a mirror turns it from the casting that it was to replace", async () => {
    const table = await acolytes();
    await sustainSeveral(table, 3);
    await table.resolve(await cast(table, "inflict-pain", { targets: ["foe"] }));
    const card = await imperilled(table, "inflict-pain", [MIRROR]);
    expect(sustained(table)).toHaveLength(4);
    expect(texts(table, card)).toContain("No slot is free, so it is not sustained.");
  });

  test("when the last slot is filled while its overbleed waits to be spent", async () => {
    const table = await acolytes();
    const card = await cast(table, "see-me-not", { targets: ["foe"], over: 5 });
    await sustainSeveral(table, 4);
    await table.resolve(card);
    expect(sustained(table)).toHaveLength(4);
  });

  test("when its card is applied again, and the last slot has been filled since the undo", async () => {
    const table = await acolytes();
    const card = await cast(table, "chameleon");
    await table.undo(card);
    await sustainSeveral(table, 4);
    await table.apply(card);
    expect(sustained(table).map(({ name }) => name)).toEqual(["Held 0", "Held 1", "Held 2", "Held 3"]);
    expect(texts(table, card)).toContain("No slot is free, so it is not sustained.");
  });

  test("unless a GM overrides the limit", async () => {
    const table = await acolytes();
    await sustainSeveral(table, 4);
    await cast(table, "chameleon", { override: true });
    expect(sustained(table)).toHaveLength(5);
  });
});

test("a power that is applied again takes the place of a twin manifested since the undo", async () => {
  const table = await acolytes();
  const card = await cast(table, "chameleon");
  await table.undo(card);
  await cast(table, "chameleon");
  await table.apply(card);
  expect(sustained(table).map(({ origin }) => origin)).toEqual(["chameleon"]);
});

describe("minds trade the bodies that they are in when the GM applies Vice Versa", () => {
  const strong = (strength) => ({ characteristics: { strength } });
  const strengths = (table) =>
    ["psyker", "friend", "foe"].map((uuid) => characteristicOf(table.actor(uuid), "strength"));

  test("twice on one roll with the same partner puts both back", async () => {
    const table = await acolytes({ foe: strong(55) });
    move(table, "friend", 51);
    await imperilled(table, "knack", [VICE_VERSA, VICE_VERSA]);
    expect(strengths(table)).toEqual([30, 30, 55]);
  });

  test("two cards that waited leave no body with two minds", async () => {
    const table = await acolytes({ friend: strong(40), foe: strong(55) });
    const cards = [];
    for (const absent of ["foe", "friend"]) {
      const card = await table.perform("psyker", "draw", { table: "perils", totals: [VICE_VERSA] });
      cards.push(await table.tick(card, absent, false));
    }
    for (const card of cards) await table.resolve(card);
    expect(strengths(table)).toEqual([55, 30, 40]);
  });
});

describe("what was on offer has been used since", () => {
  const shoot = (table) =>
    table.script({ d100: [4] }).perform("psyker", "attack", { item: "laspistol", targets: ["foe"] });

  test("the round's reaction, on another card", async () => {
    const table = await acolytes({ items: ["laspistol"] });
    await table.startCombat("psyker", "foe");
    const [first, second] = [await shoot(table), await shoot(table)];
    await table.script({ d100: [1] }).answer(first, "foe", "dodge");
    await table.script({ d100: [1], d10: [8] }).answer(second, "foe", "dodge");
    await table.apply(second);
    const taken = harm(table, "foe");
    expect(taken).toBe(7);
    await table.undo(first);
    await table.apply(second);
    expect([second.state, harm(table, "foe")]).toEqual(["done", taken]);
  });

  test("the round's reaction, on another bolt of the same volley", async () => {
    const table = await acolytes();
    await table.startCombat("psyker", "foe");
    const card = await cast(table, "force-barrage", { targets: ["foe"], d100: [4, 4, 4, 4] });
    expect(questions(table, card, "foe")).toHaveLength(1);
    await table.script({ d100: [1], d10: [1, 1, 1] }).answer(card, "foe", "dodge");
    expect(questions(table, card, "foe")).toEqual([]);
    await table.apply(card);
    expect(harm(table, "foe")).toBe(3 * (1 + 4 - 3));
  });

  test.each(["fate", "luck"])("the only reroll by %s", async (means) => {
    const table = await acolytes({ psyker: { fate: { value: means === "fate" ? 1 : 0, max: 1 } } });
    if (means === "luck") await cast(table, "lucky");
    const fail = () => table.script({ d100: [99, 1] }).perform("psyker", "test", { stat: "agility" });
    const [first, second] = [await fail(), await fail()];
    await table.answer(first, "psyker", means);
    await table.answer(second, "psyker", means);
    expect([first.outcome.success, second.outcome.success]).toEqual([true, false]);
    expect([texts(table, second), table.lines(second, "change")]).toEqual([
      ["That reroll is no longer to be had."],
      [],
    ]);
  });
});

describe("names", () => {
  async function traced(token) {
    const table = await acolytes({ friend: { psyRating: 1 } });
    table.give("friend", "psyniscience");
    Object.assign(table.tokens.get("psyker"), token);
    Object.assign(table.tokens.get("friend").place, { x: -3, y: 4 });
    const card = await cast(table, "knack", { d100: [1], d10: [9] });
    return texts(table, await table.answer(card, "friend", "detect"));
  }

  test("detection gives the token's name, and only the place of a hidden one", async () => {
    expect(await traced({ name: "Beggar" })).toEqual(["The source is Beggar, 5 m away."]);
    expect(await traced({ hidden: true })).toEqual(["The source is someone unseen, 5 m to the north-east."]);
  });

  test("a target out of range goes by its token's name, and a hidden one by none", async () => {
    const table = await acolytes();
    const refusal = () => refusalOf(cast(table, "compel", { targets: ["stranger"] }));
    table.tokens.get("stranger").name = "Beggar";
    expect(await refusal()).toMatch(/^Beggar is out of range/);
    table.tokens.get("stranger").hidden = true;
    expect(await refusal()).toMatch(/^Target is out of range/);
  });

  test("the rule that a GM overrides, which the card shows to all, names nobody", async () => {
    const table = await acolytes();
    table.actors.get("psyker").name = "Magus";
    await afflict(table, "psyker", "stunned");
    expect(english((await cast(table, "knack", { override: true })).overridden)).toBe(
      "This character cannot act (Stunned).",
    );
  });
});

test.each([
  ["corruption", 9, 1],
  ["insanity", 19, 2],
])("the sheet's button for %s asks for the test at each threshold passed", async (counter, amount, tests) => {
  const table = await acolytes({ psyker: { [counter]: 5 } });
  const { action, options } = table.sheet("psyker").vitals.find(({ path }) => path === counter).button;
  const card = await table.perform("psyker", action, { ...options, amount: String(amount) });
  expect([system(table, "psyker")[counter], questions(table, card, "psyker").length]).toEqual([5 + amount, tests]);
});
