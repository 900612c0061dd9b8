import { expect } from "vitest";
import { walk } from "../../module/rules/core/card/lines.ts";
import { unlessRefused } from "./support.ts";

const COUNTERS = [
  "corruption",
  "insanity",
  "fatigue",
  "fate",
  "experience",
  "suppressed",
  "psychicPoints",
  "psiPoints",
];

const nameIn = (label) => label?.key?.replace("label.", "");

function figuresOf(system) {
  const counters = COUNTERS.map((name) => [name, system[name]?.value ?? system[name] ?? 0]);
  const wounds = system.wounds.value - (system.critical ?? 0);
  const psiMaximum = system.psiPoints?.max ?? 0;
  const lasting = {
    ...system.characteristics,
    willpower: (system.characteristics?.willpower ?? 0) - (system.lostWillpower ?? 0),
    fateMaximum: system.fate?.max ?? 0,
    psyRating: system.psyRating ?? 0,
  };
  return { wounds, psiMaximum, ...lasting, ...Object.fromEntries(counters) };
}

/** What a purchase of this name raises. */
function raisedBy({ key, args }, sign = 1) {
  if (key === "dh.career.advance.name") return [[nameIn(args.stat), sign * args.size]];
  return key === "dh.career.psy.name" ? [["psyRating", sign]] : [];
}

/** What a reader takes a line to do to the actor's figures. */
function movesIn({ key, args }) {
  if (key === "change.counter") {
    const [name, amount] = [nameIn(args.counter), Number(args.amount.replace("−", "-"))];
    return name === "lostWillpower" ? { willpower: -amount } : { [name]: amount };
  }
  if (key === "dh.harm.taken" || key === "wargame.wounded") return { wounds: -args.count };
  if (key === "dh.harm.healed" || key === "wargame.healed") return { wounds: args.count };
  if (key === "imperium.change.wounded") return { wounds: -args.lost };
  if (["spent", "spentHouse", "augmented"].some((name) => key === `gemini.change.${name}`))
    return { psiPoints: -args.count };
  if (key === "dh.injury.weakened") return { [nameIn(args.stat)]: -args.count };
  if (key === "dh.career.bought") return Object.fromEntries(raisedBy(args.name));
  if (key !== "dh.career.refund.done") return {};
  const moves = {};
  for (const [name, amount] of args.names.flatMap((each) => raisedBy(each, -1)))
    moves[name] = (moves[name] ?? 0) + amount;
  return moves;
}

/** These name a condition in words of their own. */
const IN_OTHER_WORDS = { "dh.cover.taken": "inCover" };
const AS_A_PART = { "dh.grapple.holds": "grappled", "dh.grapple.held": "grappled" };

const conditionsIn = (text) =>
  text.args?.what?.map((part) => AS_A_PART[part.key] ?? nameIn(part)) ?? [IN_OTHER_WORDS[text.key] ?? nameIn(text)];

export const changesOf = (card) => [...walk(card.lines)].filter(({ kind }) => kind === "change");

/** Compares two snapshots with the words of some change lines. It knows nothing of receipts. */
function expectAsTold(before, after, lines, statuses) {
  for (const [index, { uuid, system }] of after.entries()) {
    const earlier = before[index].system;
    const texts = lines.filter(({ actor, text }) => actor === uuid && text).map(({ text }) => text);
    // A new character's figures are all set at once, from the rolls on its card.
    if (texts.some(({ key }) => key === "dh.career.creation.made")) continue;
    const told = figuresOf(earlier);
    for (const [name, amount] of texts.flatMap((text) => Object.entries(movesIn(text)))) told[name] += amount;
    // Each unit here is one model.
    if (texts.some(({ key, args }) => key === "wargame.slain" && args.count)) told.wounds = 0;
    expect({ uuid, ...figuresOf(system) }).toEqual({ uuid, ...told });

    const missingFrom = (others) => (effect) => !others.some(({ id }) => id === effect.id);
    const begun = system.effects.filter(missingFrom(earlier.effects));
    const gained = begun.filter(({ root }) => !root).flatMap((effect) => effect.statuses);
    const named = texts.flatMap(conditionsIn).filter((name) => name in statuses);
    // Black Reach shows its markers as a condition of the same name.
    const counters = texts.map(({ args }) => nameIn(args?.counter));
    expect([...named, ...counters]).toEqual(expect.arrayContaining(gained));
    if (texts.some(({ key }) => key === "change.ends")) continue;
    expect(gained).toEqual(expect.arrayContaining(named));
    const renewed = ({ origin }) => counters.includes(origin) || begun.some((effect) => effect.origin === origin);
    expect(earlier.effects.filter(missingFrom(system.effects)).filter((effect) => !renewed(effect))).toEqual([]);
  }
}

const diceOf = ({ journal }) =>
  Object.entries(journal.entries).filter(([, entry]) => Array.isArray(entry) && typeof entry[0] === "number");
const worded = (lines) => lines.filter(({ text }) => text).map((line) => [line.actor, line.text]);

/** Runs a step of a card, and checks the actors against the lines that it marks as applied. */
export async function told(table, card, step) {
  const before = table.snapshot();
  const earlier = new Set(card ? changesOf(card).flatMap(({ key, applied }) => (applied ? key : [])) : []);
  const after = await unlessRefused(step());
  const landed = after ? changesOf(after).filter(({ key, applied }) => applied && !earlier.has(key)) : [];
  expectAsTold(before, table.snapshot(), landed, table.ruleset.statuses);
  return landed;
}

export async function apply(table, card) {
  const [before, dice] = [table.snapshot(), diceOf(card)];
  const shown = changesOf(card).filter(({ applied }) => !applied);
  const landed = await told(table, card, () => table.apply(card));
  expect(diceOf(card)).toEqual(expect.arrayContaining(dice));
  if (!card.redrawn) return expect(worded(landed)).toEqual(worded(shown));
  expect(table.snapshot()).toEqual(before);
  // Nothing has changed since it was redrawn, so this click must land.
  const redrawn = changesOf(card).filter(({ applied }) => !applied);
  expect(worded(await told(table, card, () => table.apply(card)))).toEqual(worded(redrawn));
}
