import { describe, expect, test } from "vitest";
import { ADVANCED_SKILLS, BASIC_SKILLS } from "../../../module/rules/dark-heresy/trials/skills.ts";
import { homebrew } from "./career-support.ts";
import { acolytes, cast, enact, english, harm, refusalOf, targetFor, targets, texts } from "./support.ts";

const BASIC = {
  strength: "Climb, Intimidate, Swim",
  toughness: "Carouse",
  agility: "Concealment, Contortionist, Dodge, Silent Move",
  intelligence: "Evaluate, Gamble, Logic",
  perception: "Awareness, Scrutiny, Search",
  fellowship: "Barter, Charm, Command, Deceive, Disguise, Inquiry",
};
const ADVANCED = {
  agility: "Acrobatics, Drive, Pilot, Security, Shadowing, Sleight of Hand",
  intelligence:
    "Chem-Use, Ciphers, Common Lore, Demolition, Forbidden Lore, Literacy, Medicae, Navigation, Scholastic Lore, " +
    "Secret Tongue, Speak Language, Survival, Tech-Use, Tracking, Trade, Wrangling",
  perception: "Lip Reading, Psyniscience",
  willpower: "Interrogation, Invocation",
  fellowship: "Blather, Performer",
};
const rowsOf = (table) =>
  Object.entries(table).flatMap(([characteristic, names]) => names.split(", ").map((name) => [name, characteristic]));
const idOf = (name) => name.toLowerCase().replaceAll(" ", "-");
const panelsOf = (table, uuid, tab) => table.sheet(uuid).tabs.find(({ id }) => id === tab).panels;

describe("the list of skills", () => {
  test.each(rowsOf(BASIC))("%s is half of %s untrained, and all of it trained", async (name, characteristic) => {
    const table = await acolytes({ friend: { characteristics: { [characteristic]: 47 } } });
    expect(await targetFor(table, "friend", name)).toBe(23);
    table.give("friend", idOf(name));
    expect(await targetFor(table, "friend", idOf(name))).toBe(47);
  });

  test.each(rowsOf(ADVANCED))("%s needs training, and then tests %s", async (name, characteristic) => {
    const table = await acolytes({ friend: { characteristics: { [characteristic]: 47 } } });
    const refusal = `${name} is an advanced skill, and friend has no training in it.`;
    expect(await refusalOf(table.perform("friend", "test", { stat: idOf(name) }))).toBe(refusal);
    const item = table.give("friend", { from: idOf(name), system: { training: "untrained" } });
    expect(await refusalOf(table.perform("friend", "skill", { item }))).toBe(refusal);
    expect(table.rolls).toEqual([]);
    table.give("friend", { from: idOf(name), system: { training: "trained20" } });
    expect(await targetFor(table, "friend", name)).toBe(67);
  });

  test("there are no others", () => {
    const ids = (table) =>
      rowsOf(table)
        .map(([name]) => idOf(name))
        .sort();
    expect([Object.keys(BASIC_SKILLS), ADVANCED_SKILLS]).toEqual([ids(BASIC), ids(ADVANCED)]);
  });

  test("every basic skill is on a new sheet once, and moves up when it is learnt", async () => {
    const table = await acolytes();
    const names = () => panelsOf(table, "friend", "skills").map(({ rows }) => rows.map(({ name }) => english(name)));
    expect(names()[1]).toEqual(
      rowsOf(BASIC)
        .map(([name]) => name)
        .sort(),
    );
    table.give("friend", "climb");
    expect([names()[0], names()[1].length]).toEqual([["Climb"], 19]);
  });

  test("any spelling names a skill, and a misspelt one is refused", async () => {
    const table = await acolytes();
    const card = await table.perform("friend", "test", { stat: "silentMove", modifier: -10 });
    expect([english(card.title), targets(table, card)]).toEqual(["Silent Move test", [5]]);
    expect(await refusalOf(table.perform("friend", "test", { stat: "Clmb" }))).toContain("“Clmb” is not");
  });

  test("an advanced skill can be made basic for one character", async () => {
    const table = await acolytes({ items: [{ from: "tech-use", system: { training: "untrained", advanced: false } }] });
    expect(await targetFor(table, "psyker", "tech-use")).toBe(15);
  });

  test("a speciality is a skill of its own, and shares the modifiers of its group", async () => {
    const warp = { from: "forbidden-lore-warp", system: { training: "trained10" } };
    const table = await acolytes({ items: ["forbidden-lore-cults", warp, "talented-forbidden-lore"] });
    expect(await targetFor(table, "psyker", "Forbidden Lore (Cults)")).toBe(40);
    expect(await targetFor(table, "psyker", "Forbidden Lore")).toBe(50);
    expect(await refusalOf(table.perform("psyker", "test", { stat: "Forbidden Lore (Xenos)" }))).toContain("advanced");
  });

  test.each([
    ["performer-dancer", "agility"],
    ["trade-cook", "intelligence"],
  ])("%s tests %s", async (id, characteristic) => {
    const table = await acolytes({ psyker: { characteristics: { [characteristic]: 47 } }, items: [id] });
    expect(await targetFor(table, "psyker", id)).toBe(47);
  });
});

describe("a step's test", () => {
  const testing = (stat) => [{ do: "targets", then: [{ do: "test", stat, fail: [{ do: "damage", amount: "8" }] }] }];

  test.each(["Security", "Void Lore"])("of %s fails with no roll for one who lacks it", async (stat) => {
    const table = await acolytes({ foe: { fate: { value: 1, max: 1 } } });
    const card = await enact(table, testing(stat), { targets: ["foe"] });
    expect([card.state, harm(table, "foe"), targets(table, card)]).toEqual(["done", 5, []]);
    expect(texts(table, card)).toContain(`Fails, having no training in ${stat}.`);
  });

  test("of a basic skill is at half", async () => {
    const table = await acolytes();
    const card = await enact(table, testing("swim"), { targets: ["foe"], d100: [15] });
    expect([targets(table, card), harm(table, "foe")]).toEqual([[15], 0]);
  });

  test.each([
    ["a new basic skill", "Void Lore", false, [23]],
    ["a skill that the GM has made basic", "Security", false, [23]],
    ["a new advanced skill", "Void Lore", true, []],
  ])("of %s goes by the world's item, for one who lacks it", async (_, name, advanced, needed) => {
    const table = await acolytes({ foe: { characteristics: { agility: 47 } } });
    table.add("ana");
    homebrew(table, "security", name, { advanced, identifier: "" });
    const card = await enact(table, testing(name), { targets: ["foe"], d100: [23] });
    expect([targets(table, card), harm(table, "foe")]).toEqual([needed, advanced ? 5 : 0]);
    table.give("friend", { from: "security", name });
    const asked = await table.resolve(await table.perform("", "partyTest", { stat: name, targets: ["friend", "foe"] }));
    expect(targets(table, asked)).toEqual([30, ...needed]);
  });

  test("of a contest goes to the higher bonus when the degrees are equal", async () => {
    const step = { do: "opposed", casterStat: "willpower", stat: "willpower", win: [{ do: "damage", amount: "8" }] };
    const outcomes = [];
    for (const willpower of [30, 40, 50]) {
      const table = await acolytes({ foe: { characteristics: { willpower } } });
      await enact(table, [{ do: "targets", then: [step] }], { targets: ["foe"], d100: [40, willpower] });
      outcomes.push(harm(table, "foe"));
    }
    expect(outcomes).toEqual([5, 0, 0]);
  });
});

test("a psyker who lacks Psyniscience is not offered the chance to trace a power", async () => {
  const table = await acolytes({ friend: { psyRating: 1 } });
  expect(table.lines(await cast(table, "knack"), "question")).toEqual([]);
});

describe("assistance", () => {
  test.each([
    [1, 12, 40, true, 3],
    [2, 50, 50, true, 1],
    [2, 61, 50, false, 1],
  ])("%i helpers and a roll of %i", async (helpers, roll, target, success, degrees) => {
    const table = await acolytes();
    const card = await table.script({ d100: [roll] }).perform("friend", "test", { stat: "strength", helpers });
    expect(card.outcome).toMatchObject({ target, success, degrees });
  });

  test.each([{ stat: "dodge" }, { stat: "parry" }, { circumstance: "fear" }, { circumstance: "poison" }])(
    "is refused for %j",
    async (given) => {
      const table = await acolytes();
      const attempt = table.perform("friend", "test", { stat: "toughness", helpers: 1, ...given });
      expect(await refusalOf(attempt)).toContain("Nobody can assist");
    },
  );
});

describe("an opposed test of Strength 45", () => {
  test.each([
    ["more degrees", 30, 15, 20, "won", 2],
    ["fewer degrees", 30, 45, 10, "lost", 2],
    ["the only pass", 30, 45, 31, "won", 0],
    ["the only failure", 30, 46, 30, "lost", 0],
    ["a tie with the higher bonus", 30, 35, 20, "won", 0],
    ["a tie with the lower bonus", 50, 35, 40, "lost", 0],
    ["a tie with the same bonus", 40, 35, 30, "stalemate", 0],
    ["two failures", 30, 46, 99, "stalemate", 0],
  ])("with %s", async (_, agility, ours, theirs, verdict, lead) => {
    const table = await acolytes({
      friend: { characteristics: { strength: 45 } },
      foe: { characteristics: { agility } },
    });
    table.script({ d100: [ours, theirs] });
    const card = await table.perform("friend", "test", { stat: "strength", opposedBy: "agility", targets: ["foe"] });
    await table.answer(card, "foe");
    expect(card.outcome).toMatchObject({ won: verdict === "won", contests: [{ actor: "foe", verdict, lead }] });
  });

  test("needs an opponent", async () => {
    const table = await acolytes();
    const attempt = table.perform("friend", "test", { stat: "strength", opposedBy: "agility" });
    expect(await refusalOf(attempt)).toBe("An opposed test needs someone else as its target.");
  });
});

describe("a test for the party", () => {
  test("asks each player's character on one card", async () => {
    const table = await acolytes({ items: ["awareness"] });
    const card = await table.script({ d100: [5, 41] }).perform("", "partyTest", { grade: "ordinaryTest" });
    expect(table.lines(card, "question").map(({ question }) => question.actor)).toEqual(["psyker", "friend"]);
    await table.answer(card, "friend");
    await table.answer(card, "psyker");
    expect([card.state, targets(table, card)]).toEqual(["done", [40, 25]]);
    expect(card.outcome.tests).toEqual([
      { actor: "psyker", passed: false, degrees: 0 },
      { actor: "friend", passed: true, degrees: 2 },
    ]);
  });

  test("goes to the targets if there are any, and fails those who lack an advanced skill", async () => {
    const table = await acolytes();
    const card = await table.perform("", "partyTest", { stat: "medicae", targets: ["foe"] });
    expect([card.outcome.tests, table.rolls]).toEqual([[{ actor: "foe", passed: false, degrees: 0 }], []]);
    expect(await refusalOf(table.perform("", "partyTest", { stat: "Clmb" }))).toContain("anyone in the party");
  });
});

describe("talents", () => {
  test.each([
    ["disturbing-voice", "intimidate", "", 25],
    ["disturbing-voice", "interrogation", "", 50],
    ["disturbing-voice", "fellowship", "nervousListeners", 20],
    ["master-chirurgeon", "medicae", "", 40],
    ["medikit", "medicae", "", 50],
    ["orthoproxy", "willpower", "mindControl", 60],
    ...["hearing", "sight", "smell", "taste"].map((sense) => [`heightened-senses-${sense}`, "perception", sense, 40]),
    ["heightened-senses-touch", "perception", "touchSense", 40],
    ...["cold", "fear", "heat"].map((hazard) => [`resistance-${hazard}`, "toughness", hazard, 40]),
    ["resistance-poisons", "toughness", "poison", 40],
  ])("%s makes %s (%s) %i", async (talent, stat, circumstance, target) => {
    const table = await acolytes({ items: [talent, "interrogation", "medicae"] });
    expect(await targetFor(table, "psyker", stat, circumstance)).toBe(target);
    expect(await targetFor(table, "psyker", "fellowship")).toBe(30);
  });

  test.each([...rowsOf(BASIC), ...rowsOf(ADVANCED)])("Talented (%s) adds 10", async (name, characteristic) => {
    const table = await acolytes({ items: [idOf(name), `talented-${idOf(name)}`] });
    expect(await targetFor(table, "psyker", name)).toBe(characteristic === "willpower" ? 50 : 40);
  });

  test.each(["Administratum", "Ecclesiarchy", "Military", "Nobility", "Underworld"])(
    "Peer and Good Reputation each add 10 with the %s, which the dialog offers",
    async (group) => {
      const table = await acolytes({ items: [`peer-${idOf(group)}`, `good-reputation-${idOf(group)}`] });
      const { value } = (await table.prompt("psyker", "test", { stat: "charm" })).choices.circumstance[1];
      expect(value).toBe(`Swaying the ${group}`);
      expect([await targetFor(table, "psyker", "charm", value), await targetFor(table, "psyker", "charm")]).toEqual([
        35, 15,
      ]);
    },
  );

  test("Orthoproxy counts by itself against Interrogation and Dominate", async () => {
    const table = await acolytes({ items: ["interrogation"] });
    table.give("foe", "orthoproxy");
    const request = { item: "interrogation", opposedBy: "willpower", targets: ["foe"] };
    const card = await table.resolve(await table.script({ d100: [1] }).perform("psyker", "skill", request));
    const power = await table.resolve(await cast(table, "dominate", { targets: ["foe"], d100: [1] }));
    expect([targets(table, card), targets(table, power)]).toEqual([
      [40, 50],
      [40, 50],
    ]);
  });

  test("Sound Constitution adds a Wound for each copy, for as long as it is held", async () => {
    const table = await acolytes({ psyker: { wounds: { value: 7, max: 10 } } });
    const wounds = async () => (await table.sweep(), table.actor("psyker").system.wounds);
    table.give("psyker", "sound-constitution");
    table.give("psyker", "sound-constitution");
    expect(await wounds()).toEqual({ value: 9, max: 12 });
    expect(await wounds()).toEqual({ value: 9, max: 12 });
    table.actors.get("psyker").items.length = 0;
    expect(await wounds()).toEqual({ value: 7, max: 10 });
  });
});

describe("movement and load", () => {
  const figuresOf = (table, name) => {
    const rows = panelsOf(table, "psyker", "combat").flatMap(({ rows = [] }) => rows);
    return rows.find((row) => english(row.name) === name).figures.map(({ value }) => english(value));
  };
  const having = (modifiers) => ({ type: "dhTalent", system: { modifiers } });
  const sack = (weight, quantity) => ({ type: "dhGear", system: { weight, quantity } });

  test.each([
    [[], ["4 m", "8 m", "12 m", "24 m"]],
    [[{ stat: "agilityBonus", value: 2, mode: "times" }], ["4 m", "8 m", "12 m", "24 m"]],
    [[{ stat: "movement", value: 2, mode: "times" }], ["8 m", "16 m", "24 m", "48 m"]],
  ])("Agility 45 with %j", async (modifiers, paces) => {
    const table = await acolytes({ psyker: { characteristics: { agility: 45 } }, items: [having(modifiers)] });
    expect(figuresOf(table, "Movement")).toEqual(paces);
  });

  test.each(
    [0.9, 2.25, 4.5, 9, 18, 27, 36, 45, 56, 67, 78, 90, 112, 225, 337, 450, 675, 900, 1350, 1800, 2250, 2250].map(
      (limit, bonuses) => [bonuses, limit],
    ),
  )("bonuses of %i carry %f kg", async (bonuses, limit) => {
    const table = await acolytes({ psyker: { characteristics: { strength: 10 * bonuses, toughness: 9 } } });
    expect(figuresOf(table, "Load")).toEqual([0, limit, 2 * limit, 4 * limit].map((weight) => `${weight} kg`));
  });

  test("more than the limit takes 1 from Agility Bonus and 10 from tests of movement", async () => {
    const table = await acolytes({ items: [sack(0.1, 360), "climb"] });
    const state = async () => [
      figuresOf(table, "Movement")[0],
      table.rules.initiative(table.actor("psyker")),
      ...(await Promise.all(["climb", "swim", "strength"].map((stat) => targetFor(table, "psyker", stat)))),
    ];
    expect([figuresOf(table, "Load")[0], ...(await state())]).toEqual(["36 kg", "3 m", "1d10 + 3", 30, 15, 30]);
    table.give("psyker", sack(0.5, 1));
    expect(await state()).toEqual(["2 m", "1d10 + 2", 20, 5, 30]);
  });
});
