import { describe, expect, test } from "vitest";
import { walk } from "../../../module/rules/core/card/lines.ts";
import { EXPECTED, EYE_LOST } from "./criticals-expected.ts";
import { hurt, rowsOf, victim } from "./injury-support.ts";
import { english, statuses, system } from "./support.ts";

const weapon = (identifier, system) => ({ type: "dhWeapon", name: identifier, system: { identifier, ...system } });
const worn = (identifier, armour) => ({ type: "dhArmour", name: identifier, system: { identifier, armour } });
const PISTOL = weapon("pistol", {
  weaponClass: "pistol",
  damage: "1d10 + 2",
  type: "energy",
  clip: { value: 9, max: 9 },
});
const GRENADE = weapon("grenade", { weaponClass: "thrownWeapon", type: "explosive", blast: 1, quantity: 2 });
const RIFLE = weapon("rifle", { weaponClass: "basicWeapon", equipped: false, clip: { value: 5, max: 5 } });
const ARMOUR = [worn("helmet", { head: 2 }), worn("vest", { body: 4 })];
const FRIENDS = [1, 2, 3, 4, 5, 8, 9];

const always = (face) => Array(40).fill(face);
const kit = (table, id) => table.actor("victim").items.find((item) => item.id === id)?.system;

async function suffer(where, level, { lucky = true, items = [PISTOL, GRENADE, RIFLE], ...dice } = {}) {
  const [type, location] = where.split(" ");
  const table = await victim({}, { items: [...items, ...(lucky ? ARMOUR : [])] });
  for (const metres of FRIENDS) table.add(`${metres}`, { wounds: { value: 99, max: 99 } }, { at: [metres, 0] });
  table.script({ d5: always(3), d10: always(4), d100: always(lucky ? 1 : 99), ...dice });
  const before = table.snapshot();
  const card = await table.resolve(await hurt(table, { amount: 10 + level, type, location }));
  return { table, card, before };
}

function effectText({ name, statuses, modifiers, ends, offer }) {
  if (offer) return "button";
  const parts = [
    ...statuses,
    ...modifiers.map(({ stat, mode, value }) => `${stat} ${mode === "times" ? "×" : ""}${value}`),
  ];
  const lasts = ends && (ends.time < 3600 ? `${ends.time / 5}r` : `${ends.time / 3600}h`);
  return [...(parts.length ? parts : [english(name)]), ...(lasts ? [lasts] : [])].join(" ");
}

function lossesOf(table) {
  const [pistol, helmet, vest] = ["pistol", "helmet", "vest"].map((id) => kit(table, id));
  return Object.entries({
    drops: !pistol.equipped,
    "pistol destroyed": pistol.destroyed,
    "one shot": pistol.clip.value === 8,
    "no ammunition": !kit(table, "rifle").clip.value,
    "no grenades": !kit(table, "grenade").quantity,
    "grenade dropped": !kit(table, "grenade").equipped,
    "helmet off": helmet && !helmet.equipped,
    [`vest ${vest?.armour.body}`]: vest && vest.armour.body !== 4,
  }).flatMap(([loss, holds]) => (holds ? loss : []));
}

/** Each thing that befell a friend, and the distances at which it did. */
function aroundOf(table, card) {
  const reached = new Map();
  for (const metres of FRIENDS) {
    const sections = table.lines(card, "section").filter(({ heading }) => heading.actor === `${metres}`);
    const soaks = [...walk(sections)].filter(({ label }) => label?.key === "dh.harm.soaked");
    expect(99 - system(table, `${metres}`).wounds.value).toBe(soaks.reduce((sum, { total }) => sum + total, 0));
    const blows = soaks.flatMap(({ terms: [blow] }) => `${english(blow.label).toLowerCase()} ${blow.value}`);
    const befell = [...blows, ...table.actor(`${metres}`).effects.map(effectText)];
    for (const [index, what] of befell.entries()) {
      const key = `${what}|${befell.slice(0, index).filter((other) => other === what).length}`;
      reached.set(key, [...(reached.get(key) ?? []), metres]);
    }
  }
  return [...reached].map(([key, distances]) => {
    const [what] = key.split("|");
    if (kit(table, "pistol").clip.value === 8 && distances.length === 1) return `${what} to someone`;
    expect(distances).toEqual(FRIENDS.slice(0, distances.length));
    return `${what} to ${distances.at(-1)} m`;
  });
}

function resultsOf({ table, card }) {
  const {
    effects,
    system: { fatigue, characteristics },
  } = table.actor("victim");
  const moves = table.lines(card, "amount").filter(({ label }) => english(label).startsWith("Metres"));
  return [
    ...(fatigue ? [`fatigue ${fatigue}`] : []),
    ...effects.map(effectText),
    ...Object.entries(characteristics).flatMap(([name, value]) => (value === 40 ? [] : `${name} ${value}`)),
    ...moves.map(({ total }) => `moves ${total} m`),
    ...table.lines(card, "text").flatMap(({ text }) => (english(text).includes("free attack") ? "free attack" : [])),
    ...lossesOf(table),
    ...aroundOf(table, card),
  ].sort();
}

describe.each(Object.entries(EXPECTED))("%s", (where, rows) => {
  test.each(rows.map((row, index) => [index + 1, row]))("%i", async (level, row) => {
    for (const [nth, expected] of (Array.isArray(row) ? row : [row, row]).entries()) {
      const suffered = await suffer(where, level, { lucky: nth === 0 });
      const { table, card, before } = suffered;
      expect(resultsOf(suffered)).toEqual(expected.split("; ").filter(Boolean).sort());
      expect([system(table, "victim").critical, rowsOf(card).length, card.state]).toEqual([level, 1, "done"]);
      await table.undo(card);
      expect(table.snapshot()).toEqual(before);
    }
  });
});

test("there is an expectation for all 160 rows", () => {
  expect(Object.values(EXPECTED).map(({ length }) => length)).toEqual(Array(16).fill(10));
});

describe("what a row leaves to other dice, or for later", () => {
  const wounds = (table) => FRIENDS.map((metres) => 99 - system(table, `${metres}`).wounds.value);
  const press = async (table, request = {}) => {
    const { id } = table.actor("victim").effects.find(({ offer }) => offer);
    return table.resolve(await table.perform("victim", "takeUp", { effect: id, ...request }));
  };

  test.each([
    ["energy head", 10, "onFire"],
    ["explosive head", 8, "prone"],
    ["impact body", 10, "prone"],
    ["rending body", 4, "prone"],
    ["rending rightLeg", 10, "prone"],
  ])("%s %i has a button by which those who fail Agility become %s", async (where, level, status) => {
    const { table } = await suffer(where, level);
    await press(table.script({ d100: [31, 30] }), { targets: ["1", "2"] });
    expect([statuses(table, "1"), statuses(table, "2")]).toEqual([[status], []]);
  });

  test.each([
    [2, 4 + 3],
    [3, 8 + 3],
  ])("an obstacle adds 1d5 Fatigue to explosive body %i, once", async (level, fatigue) => {
    const { table, card } = await suffer("explosive body", level, { lucky: false });
    await table.answer(card, "victim", "takeUp");
    expect([system(table, "victim").fatigue, table.actor("victim").effects]).toEqual([fatigue, []]);
  });

  test("energy body 10 burns ammunition on 50, hurts those who fail to dodge, and sets off grenades a round later", async () => {
    const { table } = await suffer("energy body", 10, { d100: [50, 99, 1, 99] });
    expect(wounds(table)).toEqual([6, 0, 6, 0, 0, 0, 0]);
    await table.resolve(await table.wait(5));
    expect([kit(table, "grenade").quantity, wounds(table)[0]]).toEqual([0, 7]);
    expect(kit((await suffer("energy body", 10, { d100: [51] })).table, "rifle").clip.value).toBe(5);
  });

  test("nothing explodes on someone who carries nothing", async () => {
    const { table } = await suffer("explosive rightArm", 10, { items: [] });
    expect(wounds(table)).toEqual([0, 0, 0, 0, 0, 0, 0]);
  });

  test.each([
    ["energy body", 10],
    ["impact rightArm", 5],
    ["rending rightArm", 10],
  ])("%s %i neither rolls for nor mentions what its victim does not carry", async (where, level) => {
    const { table } = await suffer(where, level, { items: [] });
    const names = table.actor("victim").effects.map(({ name }) => english(name));
    expect([table.rolls.filter(({ sides }) => sides === 100), names.join()]).toEqual([
      [],
      expect.not.stringMatching(/Grenades/),
    ]);
  });

  test("the last grenade to go off at explosive arm 3 spares the weapon in the other hand", async () => {
    const last = { ...GRENADE, system: { ...GRENADE.system, quantity: 1 } };
    const { table } = await suffer("explosive rightArm", 3, { items: [last, PISTOL] });
    expect([kit(table, "grenade").quantity, kit(table, "pistol").destroyed]).toEqual([0, false]);
  });

  test("a grenade in the hand goes off at explosive arm 3, and hurts its holder too", async () => {
    const { table, card } = await suffer("explosive rightArm", 3, {
      items: [{ ...GRENADE, system: { ...GRENADE.system, damage: "35" } }],
    });
    // The victim's Toughness Bonus is 34 and the vest stops 4. The friend's bonus is 3.
    expect([rowsOf(card).length, wounds(table).slice(0, 2), kit(table, "grenade").quantity]).toEqual([1, [32, 0], 1]);
  });

  test("impact arm 10 deals 1d10 − 8 within 2 m", async () => {
    const { table, card } = await suffer("impact rightArm", 10, { d10: [10, 9] });
    expect(table.lines(card, "amount").map(({ total }) => total)).toEqual([2, 1]);
  });

  test("energy head 7 leaves a Fellowship of 10 alone", async () => {
    const table = await victim({ characteristics: { fellowship: 10 } });
    await hurt(table.script({ d10: [2, 2] }), { amount: 17, type: "energy", location: "head" });
    expect(system(table, "victim").characteristics.fellowship).toBe(10);
  });

  test.each([
    [3, ["bloodLoss", EYE_LOST, "fatigue 3"]],
    [7, ["bloodLoss", "fatigue 3", "fellowship 20"]],
    [8, ["bloodLoss", "fatigue 3", "fellowship 34"]],
  ])("rending head 6 on a %i", async (face, expected) => {
    expect(resultsOf(await suffer("rending head", 6, { d10: [face, 6] }))).toEqual(expected.sort());
  });

  test("impact body 7 kills on 20 in a turn of combat, and not one who lies still", async () => {
    const { table } = await suffer("impact body", 7);
    await table.startCombat("victim");
    await table.script({ d100: [21] }).nextTurn();
    await table.perform("victim", "condition", { status: "prone" });
    await table.script({ d100: [1] }).nextTurn();
    expect(statuses(table, "victim")).toEqual(["injured", "prone"]);
    await table.perform("victim", "condition", { status: "prone", active: false });
    await table.script({ d100: [20] }).nextTurn();
    expect(statuses(table, "victim")).toEqual(["injured", "dead"]);
  });

  test("rending body 7 deals 2d10 on 20 to one who lets go of the wound", async () => {
    const table = await victim();
    await table.answer(await hurt(table, { amount: 17, type: "rending" }), "victim", "1");
    await table.perform("victim", "condition", { status: "bloodLoss", active: false, override: true });
    await table.script({ d100: [21] }).wait(5);
    expect(system(table, "victim").critical).toBe(7);
    await table.script({ d100: [20], d10: [1, 1] }).wait(5);
    expect([system(table, "victim").critical, statuses(table, "victim")]).toEqual([9, ["injured", "dead"]]);
  });
});
