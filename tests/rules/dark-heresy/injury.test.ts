import { describe, expect, test } from "vitest";
import { movementOf } from "../../../module/rules/dark-heresy/movement.ts";
import { RULESETS } from "../../../module/rules/rulesets.ts";
import { Tabletop } from "../../support/tabletop.ts";
import { hurt, rowsOf, victim } from "./injury-support.ts";
import { acolytes, afflict, cast, enact, english, refusalOf, statuses, system, talent } from "./support.ts";
import { tableOf, targetFor, targets, texts } from "./support.ts";

const LOW = { d5: [1, 1, 1], d10: [1, 1, 1] };

describe("the pool", () => {
  test("is shared by all locations, and the latest hit picks the table", async () => {
    const table = await victim();
    const cards = [
      await hurt(table, { amount: 10, type: "rending", location: "head" }),
      await hurt(table, { amount: 2, type: "energy", location: "leftLeg" }),
      await hurt(table, { amount: 1, type: "impact", location: "leftArm" }),
      await hurt(table, { amount: 30, type: "rending", location: "body" }),
      await hurt(table, { amount: 1, type: "rending", location: "body" }),
    ];
    expect(cards.map(rowsOf)).toEqual([[], ["energy-leg-2"], ["impact-arm-3"], ["rending-body-10"], []]);
    expect(system(table, "victim").critical).toBe(34);
  });

  test("damage with no type or location is Impact to the body", async () => {
    const table = await victim();
    expect(rowsOf(await table.perform("victim", "harm", { amount: "12", ignoresToughness: true }))).toEqual([
      "impact-body-2",
    ]);
  });

  test("a power and a fall use the tables too", async () => {
    const table = await acolytes({ foe: { wounds: { value: 0, max: 10 } }, friend: { wounds: { value: 0, max: 10 } } });
    const at = (step) => [{ do: "targets", then: [step] }];
    const burnt = await enact(table, at({ do: "damage", amount: "5", type: "energy" }), { targets: ["foe"] });
    const fallen = await enact(table, at({ do: "fall", height: "3" }), { targets: ["friend"], d10: [1] });
    expect([rowsOf(burnt), rowsOf(fallen)]).toEqual([["energy-body-2"], ["impact-body-1"]]);
  });

  test("extra Critical damage counts only once a wound has gone past Wounds", async () => {
    const table = await victim();
    await hurt(table, { amount: 10, extraCritical: 2 });
    expect(system(table, "victim").critical).toBe(0);
    expect(rowsOf(await hurt(table, { amount: 1, extraCritical: 2 }))).toEqual(["impact-body-3"]);
  });

  test("True Grit halves each gain, rounded up", async () => {
    const table = await victim({}, { items: ["true-grit"] });
    expect(rowsOf(await hurt(table, { amount: 13, extraCritical: 2 }))).toEqual(["impact-body-3"]);
    expect(rowsOf(await hurt(table, { amount: 1 }))).toEqual(["impact-body-4"]);
  });

  test.each([
    ["a mook", {}, false, ["dead"]],
    ["a marked character", { notable: true }, false, []],
    ["a player's character", {}, true, []],
  ])("with “Mooks die at their first critical”, %s", async (_who, given, player, expected) => {
    const table = await victim(given, { player });
    expect(table.settings.mooksDie).toBe(false);
    table.settings.mooksDie = true;
    await hurt(table, { amount: 10 });
    expect(statuses(table, "victim")).toEqual([]);
    await hurt(table, { amount: 2 });
    expect(statuses(table, "victim")).toEqual(expected);
  });
});

describe("the tables", () => {
  test("a GM's own row is applied", async () => {
    const table = await victim();
    tableOf(table, "criticalImpactBody").results[0].flags.psykana.consequences = [
      { do: "weaken", characteristic: "agility", amount: "@critical + @ab" },
    ];
    await hurt(table, { amount: 11 });
    expect(system(table, "victim").characteristics.agility).toBe(40 - 1 - 4);
  });

  test("a broken one is refused by name before any Wound is taken, and works once it is mended", async () => {
    const table = await victim();
    const { results } = tableOf(table, "criticalEnergyHead");
    const [removed] = results.splice(4, 1);
    await hurt(table, { amount: 4, type: "energy", location: "head" });
    const card = await hurt(table, { amount: 8, type: "energy", location: "head" });
    expect(english(table.lines(card, "problem")[0].text)).toContain("Energy Criticals: Head");
    expect(system(table, "victim")).toMatchObject({ wounds: { value: 6 }, critical: 0 });
    results.push(removed);
    await table.resolve(card);
    expect([system(table, "victim").critical, statuses(table, "victim")]).toEqual([2, ["blinded"]]);
  });

  test("a wound loads only the table that it needs", async () => {
    const table = await victim();
    const [loaded, get] = [new Set(), table.tables.get.bind(table.tables)];
    table.tables.get = (uuid) => (loaded.add(uuid), get(uuid));
    await hurt(table, { amount: 10, type: "energy", location: "head" });
    expect([...loaded]).toEqual([]);
    await hurt(table, { amount: 1, type: "energy", location: "head" });
    expect([...loaded]).toEqual([table.roles.criticalEnergyHead]);
  });

  test("grenades set each other off down a line of twenty", async () => {
    const system = { weaponClass: "thrownWeapon", damage: "30", type: "explosive", blast: 1 };
    const items = [{ type: "dhWeapon", name: "Grenade", system }];
    const table = await victim({}, { items });
    for (let metres = 1; metres <= 20; metres++) table.add(`${metres}`, {}, { at: [metres, 0], items });
    const card = await table.resolve(await hurt(table, { amount: 19, type: "explosive" }));
    expect([rowsOf(card).length, card.state, statuses(table, "20")]).toEqual([21, "done", ["dead"]]);
  });

  test("in a packed crowd only the armed explode, each once, and no blast hits the dead", async () => {
    const system = { weaponClass: "thrownWeapon", damage: "30", type: "explosive", blast: 1 };
    const items = [{ type: "dhWeapon", name: "Grenade", system }];
    const table = await victim({}, { items });
    for (let nth = 1; nth <= 20; nth++) table.add(`${nth}`, {}, { items: nth % 2 ? items : [] });
    const card = await table.resolve(await hurt(table, { amount: 19, type: "explosive" }));
    const count = (key) => table.lines(card, "change").filter(({ text }) => text?.key === key).length;
    const keys = ["dh.harm.taken", "label.dead", "dh.weapon.goesOff", "dh.injury.ammunitionLost"];
    expect([card.state, ...keys.map(count)]).toEqual(["done", 21, 21, 11, 0]);
  });

  test("a row that wounds its own victim for ever is refused", async () => {
    const table = await victim();
    const again = [{ do: "damage", amount: "1", ignoresToughness: true }];
    tableOf(table, "criticalImpactBody").results[9].flags.psykana.consequences = again;
    expect(table.lines(await hurt(table, { amount: 20 }), "problem").map(({ text }) => text.key)).toEqual([
      "refusal.tooDeep",
    ]);
  });
});

describe("lasting injuries", () => {
  const pistols = ["first", "second"].map((name) => ({ type: "dhWeapon", name, system: { weaponClass: "pistol" } }));
  const inHand = (table) => table.actor("victim").items.flatMap(({ name, system }) => (system.equipped ? name : []));

  test("the left arm is the off hand, and drops the second weapon", async () => {
    const table = await victim({}, { items: pistols });
    await hurt(table, { amount: 17, location: "leftArm" });
    const [{ name, statuses, modifiers }] = table.actor("victim").effects;
    expect([english(name), statuses, modifiers[0].stat]).toEqual(["Left arm useless", ["injured"], "offHandUseless"]);
    expect(inHand(table)).toEqual(["first"]);
  });

  test("a halved figure rounds down", async () => {
    const table = await victim({ characteristics: { weaponSkill: 35, agility: 50 } });
    await hurt(table, { amount: 12, type: "energy", location: "leftLeg" });
    await hurt(table.script(LOW), { amount: 3, type: "energy", location: "leftArm" });
    expect(movementOf(table.actor("victim"), "halfMove")).toBe(2);
    // Half of 35, less 10 for Fatigue.
    expect(await targetFor(table, "victim", "weaponSkill")).toBe(17 - 10);
  });

  test("energy head 1 spares Toughness", async () => {
    const table = await victim();
    await hurt(table, { amount: 11, type: "energy", location: "head" });
    expect([await targetFor(table, "victim", "agility"), await targetFor(table, "victim", "toughness")]).toEqual([
      30, 40,
    ]);
  });

  test("the second eye to go leaves its owner blind", async () => {
    const table = await victim();
    for (const blind of [false, true]) {
      system(table, "victim").critical = 0;
      await hurt(table, { amount: blind ? 4 : 14, type: "rending", location: "head" });
      expect(statuses(table, "victim").includes("blinded")).toBe(blind);
    }
  });
});

describe("Blood Loss", () => {
  async function bleeding(items = []) {
    const table = await victim({}, { items });
    await table.startCombat("victim");
    await afflict(table, "victim", "bloodLoss");
    return table;
  }

  test("kills on 10 or less, at the start of each turn", async () => {
    const table = await bleeding();
    await table.script({ d100: [11] }).nextTurn();
    expect(statuses(table, "victim")).toEqual(["bloodLoss"]);
    await table.script({ d100: [10] }).nextTurn();
    expect(statuses(table, "victim")).toEqual(["bloodLoss", "dead"]);
  });

  test("two wounds bring one roll a round", async () => {
    const table = await bleeding();
    await hurt(table, { amount: 13, type: "rending", location: "leftLeg" });
    await table.script({ d100: [50, 1] }).nextTurn();
    expect([statuses(table, "victim"), table.rolls.length]).toEqual([["bloodLoss"], 1]);
  });

  test("Die Hard needs two such rolls", async () => {
    const table = await bleeding(["die-hard"]);
    await table.script({ d100: [10, 11] }).nextTurn();
    expect(statuses(table, "victim")).toEqual(["bloodLoss"]);
    await table.script({ d100: [10, 10] }).nextTurn();
    expect(statuses(table, "victim")).toEqual(["bloodLoss", "dead"]);
  });

  test.each([
    ["a module", (table) => table.actors.get("victim").outsideStatuses.push("bloodLoss")],
    [
      "an older release",
      async (table) => {
        await afflict(table, "victim", "bloodLoss");
        system(table, "victim").effects[0].repeat = null;
      },
    ],
  ])("acts when %s has set it", async (_source, set) => {
    const table = await victim();
    await set(table);
    await table.sweep();
    await table.script({ d100: [3] }).wait(5);
    expect(statuses(table, "victim")).toEqual(["bloodLoss", "dead"]);
  });
});

describe("fire", () => {
  async function alight(items = []) {
    const table = await acolytes({ items: ["guard-flak", ...items] });
    await table.startCombat("foe", "psyker");
    await afflict(table, "psyker", "onFire");
    return table;
  }
  const used = (table) => table.sheet("psyker").used.map(english);

  test("deals 1d10 Energy through armour and 1 Fatigue, and takes the turn of one who fails Willpower", async () => {
    const table = await alight();
    const card = await table.script({ d10: [8], d100: [31] }).nextTurn();
    expect(system(table, "psyker")).toMatchObject({ wounds: { value: 100 - (8 - 3) }, fatigue: 1 });
    expect(targets(table, card)).toEqual([40 - 10]);
    expect(system(table, "psyker").attempts.map(({ kind }) => kind)).toEqual(["fullAction"]);
  });

  test("leaves the turn to one who passes", async () => {
    const table = await alight();
    const fresh = used(table);
    await table.script({ d10: [8], d100: [30] }).nextTurn();
    expect([system(table, "psyker").attempts, used(table)]).toEqual([[], fresh]);
  });

  test("is put out by a Full Action on the ground, with Agility −20", async () => {
    const table = await alight();
    const rows = table.sheet("psyker").tabs.flatMap(({ panels }) => panels.flatMap((panel) => panel.rows ?? []));
    expect(rows.map(({ button }) => button?.action)).toContain("putOutFire");
    expect(await table.odds("psyker", "", {}, "putOutFire")).toEqual({ success: 0.1 });
    await table.script({ d100: [11] }).perform("psyker", "putOutFire");
    expect(statuses(table, "psyker")).toEqual(["onFire", "prone"]);
    expect(system(table, "psyker").attempts.map(({ kind }) => kind)).toEqual(["fullAction"]);
    await table.script({ d100: [10] }).perform("psyker", "putOutFire");
    expect(statuses(table, "psyker")).toEqual(["prone"]);
    expect(await refusalOf(table.perform("psyker", "putOutFire"))).toBe("psyker is not on fire.");
  });

  test("an effect with steps of its own burns only by those", async () => {
    const table = await acolytes();
    const repeat = [{ do: "damage", amount: "4" }];
    await enact(table, [{ do: "effect", statuses: ["onFire"], lasts: "untilEnded", repeat }]);
    await table.wait(5);
    expect(system(table, "psyker")).toMatchObject({ wounds: { value: 99 }, fatigue: 0 });
  });
});

describe("Iron Jaw", () => {
  const causes = {
    "a critical effect": (table) => hurt(table, { amount: 15, location: "head" }),
    "a click on the token": (table) => afflict(table, "victim", "stunned"),
  };

  test.each(Object.keys(causes))("cancels the stun of %s with a Toughness test", async (cause) => {
    for (const [roll, expected] of [
      [40, []],
      [41, ["stunned"]],
    ]) {
      const table = await victim({}, { items: ["iron-jaw"] });
      await causes[cause](table.script({ d100: [roll] }));
      expect(statuses(table, "victim")).toEqual(expected);
    }
  });

  test("cancels a power's stun, and no other part of its effect", async () => {
    const table = await acolytes({ items: ["iron-jaw"] });
    await enact(table, [{ do: "effect", statuses: ["stunned", "prone"] }], { d100: [30] });
    expect(statuses(table, "psyker")).toEqual(["prone"]);
  });
});

describe("immunities", () => {
  const BLOW = { amount: 16, type: "explosive" };

  test.each([
    [["criticalImmunity"], [], 0, []],
    [["stunImmunity"], [], 1, ["bloodLoss"]],
    [["bloodLossImmunity"], [], 1, ["stunned"]],
    ...["psychic", "force", "holy"].map((nature) => [
      ["criticalImmunity", "stunImmunity", "bloodLossImmunity"],
      [nature],
      1,
      ["stunned", "bloodLoss"],
    ]),
  ])("%j against a wound that is %j", async (stats, natures, fatigue, expected) => {
    const table = await victim({}, { items: stats.map((stat) => talent(stat)) });
    await hurt(table.script(LOW), { ...BLOW, natures });
    expect(system(table, "victim")).toMatchObject({ critical: 6, fatigue });
    expect(statuses(table, "victim")).toEqual(expected);
  });

  test("a power is psychic without saying so", async () => {
    const table = await acolytes({ foe: { wounds: { value: 0, max: 10 } } });
    table.give("foe", "stuff-of-nightmares");
    await enact(table, [{ do: "targets", then: [{ do: "damage", amount: "6" }] }], { targets: ["foe"] });
    expect(statuses(table, "foe")).toEqual(["stunned"]);
  });

  test("a row that kills outright still does", async () => {
    const table = await victim({}, { items: [talent("criticalImmunity")] });
    await hurt(table, { amount: 18, type: "explosive" });
    expect(statuses(table, "victim")).toEqual(["dead"]);
  });
});

describe("the dead are past healing", () => {
  async function corpse() {
    const table = await acolytes({ friend: { wounds: { value: 0, max: 10 } } });
    await afflict(table, "friend", "dead");
    return table;
  }

  test("Seal Wounds is refused before the roll", async () => {
    const table = await corpse();
    expect(await refusalOf(cast(table, "seal-wounds", { targets: ["friend"] }))).toBe(
      "friend is dead, and past healing.",
    );
    expect(table.rolls).toEqual([]);
  });

  test("a GM who overrides that heals nothing", async () => {
    const table = await corpse();
    const card = await table.resolve(await cast(table, "seal-wounds", { targets: ["friend"], override: true }));
    expect([system(table, "friend").wounds.value, texts(table, card).at(-1)]).toEqual([
      0,
      "The dead are past healing.",
    ]);
  });

  test("nor does a card whose patient dies before it is applied", async () => {
    const table = await acolytes({ friend: { wounds: { value: 0, max: 10 } } });
    const card = await cast(table, "seal-wounds", { targets: ["friend"] });
    await afflict(table, "friend", "dead");
    await table.resolve(card);
    expect(system(table, "friend").wounds.value).toBe(0);
  });

  test.each(RULESETS)("by hand, in $id", async (ruleset) => {
    const table = await Tabletop.of(ruleset);
    table.add("body", { wounds: { value: 1, max: 3 } });
    await afflict(table, "body", "dead");
    expect(await refusalOf(table.perform("body", "harm", { healing: true }))).toBe("body is dead, and past healing.");
    await table.perform("body", "harm", { healing: true, override: true });
    expect(system(table, "body").wounds.value).toBe(1);
  });

  test("a power that raises them first may heal them", async () => {
    const table = await corpse();
    const then = [
      { do: "end", statuses: ["dead"] },
      { do: "heal", amount: "4" },
    ];
    await enact(table, [{ do: "targets", then }], { targets: ["friend"] });
    expect([system(table, "friend").wounds.value, statuses(table, "friend")]).toEqual([4, []]);
  });
});
