import { describe, expect, test } from "vitest";
import { Draft } from "../../../module/applications/form/draft.ts";
import { readCharacter } from "../../../module/exchange/formats/characters.ts";
import { checkSingle } from "../../../module/rules/core/admission.ts";
import { EntryReader } from "../../../module/rules/core/entry.ts";
import { defaults } from "../../../module/rules/core/shape.ts";
import { targetOf } from "../../../module/rules/dark-heresy/trials/target.ts";
import { RULESETS } from "../../../module/rules/rulesets.ts";
import { loadPacks } from "../../../scripts/packs/source.ts";
import {
  contextOf,
  done,
  EXPORTS,
  libraryWith,
  readPowers,
  refusalOf,
  said,
  sourcesOf,
  words,
} from "../../exchange/support.ts";

async function readerOf(id, more = {}) {
  const context = { ...(await contextOf(id)), ...more };
  const { actors, items, power } = context.ruleset;
  return { ...context, entries: new EntryReader(context), actor: Object.values(actors)[0], power: items[power] };
}

const testing = (stat) => ({ consequences: [{ do: "test", stat }] });

test.each([
  ["dark-heresy", "WP", "willpower"],
  ["dark-heresy", "weapon skill", "weaponSkill"],
  ["imperium", "wp", "willpower"],
  ["advanced-psychic", "Ld", "leadership"],
  ["gemini", "WS", "weaponSkill"],
  ["black-reach", "Nerve", "nerve"],
])("%s reads a test of %s as %s", async (id, typed, stat) => {
  const { entries, power } = await readerOf(id);
  expect(entries.accept(power, testing(typed))).toEqual(testing(stat));
});

test("a step inside a step is read too, and so is a modifier's statistic", async () => {
  const { entries, power } = await readerOf("dark-heresy");
  const steps = (stat, radius) => ({
    consequences: [{ do: "test", stat, fail: [{ do: "effect", radius, modifiers: [{ stat }] }] }],
  });
  expect(entries.accept(power, steps("WP", "@wb * 2 m"))).toEqual(steps("willpower", "@wb * 2"));
});

test("a test may name a skill that exists, and no other word", async () => {
  const { entries, power } = await readerOf("dark-heresy", { skills: () => ["Void Lore"] });
  expect(entries.accept(power, testing("void lore"))).toEqual(testing("void lore"));
  expect(entries.accept(power, testing("silent move"))).toEqual(testing("silent-move"));
  expect(refusalOf(() => entries.accept(power, testing("Wilpower")))).toMatch(
    /: “Wilpower” is not a characteristic or a skill\. For a skill of your own, create it first\.$/,
  );
});

test.each([
  ["dark-heresy", { range: "30 m" }, { range: "30" }],
  ["dark-heresy", { range: "2km" }, { range: "2000" }],
  ["imperium", { duration: "5 m" }, { duration: "5 m" }],
  ["advanced-psychic", { range: '12"' }, { range: 12 }],
  ["gemini", { rangeInches: "18 inches" }, { rangeInches: 18 }],
  ["black-reach", { range: "6" }, { range: 6 }],
])("%s takes only its own unit, and only off a distance: %j", async (id, typed, stored) => {
  const { entries, power } = await readerOf(id);
  expect(entries.accept(power, typed)).toEqual(stored);
});

test.each([
  ["dark-heresy", "30 ft"],
  ["advanced-psychic", "30 m"],
])("%s refuses a range of %s from a macro", async (id, range) => {
  const { entries, power } = await readerOf(id);
  expect(refusalOf(() => entries.accept(power, { range }))).toBe(
    `Range: “${range}” is not a distance in this ruleset’s unit.`,
  );
});

test("every shipped basic skill can be tested by a subject who lacks it, at half its characteristic", async () => {
  const skills = (await loadPacks()).flatMap(({ documents }) => documents).filter(({ type }) => type === "dhSkill");
  const { actor: shape } = await readerOf("dark-heresy");
  const basic = skills.filter(({ system }) => !system.advanced);
  const halves = basic.map(({ name, system: { characteristic } }) => {
    const system = defaults(shape);
    system.characteristics[characteristic] = 47;
    return targetOf({ system, items: [], effects: [], statuses: [] }, { stat: name, terms: [], tags: [] }).value;
  });
  expect(new Set(halves)).toEqual(new Set([23]));
});

describe.each(RULESETS.map(({ id }) => id))("%s", (id) => {
  const wounds = (value, max) => ({ wounds: { value, max } });

  test("a test that nobody could take is refused, unless it is stored already", async () => {
    const { entries, power } = await readerOf(id);
    expect(refusalOf(() => entries.accept(power, testing("Luck")))).toContain("“Luck” cannot be tested.");
    expect(entries.accept(power, testing("Luck"), { ...defaults(power), ...testing("Luck") })).toEqual(testing("Luck"));
  });

  test("Wounds cannot pass their maximum, and full Wounds follow it", async () => {
    const { entries, actor } = await readerOf(id);
    const change = (given, before) =>
      entries.accept(actor, { wounds: given }, before && { ...defaults(actor), ...before });
    expect(refusalOf(() => change({ value: 99 }, wounds(14, 14)))).toBe("Wounds: 99 is more than the maximum of 14.");
    expect(change({ max: 14 }, wounds(10, 10))).toEqual(wounds(14, 14));
    expect(change({ max: 14 }, wounds(7, 10))).toEqual(wounds(7, 14));
    expect(change({ max: 5 }, wounds(7, 10))).toEqual(wounds(5, 5));
    expect(change({ value: 10, max: 14 }, wounds(10, 10))).toEqual(wounds(10, 14));
    expect([change({ max: 14 }), change({ value: 20 })]).toEqual([wounds(14, 14), wounds(20, 20)]);
    expect(entries.accept(actor, { notes: "x" }, { ...defaults(actor), ...wounds(99, 14) })).toEqual({ notes: "x" });
  });

  test("a form holds Wounds above the maximum until the maximum is raised", async () => {
    const { entries, actor: shape, rules } = await readerOf(id);
    const stored = { ...defaults(shape), ...wounds(10, 10) };
    const write = (changes) => Object.assign(stored, changes);
    const draft = new Draft({ shape, vocabulary: rules, entries, read: () => stored, write });
    await draft.set("wounds.max", 14);
    await draft.set("wounds.value", 99);
    expect(stored.wounds).toEqual({ value: 14, max: 14 });
    expect(draft.view.problems.map(({ path, text }) => [path, words(text)])).toEqual([
      ["wounds.value", "99 is more than the maximum of 14."],
    ]);
    await draft.set("wounds.max", 100);
    expect(stored.wounds).toEqual({ value: 99, max: 100 });
  });

  test("an actor has one power of a name", async () => {
    const { rules, ruleset } = await readerOf(id);
    const item = (itemId, name) => ({ id: itemId, name, type: ruleset.power });
    const actor = { name: "Ada", items: [item("a", "Fire Bolt")] };
    expect(refusalOf(() => checkSingle(rules, actor, item("", "fire bolt")))).toBe("Ada already has fire bolt.");
    expect(refusalOf(() => checkSingle(rules, actor, item("a", "Fire bolt")))).toBeUndefined();
  });
});

test("a spreadsheet's steps are read as a form's are", async () => {
  const context = await contextOf("dark-heresy");
  const file = (stat) => `Name\tRange\tconsequences\nDread\t30 m\t${JSON.stringify(testing(stat).consequences)}`;
  expect(sourcesOf(readPowers(file("WP"), context))).toMatchObject([
    { system: { range: "30", ...testing("willpower") } },
  ]);
  expect(said(readPowers(file("Luck"), context).problems)).toEqual([
    [2, "consequences", expect.stringContaining("“Luck” cannot be tested.")],
  ]);
});

test("an imported character has each power once, and no more Fate than its maximum", async () => {
  const context = await contextOf("dark-heresy");
  const power = { name: "Omen", type: "psychicPower", system: {} };
  const file = {
    ...EXPORTS.flat,
    system: { ...EXPORTS.flat.system, fate: { value: 9, max: 2 } },
    items: [power, power],
  };
  const options = { reader: await context.ruleset.characterReader(), library: libraryWith([]), answers: {} };
  const reading = done(readCharacter(JSON.stringify(file), context, options));
  const [{ system, items }] = sourcesOf(reading);
  expect([system.fate, items.filter(({ name }) => name === "Omen").length]).toEqual([{ value: 2, max: 2 }, 1]);
  expect(reading.leftOut.map(({ text }) => words(text))).toContain(
    "Omen: The file has it twice, and the first is kept.",
  );
});
