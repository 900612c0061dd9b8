import { expect } from "vitest";
import { walk } from "../../module/rules/core/card/lines.ts";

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
  return { wounds, psiMaximum, willpower: -(system.lostWillpower ?? 0), ...Object.fromEntries(counters) };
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
  return {};
}

const conditionsIn = (text) => (text.args?.what ?? [text]).map(nameIn);

export const changesOf = (card) => [...walk(card.lines)].filter(({ kind }) => kind === "change");

/** Compares two snapshots with the words of some change lines. It knows nothing of receipts. */
export function expectAsTold(before, after, lines, statuses) {
  for (const [index, { uuid, system }] of after.entries()) {
    const earlier = before[index].system;
    const texts = lines.filter(({ actor, text }) => actor === uuid && text).map(({ text }) => text);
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
