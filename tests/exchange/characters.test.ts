import fc from "fast-check";
import { expect, test } from "vitest";
import { readCharacter } from "../../module/exchange/formats/characters.ts";
import { inspect } from "../../module/rules/core/parse.ts";
import { replacementOf } from "../../module/exchange/formats/replacing.ts";
import { FRENCH_POWERS } from "../../module/rules/dark-heresy/foreign/french.ts";
import { loadPacks } from "../../scripts/packs/source.ts";
import { contextOf, done, EXPORTS, libraryWith, refusalOf, sourcesOf, words } from "./support.ts";

const context = await contextOf("dark-heresy", (html) => html.replace(/<script>.*<\/script>/, ""));
const reader = await context.ruleset.characterReader();
const compendium = (await loadPacks())
  .filter(({ ruleset, type }) => ruleset === "dark-heresy" && type === "Item")
  .flatMap(({ documents }) => documents);

const library = libraryWith(compendium);

const readText = (text, answers = {}) => done(readCharacter(text, context, { reader, library, answers }));
const read = (actor, answers?) => readText(JSON.stringify(actor), answers);
const actorOf = (reading) => sourcesOf(reading)[0];
const itemOf = (reading, name) => actorOf(reading).items.find((item) => item.name === name).system;
const shipped = (identifier) => compendium.find(({ system }) => system.identifier === identifier).system;
const texts = (remarks) => remarks.map(({ text }) => words(text));

test("dark-heresy adds advances, and counts the Wounds that are lost", () => {
  const reading = read(EXPORTS.flat);
  expect(reading.problems).toEqual([]);
  expect(actorOf(reading)).not.toHaveProperty("img");
  expect(actorOf(reading)).toMatchObject({
    name: "Ysolde Marr",
    type: "dhCharacter",
    system: {
      characteristics: { willpower: 48, agility: 31 },
      wounds: { value: 9, max: 12 },
      fate: { value: 1, max: 2 },
      ...{ psyRating: 2, corruption: 4, insanity: 7, fatigue: 1, notes: "<p>Hears bells.</p>" },
    },
  });
  expect(itemOf(reading, "Psyniscience").training).toBe("trained10");
  expect(itemOf(reading, "Sleight of Hand")).toMatchObject({ training: "trained20", characteristic: "agility" });
  expect(itemOf(reading, "Old Plate").armour).toMatchObject({ body: 4, head: 0 });
  expect(actorOf(reading).items.map(({ name }) => name)).not.toContain("Dodge");
  expect(texts(reading.leftOut)).toEqual([
    "Odd Gun: The compendium has nothing of this name.",
    "Psyker: Psykana has no item of this kind.",
  ]);
});

test("dark-heresy-2nd counts advances in fives, and the Wounds that are left", () => {
  const reading = read(EXPORTS.stepped);
  expect(actorOf(reading).system).toMatchObject({ characteristics: { willpower: 45 }, wounds: { value: 3, max: 12 } });
  expect(actorOf(reading).items.map(({ system }) => system.identifier)).toEqual([
    "deja-vu",
    "ripper",
    "censer-gun",
    "psyniscience",
  ]);
  expect(itemOf(reading, "Psyniscience").training).toBe("trained");
});

test("dark-heresy-v1 is read in French, and keeps its own thresholds", () => {
  const reading = read(EXPORTS.french);
  expect(reading.questions).toEqual([]);
  expect(actorOf(reading).system).toMatchObject({
    characteristics: { willpower: 52, weaponSkill: 28 },
    ...{ psyRating: 1, corruption: 5, wounds: { value: 11, max: 11 } },
  });
  expect(itemOf(reading, "Guérison (DH)")).toEqual({ ...shipped("healer"), threshold: 6 });
  expect(itemOf(reading, "Brume")).toMatchObject({
    ...{ discipline: "telepathy", threshold: 12, focusTime: "fullAction", sustainable: true, range: "1000" },
  });
  expect(texts(reading.notes)).toEqual([
    expect.stringContaining("Wounds as 3 of 11"),
    "Dodge had a bonus of 5, which is not carried over.",
    "Guérison (DH): Threshold stays at 6; the compendium has 7.",
    expect.stringMatching(/^Brume: .* not automated/),
  ]);
  expect(actorOf(reading).system.thrones).toBe(40);
});

test("dark-heresy-v1's armour and basic skills carry over", () => {
  const reading = read(EXPORTS.french);
  expect(itemOf(reading, "Gilet").armour).toMatchObject({ head: 0, body: 3, rightArm: 2, leftArm: 0 });
  expect(itemOf(reading, "Dodge")).toEqual({ ...shipped("dodge"), training: "trained10" });
  expect(itemOf(reading, "Swim")).toMatchObject({ training: "trained", characteristic: "strength" });
  expect(actorOf(reading).items.map(({ name }) => name)).not.toContain("Gamble");
});

test("a weapon keeps its own figures, even under a name that the compendium has", () => {
  const reading = read(EXPORTS.flat);
  expect({ ...itemOf(reading, "Laspistol"), reloadProgress: 0 }).toEqual(shipped("laspistol"));
  expect(itemOf(reading, "Lasgun")).toMatchObject({
    ...{ weaponClass: "basicWeapon", damage: "1D10+4", type: "energy", penetration: "1", range: 110 },
    ...{ semiAuto: 2, fullAuto: 0, clip: { value: 7, max: 40 }, spareAmmunition: null },
    ...{ reliability: "unreliable", solidShot: false, house: false },
    description: `${shipped("lasgun").description}<p>Qualities: Toxic (2)</p><p>Modifier: 5</p>`,
    toxic: true,
  });
  expect(texts(reading.notes)).toContain(
    "Lasgun: Qualities “Toxic (2)” is left to the table, and is kept in the description.",
  );
});

test("a blow adds the Strength Bonus, and never twice", () => {
  expect(itemOf(read(EXPORTS.flat), "Psalm Maul")).toMatchObject({ damage: "2d10 + 2 * @sb", parry: null });
  expect(itemOf(read(EXPORTS.french), "Sabre")).toMatchObject({
    ...{ weaponClass: "meleeWeapon", damage: "1d10 + @sb", type: "rending", parry: -10, primitive: true },
  });
});

test("dark-heresy-2nd's qualities are those that its players have left switched on", () => {
  expect(itemOf(read(EXPORTS.stepped), "Ripper")).toMatchObject({
    ...{ weaponClass: "meleeWeapon", damage: "1d10+1 + @sb", type: "rending", penetration: "2", semiAuto: 0 },
    ...{ tearing: true, primitive: false, parry: 0, equipped: false },
  });
});

test("a flame weapon is one, and damage that cannot be read is none", () => {
  expect(itemOf(read(EXPORTS.stepped), "Censer Gun")).toMatchObject({
    ...{ weaponClass: "heavyWeapon", flame: true },
    ...{ damage: "0", penetration: "", range: 0, clip: { max: 0 }, description: "<p>Damage: Special</p>" },
  });
});

test("dark-heresy-v1's guns are read in French", () => {
  expect(itemOf(read(EXPORTS.french), "Pétoire")).toMatchObject({
    ...{ weaponClass: "pistol", damage: "1d10+2", type: "explosive", range: 25, solidShot: true },
    ...{ semiAuto: 0, fullAuto: 6, clip: { value: 3, max: 18 }, description: "" },
  });
});

test.each([
  ["20*PR", "20 * @pr", ""],
  ["1.5km x PR", "1500 * @pr", ""],
  ["1k*@pr", "1000 * @pr", ""],
  ["WPB*5m", "@wb * 5", ""],
  ["Self", "", ""],
  ["As far as PR sees", "", "<p>Range: As far as PR sees</p>"],
])("a power's range of %s", (written, range, description) => {
  const items = [{ name: "Cold Lantern", type: "psychicPower", system: { range: written } }];
  expect(itemOf(read({ ...EXPORTS.flat, items }), "Cold Lantern")).toMatchObject({ range, description });
});

test("every French name leads to a shipped power", () => {
  const identifiers = compendium.map(({ system }) => system.identifier);
  expect([...FRENCH_POWERS.values()].filter((identifier) => !identifiers.includes(identifier))).toEqual([]);
});

test("a threshold comes from the compendium with the mechanics, or is asked for", () => {
  const reading = read(EXPORTS.flat);
  expect(itemOf(reading, "FIRE BOLT")).toEqual(shipped("fire-bolt"));
  expect(texts(reading.questions)).toEqual(["Cold Lantern: Threshold"]);
  expect(itemOf(reading, "Cold Lantern")).toMatchObject({
    ...{ threshold: null, focusTime: "fullAction", sustainable: true, range: "10 * @pr" },
    description: "It dims.",
  });

  const answered = (answer) => read(EXPORTS.flat, { [reading.questions[0].key]: answer });
  expect(itemOf(answered("14"), "Cold Lantern").threshold).toBe(14);
  expect(texts(answered("high").problems)).toEqual([expect.stringMatching(/^Cold Lantern: “high” is not/)]);
});

const withParts = (base, system, items = []) => ({ ...base, system: { ...base.system, ...system }, items });
const item = (type, name, system = {}) => ({ name, type, system });
const named = (reading, type) => actorOf(reading).items.flatMap((each) => (each.type === type ? each.name : []));

test("experience and advances carry over from each system", () => {
  const flat = withParts(EXPORTS.flat, { experience: { value: 900, spentOther: 50 }, psy: { rating: 2, cost: 200 } }, [
    item("talent", "Hardy", { cost: 100 }),
  ]);
  const stepped = withParts(EXPORTS.stepped, { experience: { total: 1500, used: 1200 } });
  const french = withParts(EXPORTS.french, {
    resources: { experience: { total: 700 } },
    progression: [{ cost: 100 }, { cost: 250 }],
  });
  expect([flat, stepped, french].map((each) => actorOf(read(each)).system)).toMatchObject([
    { earlierExperience: { earned: 900, spent: 350 }, advances: { willpower: 2, agility: 0 } },
    { earlierExperience: { earned: 1500, spent: 1200 }, advances: { willpower: 2 } },
    { earlierExperience: { earned: 700, spent: 350 }, advances: { willpower: 0 } },
  ]);
});

test("a career and a home world become ours, and others are reported", () => {
  const of = (reading) => ["dhHomeWorld", "dhCareer"].flatMap((type) => named(reading, type));
  const ours = (type, identifier) => library(type, identifier).name;
  const english = read(withParts(EXPORTS.flat, { bio: { homeWorld: "hive", role: "Sage" } }));
  expect(of(english)).toEqual([ours("dhHomeWorld", "hive-world")]);
  expect(texts(english.leftOut)).toEqual(["Sage: The compendium has nothing of this name."]);
  expect(of(read(withParts(EXPORTS.french, { homeworld: "Monde sauvage", career: "Technoprêtre" })))).toEqual([
    ours("dhHomeWorld", "feral-world"),
    ours("dhCareer", "tech-priest"),
  ]);
});

test("disorders, mutations and malignancies become traits of their category", () => {
  const items = [
    item("mentalDisorder", "Dread of Bells"),
    item("mutation", "Third Eye"),
    item("malignancy", "Ash Taste"),
  ];
  const listed = {
    mentalDisorders: [{ name: "Vertige", description: "Les hauteurs." }],
    malignancies: [{ name: "Cendre" }],
  };
  const categories = (actor) =>
    actorOf(read(actor)).items.flatMap(({ type, system }) => (type === "dhTrait" ? system.category : []));
  expect(categories(withParts(EXPORTS.flat, {}, items))).toEqual(["disorder", "mutation", "malignancy"]);
  expect(categories(withParts(EXPORTS.french, listed))).toEqual(["disorder", "malignancy"]);
});

test("traits, size and unnatural bonuses have our mechanics, once each", () => {
  const characteristics = {
    ...EXPORTS.stepped.system.characteristics,
    strength: { base: 42, modifier: 0, unnatural: 7 },
  };
  const items = [item("trait", "Fear (X)", { level: 2 }), item("trait", "Unnatural Strength (X)", { level: 7 })];
  const reading = read(withParts(EXPORTS.stepped, { characteristics, size: 5 }, items));
  expect(named(reading, "dhTrait")).toEqual(["Fear (2)", "Unnatural Strength (x3)", "Size (Hulking)"]);
  expect(itemOf(reading, "Fear (2)")).toEqual(shipped("fear-2"));
  expect(itemOf(reading, "Unnatural Strength (x3)").modifiers).toMatchObject([{ stat: "unnaturalStrength", value: 2 }]);
  expect(texts(reading.notes)).toEqual([expect.stringMatching(/^The Strength Bonus was 11\..* becomes 12\.$/)]);
});

test("specialities and the second edition's skills become ours", () => {
  const specialities = { war: { label: "War", advance: 10 }, tides: { advance: 0 }, tech: { advance: -20 } };
  const skills = { commonLore: { characteristics: ["Int"], advance: -20, specialities }, stealth: { advance: 0 } };
  const reading = read(withParts(EXPORTS.flat, { skills }));
  expect(named(reading, "dhSkill")).toEqual(["Common Lore (War)", "Common Lore (Tides)", "Concealment", "Silent Move"]);
  expect(itemOf(reading, "Common Lore (War)")).toEqual({ ...shipped("common-lore-war"), training: "trained10" });
  expect(itemOf(reading, "Common Lore (Tides)")).toMatchObject({ identifier: "common-lore-tides", advanced: true });
});

test("French skills and talents have our mechanics, and Wounds do not count a talent twice", () => {
  const items = [
    item("advancedSkill", "Connaissances générales (guerre)", { mastery: "20", characteristic: "intelligence" }),
    item("advancedSkill", "Jonglerie", { mastery: "0", characteristic: "agilite" }),
    item("talent", "Formation aux armes de poing (laser)"),
    item("talent", "Constitution solide"),
  ];
  const reading = read(withParts(EXPORTS.french, {}, items));
  expect(itemOf(reading, "Common Lore (War)").training).toBe("trained20");
  expect(itemOf(reading, "Jonglerie")).toMatchObject({ characteristic: "agility", advanced: true });
  expect(itemOf(reading, "Formation aux armes de poing (laser)")).toEqual(
    library("dhTalent", "Pistol Training (Las)").system,
  );
  expect(actorOf(reading).system).toMatchObject({ wounds: { max: 11 }, extraWounds: [{ id: "maxWounds", count: 1 }] });
});

test("qualities, reloads, weights and prices carry over", () => {
  const gun = {
    class: "heavy",
    damage: "2d10",
    type: "plasma",
    reload: "3 Full",
    weight: 12.5,
    special: "Blast (2), Overheats",
  };
  const items = [item("weapon", "Sun Gun", gun), item("gear", "Rope", { weight: 1.5, price: 8 })];
  const reading = read(withParts(EXPORTS.flat, {}, items));
  expect(itemOf(reading, "Sun Gun")).toMatchObject({
    group: "plasma",
    reloadTime: 3,
    weight: 12.5,
    blast: 2,
    overheats: true,
  });
  expect(itemOf(reading, "Rope")).toMatchObject({ weight: 1.5, cost: 8 });
});

test("replacing a character keeps what the export does not give", () => {
  const [draft] = read(EXPORTS.flat).drafts;
  const old = structuredClone(draft.source);
  const steps = [{ do: "heal", amount: "1" }];
  Object.assign(old.system, { fearRating: 2, thrones: 30, corruption: 90 });
  Object.assign(old.items[1].system, { consequences: steps, threshold: 14 });
  const { document, within } = replacementOf(old, draft);
  expect(document.system).toMatchObject({ fearRating: 2, thrones: 30, corruption: 4 });
  expect(within[1].source.system).toMatchObject({ consequences: steps, threshold: 14 });
});

test("an export past a limit is refused", () => {
  const long = withParts(EXPORTS.flat, { bio: { notes: "x".repeat(50_001) } });
  expect(refusalOf(() => read(long))).toContain("Ysolde Marr has a text of more than 50000 characters");
  const laden = withParts(EXPORTS.flat, {}, Array(501).fill(item("gear", "Nail")));
  expect(refusalOf(() => read(laden))).toContain("more than 500 items");
});

test("rich text is sanitised", () => {
  const actor = structuredClone(EXPORTS.flat);
  actor.system.bio.notes = actor.items[1].system.effect = "<script>x()</script>";
  expect(JSON.stringify(actorOf(read(actor)))).not.toContain("<script>");
});

test("a figure that makes no sense is a problem, and another game's actor is refused", () => {
  const { flat } = EXPORTS;
  expect(texts(read({ ...flat, system: { ...flat.system, corruption: "lots" } }).problems)).toEqual([
    expect.stringContaining("Corruption: This must be a whole number"),
  ]);
  expect(refusalOf(() => read({ ...flat, _stats: { systemId: "impmal" } }))).toContain("not an actor from a system");
  expect(refusalOf(() => readText("Name,Threshold"))).toContain("cannot be read as JSON");
});

const pathsIn = (data) =>
  Object.entries(typeof data === "object" ? data : {}).flatMap(([key, value]) => [
    [key],
    ...pathsIn(value).map((path) => [key, ...path]),
  ]);

test.each(Object.entries(EXPORTS))(
  "any damage to the %s export gives sound data, a problem or a refusal",
  (_name, sample) => {
    const property = fc.property(fc.constantFrom(...pathsIn(sample)), fc.jsonValue({ maxDepth: 2 }), (path, value) => {
      const actor = structuredClone(sample);
      path.slice(0, -1).reduce((inner, key) => inner[key], actor)[path.at(-1)] = value;
      let reading;
      if (refusalOf(() => (reading = read(actor))) || reading.problems.length) return;
      const { actors, items } = context.ruleset;
      for (const { name, type, system } of [actorOf(reading), ...actorOf(reading).items]) {
        expect(name).not.toBe("");
        expect(inspect(actors[type] ?? items[type], system, context.rules).problems).toEqual([]);
      }
    });
    fc.assert(property, { seed: 41, numRuns: 300 });
  },
);

const having = (base, items, system = {}) => read({ ...base, system: { ...base.system, ...system }, items });

test.each([
  ["a grenade with no range", { class: "Thrown", type: "Grenades/Missiles" }],
  ["a bomb with no class", { class: "", type: "Explosives" }],
])("%s is thrown three times the Strength Bonus, and adds none of it", (_, given) => {
  const system = { ...given, range: 0, damage: "2d10", damageType: "Explosive" };
  expect(itemOf(having(EXPORTS.stepped, [{ name: "Pot", type: "weapon", system }]), "Pot")).toMatchObject({
    ...{ weaponClass: "thrownWeapon", group: "grenade", range: 0, rangePerStrength: 3, damage: "2d10" },
  });
});

test("what is fitted to a weapon is noted", () => {
  const flags = { "dark-heresy-2nd": { nested: [{ name: "Keen Edge", type: "weaponModification" }] } };
  const reading = having(EXPORTS.stepped, [{ name: "Hook", type: "weapon", system: { damage: "1d5" }, flags }]);
  expect(itemOf(reading, "Hook").description).toBe("<p>Fittings: Keen Edge</p>");
  expect(texts(reading.notes)).toContainEqual(expect.stringContaining("“Keen Edge” is left to the table"));
});

test.each([
  ["additive armour", "flat", { type: "armour", system: { isAdditive: true, part: { body: 2 } } }, {}, "dhGear"],
  [
    "an implant",
    "stepped",
    { type: "cybernetic", system: { hasArmourPoints: true, armourPoints: { body: 2 } } },
    {},
    "dhGear",
  ],
  [
    "a sheet's total",
    "french",
    { type: "armour", system: { locations: { corps: 3 } } },
    { armour: { corps: { value: 5 } } },
    "dhArmour",
  ],
])("the points that %s adds to what is worn are natural armour", (_, dialect, item, system, type) => {
  const actor = actorOf(having(EXPORTS[dialect], [{ name: "Plating", ...item }], system));
  expect([actor.system.armour.body, actor.system.armour.head, actor.items[0].type]).toEqual([2, 0, type]);
});

test.each([
  ["stepped", [{ name: "Size", type: "trait", system: { level: 5 } }], { size: 4 }, "size-hulking"],
  ["stepped", [{ name: "Natural Armor", type: "trait", system: { level: 3 } }], {}, "natural-armour-3"],
  ["french", [], { size: "grande" }, "size-hulking"],
  ["french", [], { size: "normale" }, undefined],
])("a creature of the %s kind with %j and %j has %s", (dialect, items, system, identifier) => {
  const traits = actorOf(having(EXPORTS[dialect], items, system)).items.filter(({ type }) => type === "dhTrait");
  expect(traits.map((trait) => trait.system)).toEqual(identifier ? [shipped(identifier)] : []);
});

test("dark-heresy keeps an adversary's notes in another place", () => {
  const reading = having(EXPORTS.flat, [], { bio: undefined, notes: "<p>Lurks.</p>" });
  expect([actorOf(reading).system.notes, reading.leftOut]).toEqual(["<p>Lurks.</p>", []]);
});
