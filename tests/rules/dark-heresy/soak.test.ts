import { describe, expect, test } from "vitest";
import { dealtBy, soakOf } from "../../../module/rules/dark-heresy/harm/soak.ts";
import { acolytes, english, enact, harm, move, refusalOf, statuses, termsOf } from "./support.ts";

const blow = (given = {}) => ({
  ...{ amount: 20, penetration: 0, type: "impact", ignoresArmour: false, ignoresToughness: false, primitive: false },
  ...given,
});
const suit = (body, given = {}) => ({ type: "dhArmour", name: "Suit", system: { armour: { body }, ...given } });

/** What a foe with Toughness Bonus 3 and these items takes of 20 damage. */
async function taken(items, given = {}) {
  const table = await acolytes();
  for (const item of items) table.give("foe", item);
  return soakOf(table.actor("foe"), blow(given));
}

describe("armour and traits", () => {
  test.each([
    ["Primitive armour is halved and rounded up", [suit(3, { primitive: true })], {}, 15],
    ["Primitive armour is whole against a Primitive weapon", [suit(3, { primitive: true })], { primitive: true }, 14],
    ["other armour doubles against one, before Penetration", [suit(4)], { primitive: true, penetration: 3 }, 12],
    ["only the best piece counts", [suit(4), suit(2)], {}, 13],
    ["flak is 5 at the edge of a Blast", [suit(3, { flak: true })], { blastEdge: true }, 12],
    ["flak is itself at the centre", [suit(3, { flak: true })], {}, 14],
    ["flak adds nothing where it is not worn", [suit(3, { flak: true })], { blastEdge: true, location: "head" }, 17],
    ["Scatter doubles armour from afar", [suit(4)], { armourDoubled: true }, 9],
    ["Unnatural Toughness doubles the bonus", ["unnatural-toughness"], {}, 14],
    ["a second copy triples it", ["unnatural-toughness", "unnatural-toughness"], {}, 11],
    ["Daemonic doubles it", ["daemonic"], {}, 14],
    ["Daemonic and Unnatural Toughness triple it", ["daemonic", "unnatural-toughness"], {}, 11],
    ...["force", "holy", "psychic", "daemonic"].map((nature) => [
      `Daemonic is no help against ${nature} harm`,
      ["daemonic", "unnatural-toughness"],
      { natures: [nature] },
      14,
    ]),
    ["Daemonic takes no poison", ["daemonic"], { natures: ["poison"], ignoresToughness: true }, 0],
    ["Incorporeal takes nothing from a bullet", ["incorporeal"], {}, 0],
    ...["psychic", "force", "warp", "incorporeal"].map((nature) => [
      `Incorporeal is hurt by ${nature} harm`,
      ["incorporeal"],
      { natures: [nature] },
      17,
    ]),
    ["the incorporeal cannot touch the solid", [], { natures: ["incorporeal"] }, 0],
    ...[1, 2, 3, 4, 5].flatMap((points) => [
      [`Machine (${points}) is armour`, [`machine-${points}`], { location: "leftLeg" }, 17 - points],
      [
        `Machine (${points}) counts against fire`,
        [`machine-${points}`],
        { ignoresArmour: true, natures: ["fire"] },
        17 - points,
      ],
      [`Natural Armour (${points}) adds to a suit`, [`natural-armour-${points}`, suit(4)], {}, 13 - points],
    ]),
    ["Machine does not count against a fall", ["machine-3"], { ignoresArmour: true }, 17],
    ["Machine feels no cold", ["machine-1"], { natures: ["cold"] }, 0],
    ["Armour Plating adds 2", ["armour-plating"], { location: "head" }, 15],
    ["the warp passes through armour and hide", [suit(6), "natural-armour-2"], { natures: ["warp"] }, 17],
    ["but not through warded armour", [suit(6, { warded: true })], { natures: ["warp"] }, 11],
  ])("%s", async (_, items, given, expected) => expect(await taken(items, given)).toBe(expected));

  test("Warp Weapon makes melee hits ignore armour, but not a field", async () => {
    const table = await acolytes({ items: ["warp-weapon"] });
    table.give("foe", suit(6));
    const field = { do: "effect", modifiers: [{ stat: "armour", value: 2 }] };
    await enact(table, [{ do: "targets", then: [field] }], { targets: ["foe"] });
    const through = (melee) => soakOf(table.actor("foe"), dealtBy(table.actor("psyker"), blow({ melee })));
    expect([through(true), through(false)]).toEqual([15, 9]);
  });

  test("a power's damage is psychic", async () => {
    const table = await acolytes();
    table.give("foe", "daemonic");
    await enact(table, [{ do: "targets", then: [{ do: "damage", amount: "10" }] }], { targets: ["foe"] });
    expect(harm(table, "foe")).toBe(7);
  });
});

describe("cover", () => {
  const shot = { stoppedByCover: true };
  const coverRow = (table) =>
    table
      .sheet("foe")
      .tabs.flatMap(({ panels }) => panels)
      .find(({ title }) => english(title) === "Cover").rows?.[0];

  async function covered(options) {
    const table = await acolytes();
    await table.perform("foe", "takeCover", options);
    return table;
  }

  /** A roll of 4 hits the body. */
  const fire = (table, damage) =>
    enact(table, [{ do: "targets", then: [{ do: "shoot", damage: String(damage) }] }], {
      targets: ["foe"],
      d100: [4, 100],
    });

  test.each([
    ["lightWood", 33],
    ["sandbags", 29],
    ["barricade", 25],
    ["stoneWall", 21],
    ["plasteel", 5],
  ])("%s leaves %i of 40", async (coverPreset, left) => {
    const table = await covered({ coverPreset });
    expect(soakOf(table.actor("foe"), blow({ ...shot, amount: 40 }))).toBe(left);
  });

  test("it counts at the locations that it hides, against shots, less Penetration", async () => {
    const table = await covered({ coverPoints: 6, coverHides: "legsOnly" });
    const left = (given) => soakOf(table.actor("foe"), blow({ location: "leftLeg", ...given }));
    expect([left(shot), left({ ...shot, penetration: 4 })]).toEqual([11, 15]);
    expect([left({ ...shot, location: "body" }), left({ ...shot, melee: true }), left({})]).toEqual([17, 17, 17]);
  });

  test("a hit that exceeds it takes 1 from it, which undo gives back", async () => {
    const table = await covered({});
    await fire(table, 8);
    expect(coverRow(table).figures[0].value).toBe(8);
    const before = structuredClone(table.actor("foe").system);
    const card = await fire(table, 13);
    expect(termsOf(table.lines(card, "roll").at(-1))).toMatchObject({ "Cover: Sandbags": -8 });
    expect([harm(table, "foe"), coverRow(table).figures[0].value]).toEqual([2, 7]);
    await table.undo(card);
    expect(table.actor("foe").system).toEqual(before);
  });

  test("its last point ends it", async () => {
    const table = await covered({ coverPoints: 1 });
    await fire(table, 5);
    expect([harm(table, "foe"), statuses(table, "foe")]).toEqual([1, []]);
  });

  test("new cover replaces the old, and one button leaves it", async () => {
    const table = await covered({});
    await table.perform("foe", "takeCover", { coverPreset: "lightWood" });
    const { name, tags, buttons } = coverRow(table);
    expect([name, ...tags].map(english).join().toLowerCase()).toBe("light wood,body,right leg,left leg");
    await table.perform("foe", buttons[0].action);
    expect(table.actor("foe").effects).toEqual([]);
    expect(await refusalOf(table.perform("foe", "leaveCover"))).toBe("foe is not in cover.");
  });

  test("the bare condition counts as sandbags", async () => {
    const table = await acolytes();
    await table.perform("foe", "condition", { status: "inCover" });
    await fire(table, 13);
    expect([harm(table, "foe"), coverRow(table).figures[0].value]).toEqual([2, 7]);
  });

  test("the bare condition ends when the token goes more than 1 m, and other conditions go with it", async () => {
    const table = await acolytes();
    for (const status of ["inCover", "prone"]) await table.perform("foe", "condition", { status });
    move(table, "foe", 3);
    expect(statuses(table, "foe")).toEqual(["inCover", "prone"]);
    move(table, "foe", 4);
    await table.sweep();
    move(table, "foe", 2);
    expect(statuses(table, "foe")).toEqual(["prone"]);
  });
});
