import { expect, test } from "vitest";
import { acolytes, afflict, english, harm, itemOf, move, refusalOf, targets, texts } from "../support.ts";
import { addFoe, warningsOf } from "./support.ts";

/** Three gunmen stand 20 m from the psyker, who is in no melee. The second shoots better, and the third is stronger. */
async function gunmen() {
  const table = await acolytes();
  move(table, "foe", 40);
  const actors = ["one", "two", "three"].map((name, y) => addFoe(table, name, [20, y], { items: ["autopistol"] }));
  table.actors.get("two").system.characteristics.ballisticSkill = 45;
  table.actors.get("three").system.characteristics.strength = 50;
  const request = (options) => ({ item: "autopistol", targets: ["psyker"], actors, ...options });
  return {
    table,
    clips: () => actors.map((name) => itemOf(table, name, "autopistol").clip.value),
    prompt: (options) => table.prompt("one", "attack", request(options)),
    attack: (dice, options) => table.script(dice).perform("one", "attack", request(options)),
  };
}

test("each rolls with its own skill and spends its own shots, on one card that one undo takes back", async () => {
  const { table, attack, clips } = await gunmen();
  const before = table.snapshot();
  const card = await attack({ d100: [4, 44, 44] });
  expect([targets(table, card), clips(), card.outcome.hits]).toEqual([[30, 45, 30], [17, 17, 17], 2]);
  await table.script({ d100: [99, 99], d10: [5, 6] }).resolve(card);
  expect([harm(table, "psyker"), table.cards.length]).toEqual([4 + 5, 1]);
  await table.undo(card);
  expect(table.snapshot()).toEqual(before);
});

test("each attacker's hits are led by its name, and one that is soaked says so", async () => {
  const { table, attack } = await gunmen();
  const card = await attack({ d100: [4, 4, 90] });
  await table.script({ d100: [99, 99], d10: [1, 6] }).resolve(card);
  const leads = table.lines(card, "text").filter(({ tone }) => tone === "lead");
  const soaks = table.lines(card, "roll").filter(({ label }) => label.key === "dh.harm.soaked");
  expect(leads.map(({ text }) => english(text))).toEqual(["Hit by one", "Hit by two"]);
  expect(soaks.map(({ notes }) => notes?.map(english))).toEqual([["No damage"], undefined]);
});

test("each hits with its own strength", async () => {
  const { table } = await gunmen();
  const request = { targets: ["psyker"], actors: ["three"], attackMode: "chargeAttack" };
  await table.resolve(await table.script({ d100: [90, 4, 99], d5: [5] }).perform("one", "innateAttack", request));
  expect(harm(table, "psyker")).toBe(5 - 3 + 5 - 3);
});

test("those who cannot attack are named, in the dialog and on the card", async () => {
  const { table, attack, prompt, clips } = await gunmen();
  await afflict(table, "one", "stunned");
  const options = { actors: ["two", "three", "foe"] };
  const reasons = [
    "one cannot attack. This character cannot act (Stunned).",
    "foe cannot attack. It carries no Autopistol.",
  ];
  expect(warningsOf(await prompt(options))).toEqual(reasons);
  const card = await attack({ d100: [90, 90] }, options);
  expect([texts(table, card), clips()]).toEqual([expect.arrayContaining(reasons), [18, 17, 17]]);
  expect(texts(table, table.seenBy("psyker", card))).toEqual(["Does not attack.", "Does not attack."]);
});

test("it is refused when nobody can attack, or when a target would be left out", async () => {
  const { table, attack } = await gunmen();
  const many = { actors: ["two"], targets: ["psyker", "friend", "foe"] };
  expect(await refusalOf(attack({}, many))).toMatch(/Nobody is left to attack friend/);
  for (const name of ["one", "two"]) itemOf(table, name, "autopistol").jammed = true;
  expect(await refusalOf(attack({}, { actors: ["two"] }))).toMatch(/one cannot attack.*jammed/);
});

test("the targets are shared out, nearest first", async () => {
  const { attack, prompt } = await gunmen();
  const options = { targets: ["friend", "psyker"] };
  const figures = (await prompt(options)).figures.slice(0, -1).map(({ label, value }) => [english(label), value]);
  expect(figures).toEqual([
    ["2 attackers at psyker", 30],
    ["two at friend", 45],
  ]);
  const { outcome, title } = await attack({ d100: [90, 90, 90] }, options);
  expect(english(title)).toMatch(/ × 3$/);
  expect(outcome.attacks.map(({ victim }) => victim)).toEqual(["psyker", "friend", "psyker"]);
});

test("a hidden attacker is not on a player's card, though its hit is", async () => {
  const { table, attack } = await gunmen();
  table.tokens.get("three").hidden = true;
  const card = await attack({ d100: [90, 90, 4] });
  const [victims, others] = ["psyker", "friend"].map((uuid) => table.seenBy(uuid, card));
  expect([table.lines(victims, "question").length, others.outcome.hits]).toEqual([1, 0]);
  expect(JSON.stringify([victims, others])).not.toContain("three");
});
