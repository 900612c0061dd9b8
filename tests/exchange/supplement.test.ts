import { describe, expect, test } from "vitest";
import { loadPacks } from "../../scripts/packs/source.ts";
import { contextOf, documentsIn, libraryWith, readKind, said, sourcesOf, writeKind } from "./support.ts";

const context = await contextOf("dark-heresy");
const shipped = documentsIn(await loadPacks(), "dark-heresy", "Item");
const library = libraryWith(shipped);

/** One row, from its cells by their headers. */
function row(kind, cells, known = library) {
  const text = [
    ["Name", ...Object.keys(cells)],
    ["Probe", ...Object.values(cells)],
  ].map((line) => line.join("\t"));
  const reading = readKind(kind, text.join("\n"), context, { library: known });
  const [source] = sourcesOf(reading);
  return { ...source, problems: said(reading.problems), notes: said(reading.notes), leftOut: said(reading.leftOut) };
}
const CLEAN = { problems: [], notes: [], leftOut: [] };

describe("weapons", () => {
  test.each([
    [{ RoF: "S/3/10" }, { singleShot: true, semiAuto: 3, fullAuto: 10, weaponClass: "basicWeapon" }],
    [{ RoF: "– / – / 6" }, { singleShot: false, semiAuto: 0, fullAuto: 6 }],
    [
      { Class: "Pistol", Dam: "1d10+3 E" },
      { damage: "1d10+3", type: "energy", solidShot: false },
    ],
    [
      { Class: "Basic", Damage: "2d10X", Pen: "4" },
      { damage: "2d10", type: "explosive", penetration: "4", solidShot: true },
    ],
    [
      { Class: "Melee", Damage: "1d10+2† R" },
      { damage: "1d10+2 + @sb", type: "rending" },
    ],
    [
      { Class: "Melee", Damage: "1d10+SB Impact" },
      { damage: "1d10 + @sb", type: "impact" },
    ],
    [
      { Range: "—", Damage: "1d5 I" },
      { damage: "1d5 + @sb", weaponClass: "meleeWeapon" },
    ],
    [
      { Class: "Melee, Thrown", Range: "3m" },
      { weaponClass: "meleeWeapon", throwable: true, range: 3 },
    ],
    [
      { Class: "Thrown", Damage: "1d5 R", Clip: "1" },
      { damage: "1d5 + @sb", clip: { max: 0 } },
    ],
    [
      { Class: "Thrown", Damage: "2d10 X", Range: "SBx3" },
      { damage: "2d10", range: 0, rangePerStrength: 3 },
    ],
    [{ Damage: "as grenade" }, { damage: "0", firesGrenades: true }],
    [
      { Clip: "24", Rld: "2 Full" },
      { clip: { value: 24, max: 24 }, reloadTime: 2 },
    ],
    [{ Reload: "Half" }, { reloadTime: 0.5 }],
    [{ Special: "Blast (4), Tearing, Unwieldy" }, { blast: 4, tearing: true, parry: null, primitive: false }],
    [{ Qualities: "power field; balanced; Sanctified" }, { powerField: true, parry: 10, natures: ["holy"] }],
    [
      { Wt: "1.5kg", Cost: "1,250" },
      { weight: 1.5, cost: 1250 },
    ],
    [
      { Weight: "250 g", Type: "SP" },
      { weight: 0.25, group: "solidProjectile" },
    ],
  ])("%j", (cells, system) => {
    expect(row("weapons", cells)).toMatchObject({ type: "dhWeapon", system, ...CLEAN });
  });

  test("a quality that has no rule is kept as words, and damage without a class is pointed out", () => {
    expect(row("weapons", { Damage: "1d10 R", Special: "Razor Sharp, Toxic (2)" })).toMatchObject({
      system: { damage: "1d10", toxic: true, description: "<p>Special: Razor Sharp, Toxic (2)</p>" },
      notes: [
        [2, "Special", expect.stringContaining("kept as words")],
        [2, "Damage", expect.stringContaining("With no Class")],
      ],
    });
  });

  test.each([
    ["RoF", "03/10/2027", "not a rate of fire"],
    ["Damage", "1d10+3 Q", "not damage"],
    ["Reload", "2 ages", "not a time to reload"],
    ["Weight", "1.500 kg", "thousands or a decimal"],
    ["Class", "Sidearm", "not one of these"],
  ])("%s of %s is a problem", (header, cell, message) => {
    expect(row("weapons", { [header]: cell }).problems).toEqual([[2, header, expect.stringContaining(message)]]);
  });
});

describe("armour", () => {
  const points = (head, arms, body, legs) => ({
    head,
    body,
    rightArm: arms,
    leftArm: arms,
    rightLeg: legs,
    leftLeg: legs,
  });

  test.each([
    [{ "Location(s) Covered": "Arms, Body, Legs", AP: "3" }, { armour: points(0, 3, 3, 3) }],
    [
      { Locations: "All", AP: "5", Special: "Primitive" },
      { armour: points(5, 5, 5, 5), primitive: true },
    ],
    [{ AP: "Head 2, Arms and Body 4" }, { armour: points(2, 4, 4, 0) }],
    [{ Special: "Flak; Strength +20" }, { flak: true, modifiers: [{ stat: "strength", value: 20 }] }],
  ])("%j", (cells, system) => {
    expect(row("armour", cells)).toMatchObject({ type: "dhArmour", system, ...CLEAN });
  });

  test("points need locations, and locations need points", () => {
    expect(row("armour", { AP: "3" }).problems).toEqual([[2, "AP", expect.stringContaining("what it covers")]]);
    expect(row("armour", { Locations: "Body" }).problems).toEqual([
      [2, "Locations", expect.stringContaining("no armour points")],
    ]);
  });

  test.each(["weapons", "armour"])("one sheet of %s may hold both", (kind) => {
    const text = "name,class,damage,locations,armour_points\nPike,melee,1d10,,\nApron,armour,,body,1";
    const reading = readKind(kind, text, context);
    expect([reading.problems, reading.notes, reading.leftOut]).toEqual([[], [], []]);
    expect(sourcesOf(reading)).toMatchObject([
      { type: "dhWeapon", system: { damage: "1d10 + @sb" } },
      { type: "dhArmour", system: { armour: points(0, 0, 1, 0) } },
    ]);
  });
});

test("talents and traits take modifiers in words", () => {
  expect(
    row("talents", { Modifiers: "Dodge +10, −5 WP", Benefit: "Nimble.", Prerequisites: "Ag 30" }).system,
  ).toMatchObject({
    modifiers: [
      { stat: "dodge", value: 10 },
      { stat: "willpower", value: -5 },
    ],
    description: "<p>Nimble.</p><p>Prerequisites: Ag 30</p>",
  });
  expect(row("traits", { Category: "Mutation" })).toMatchObject({ type: "dhTrait", system: { category: "mutation" } });
});

describe("adversaries", () => {
  const itemsOf = (cells, known?) =>
    row("adversaries", cells, known).items.map(({ name, system }) => ({ name, ...system }));

  test("a profile is read by its abbreviations", () => {
    const cells = { WS: "35", BS: "–", S: "(8) 42", T: "40", Int: "18", Wounds: "14", Description: "It waits." };
    expect(row("adversaries", cells)).toMatchObject({
      ...{ type: "dhCharacter", ...CLEAN },
      system: {
        characteristics: { weaponSkill: 35, ballisticSkill: 0, strength: 42, toughness: 40, intelligence: 18 },
        ...{ wounds: { value: 14, max: 14 }, notes: "<p>It waits.</p>" },
      },
    });
  });

  test("skills are matched, with their training and specialities", () => {
    expect(itemsOf({ Skills: "dodge +10, Awareness (Per), Common Lore (War, Tides) (Int) +20." })).toMatchObject([
      { name: "Dodge", training: "trained10", characteristic: "agility" },
      { name: "Awareness", training: "trained" },
      { name: "Common Lore (War)", training: "trained20" },
      { name: "Common Lore (Tides)", training: "trained20", identifier: "common-lore-tides", advanced: true },
    ]);
  });

  test("talents and traits are matched, with their levels", () => {
    const Traits = "Fear 2, Unnatural Strength (x2), Unnatural Toughness (×3), Daemonic (TB 8)";
    expect(itemsOf({ Talents: "Pistol Training (Las, SP)", Traits })).toMatchObject([
      { name: "Pistol Training (Las)" },
      { name: "Pistol Training (Solid Projectile)" },
      { name: "Fear (2)", ...library("dhTrait", "fear-2").system },
      { modifiers: [{ stat: "unnaturalStrength", value: 1 }] },
      { modifiers: [{ stat: "unnaturalToughness", value: 2 }] },
      { identifier: "daemonic" },
    ]);
  });

  test("a trait may be spelt another way, or go past the shipped levels", () => {
    const { items, notes } = row("adversaries", { Traits: "Natural Armor 2, Warp Weapons, Natural Armour (8)" });
    expect([items.map(({ name }) => name), notes]).toEqual([
      ["Natural Armour (2)", "Warp Weapon", "Natural Armour (8)"],
      [],
    ]);
    expect(items[2].system).toMatchObject({ modifiers: [{ stat: "armour", value: 8 }], description: "" });
  });

  test.each([
    [{ Talents: "Psy Rating 3, Hardy" }, 3],
    [{ Talents: `${"Hardy, ".repeat(80)}Psy Rating (2)` }, 2],
    [{ Talents: "Psy Rating 3, Hardy", PR: "4" }, 4],
  ])("a Psy Rating among the talents is the figure, unless that has a column (%#)", (cells, psyRating) => {
    const actor = row("adversaries", cells);
    expect(actor).toMatchObject({ system: { psyRating }, ...CLEAN });
    expect(new Set(actor.items.map(({ name }) => name))).toEqual(new Set(["Hardy"]));
  });

  test("the Wounds that are given include Sound Constitution", () => {
    const { system, items } = row("adversaries", { Wounds: "12", Talents: "Sound Constitution (x2)" });
    expect([items.length, system.wounds.max, system.extraWounds]).toEqual([2, 12, [{ id: "maxWounds", count: 2 }]]);
  });

  test("weapons and armour are matched, counted, or made from their figures", () => {
    const Weapons =
      "Lasgun, 2 frag grenades, Bile Gland (20m; S/2/–; 1d10+4 E; Pen 2; Blast (3)), Claws (1d10+4 R; Tearing)";
    expect(itemsOf({ Weapons, Armour: "Flak Vest, Hide (All 2)" })).toMatchObject([
      { name: "Lasgun", damage: "1d10 + 3", range: 100, semiAuto: 3 },
      { name: "Frag Grenade", quantity: 2, blast: 4 },
      {
        name: "Bile Gland",
        weaponClass: "basicWeapon",
        range: 20,
        semiAuto: 2,
        damage: "1d10+4",
        penetration: "2",
        blast: 3,
      },
      { name: "Claws", weaponClass: "meleeWeapon", damage: "1d10+4", type: "rending", tearing: true },
      library("dhArmour", "Flak Vest").system,
      { name: "Hide", armour: { head: 2, leftLeg: 2 } },
    ]);
  });

  test("the world's item wins over the compendium's", () => {
    const lasgun = library("dhWeapon", "Lasgun");
    const mine = { ...lasgun, system: { ...lasgun.system, range: 7 } };
    expect(itemsOf({ Weapons: "Lasgun" }, libraryWith([...shipped, mine]))).toMatchObject([{ range: 7 }]);
  });

  test("an unknown name is kept and noted", () => {
    expect(row("adversaries", { Traits: "Smells of Ozone" })).toMatchObject({
      items: [{ name: "Smells of Ozone", type: "dhTrait" }],
      notes: [[2, "Traits", expect.stringMatching(/^Smells of Ozone: Neither the world nor the compendium/)]],
    });
  });

  test("an export names what is shipped", () => {
    const actor = row("adversaries", { Skills: "Dodge +10, Awareness", Weapons: "Frag Grenade x2" });
    expect(writeKind("adversaries", [actor], context, library)).toContain(
      '"Dodge +10, Awareness",,,"Frag Grenade x2",,,,,',
    );
  });
});
