import { describe, expect, test } from "vitest";
import { packUuid } from "../../../module/rules/core/ids.ts";
import { movementOf } from "../../../module/rules/dark-heresy/movement.ts";
import { bonusOf, fearRatingOf, modifiersAgainst, statOf } from "../../../module/rules/dark-heresy/statistics.ts";
import {
  acolytes,
  enact,
  harm,
  move,
  plain,
  refusalOf,
  statuses,
  system,
  tableOf,
  targetFor,
  targets,
  texts,
} from "./support.ts";

async function foeWith(...items) {
  const table = await acolytes();
  for (const item of items) table.give("foe", item);
  return table;
}

const own = (system, type = "dhTrait") => ({ type, name: "Homebrew", system });
const onFoe = (table, then, request = {}) => enact(table, [{ do: "targets", then }], { targets: ["foe"], ...request });
const wound = (table, uuid, amount) =>
  table.perform(uuid, "harm", { amount: String(amount), ignoresArmour: true, ignoresToughness: true });
const names = (table, uuid) => table.actor(uuid).items.map(({ name }) => name);

describe("figures", () => {
  test.each(["strength", "toughness", "agility", "intelligence", "perception", "willpower", "fellowship"])(
    "Unnatural %s multiplies the bonus by 2, 3 and 4, and not the move",
    async (name) => {
      const table = await acolytes();
      const bonuses = [1, 2, 3].map(() => (table.give("foe", `unnatural-${name}`), bonusOf(table.actor("foe"), name)));
      expect(bonuses).toEqual([6, 9, 12]);
      expect([await targetFor(table, "foe", name), movementOf(table.actor("foe"), "halfMove")]).toEqual([30, 3]);
    },
  );

  test.each([
    ["minuscule", -3, 55, 2],
    ["puny", -2, 45, 3],
    ["scrawny", -1, 35, 4],
    ["average", 0, 25, 5],
    ["hulking", 1, 15, 6],
    ["enormous", 2, 5, 7],
    ["massive", 3, -5, 8],
  ])("Size (%s) with Agility 50", async (name, size, concealment, metres) => {
    const table = await acolytes({ foe: { characteristics: { agility: 50 } } });
    table.give("foe", `size-${name}`);
    const foe = table.actor("foe");
    expect([statOf(foe, "size"), movementOf(foe, "halfMove")]).toEqual([size, metres]);
    expect(await targetFor(table, "foe", "concealment")).toBe(concealment);
  });

  test.each(["quadruped", "unnatural-speed"])("%s doubles Agility Bonus before Size adds to it", async (trait) => {
    expect(movementOf((await foeWith(trait, "size-hulking")).actor("foe"), "halfMove")).toBe(7);
  });

  test.each([
    [1, 30],
    [2, 20],
    [3, 10],
    [4, 0],
  ])("Fear (%i) leaves Willpower 30 a target of %i", async (rating, target) => {
    const table = await foeWith(`fear-${rating}`);
    const card = await table.resolve(await table.perform("foe", "frighten", { targets: ["friend"] }));
    expect([fearRatingOf(table.actor("foe")), targets(table, card)[0]]).toEqual([rating, target]);
  });

  test("a talent that is only against some counts by a trait's tag", async () => {
    const table = await foeWith("daemonic");
    table.give("friend", own({ against: "daemon", modifiers: [{ stat: "weaponSkill", value: 10 }] }, "dhTalent"));
    const against = (foe) => modifiersAgainst(table.actor("friend"), table.actor(foe), table.view, "weaponSkill");
    expect([against("foe").map(({ value }) => value), against("psyker")]).toEqual([[10], []]);
    expect(await targetFor(table, "friend", "weaponSkill")).toBe(30);
  });

  test.each([
    ["criminal", "criminals"],
    ["heretic", "heretics"],
    ["mutant", "mutants"],
    ["xenos", "xenos"],
  ])("the mark of a %s rouses Hatred", async (trait, hated) => {
    const table = await foeWith(trait);
    table.give("friend", `hatred-${hated}`);
    const found = modifiersAgainst(table.actor("friend"), table.actor("foe"), table.view, "meleeAttacks");
    expect(found.map(({ value }) => value)).toEqual([10]);
  });

  test("a Machine is no longer among the living", async () => {
    const table = await foeWith("machine-1");
    const then = [{ do: "counter", counter: "corruption" }];
    await enact(table, [{ do: "area", radius: "5", only: "living", then }]);
    expect(["friend", "foe"].map((uuid) => system(table, uuid).corruption)).toEqual([1, 0]);
  });
});

describe("immunities", () => {
  const testOf = (tag) => [
    { do: "test", stat: "willpower", tags: [tag], fail: [{ do: "counter", counter: "corruption" }] },
  ];

  test.each([
    ["from-beyond", ["fear", "pinning", "mindPowers"]],
    ["daemonic", ["poison", "disease"]],
    ["machine-1", ["suffocation", "cold", "mindPowers"]],
    ["stuff-of-nightmares", ["poison", "disease", "suffocation"]],
  ])("%s takes no test against %s, and any other", async (trait, tags) => {
    const table = await foeWith(trait);
    for (const tag of tags) await onFoe(table, testOf(tag), { d100: [100] });
    expect(system(table, "foe").corruption).toBe(0);
    await onFoe(table, testOf("sight"), { d100: [100] });
    expect(system(table, "foe").corruption).toBe(1);
  });

  test("From Beyond gains no Insanity, and wins any contest for its mind", async () => {
    const table = await foeWith("from-beyond");
    const win = [{ do: "effect", statuses: ["controlled"] }];
    const contest = { do: "opposed", casterStat: "willpower", stat: "willpower", tags: ["mindPowers"], win };
    const card = await onFoe(table, [{ do: "counter", counter: "insanity", amount: "5" }, contest], { d100: [1] });
    expect([system(table, "foe").insanity, statuses(table, "foe")]).toEqual([0, []]);
    expect(texts(table, card)).toContain("Is unaffected (From Beyond).");
  });

  test("Stuff of Nightmares is not stunned, and does not bleed", async () => {
    const table = await foeWith("stuff-of-nightmares");
    const conditions = ["stunned", "bloodLoss", "poisoned", "suffocating", "prone"];
    const item = table.give("foe", own({ onUse: conditions.map((status) => ({ do: "effect", statuses: [status] })) }));
    await table.perform("foe", "use", { item });
    expect(statuses(table, "foe")).toEqual(["prone"]);
  });

  test.each([
    [[], 0],
    [["holy"], 1],
  ])("harm that counts as %j brings Stuff of Nightmares %i Fatigue from a critical", async (natures, fatigue) => {
    const table = await foeWith("stuff-of-nightmares");
    const blow = { do: "damage", amount: "105", type: "impact", natures };
    await table.resolve(await table.perform("foe", "use", { item: table.give("foe", own({ onUse: [blow] })) }));
    expect(system(table, "foe")).toMatchObject({ critical: 2, fatigue });
  });

  test("no power touches or senses an Untouchable, and nothing possesses it", async () => {
    const table = await foeWith("untouchable");
    move(table, "foe", 10);
    await onFoe(table, [{ do: "damage", amount: "20" }]);
    const card = await enact(table, [{ do: "sense", radius: "50" }]);
    expect(harm(table, "foe")).toBe(0);
    expect(table.lines(card, "text").find(({ text }) => text.key === "sense.found").text.args.count).toBe(1);
    const used = table.give("foe", own({ onUse: testOf("possession") }));
    expect(texts(table, await table.perform("foe", "use", { item: used }))).toEqual(["Is unaffected (Untouchable)."]);
  });
});

describe("auras", () => {
  const willpower = (table, uuid = "friend") => targetFor(table, uuid, "willpower");

  test("Daemonic Presence takes 10 Willpower from enemies within 10 m, however many daemons there are", async () => {
    const table = await foeWith("daemonic-presence");
    table.add("second", {}, { at: [3, 0], side: -1, items: ["daemonic-presence"] });
    expect([await willpower(table), await willpower(table, "foe")]).toEqual([20, 30]);
    move(table, "friend", -8);
    expect(await willpower(table)).toBe(20);
    move(table, "friend", -9);
    expect(await willpower(table)).toBe(30);
  });

  test("the aura of the hidden or the dead does nothing", async () => {
    const table = await foeWith("daemonic-presence");
    table.tokens.get("foe").hidden = true;
    expect(table.actor("friend").effects).toEqual([]);
    table.tokens.get("foe").hidden = false;
    await table.perform("foe", "condition", { status: "dead" });
    expect(await willpower(table)).toBe(30);
  });

  test("within its Willpower Bonus, an Untouchable costs a Power Roll 10 and a psyker's test 20", async () => {
    const table = await foeWith("untouchable");
    const item = plain(table);
    const bonus = async () =>
      (await table.prompt("psyker", "manifest", { item, dice: 1 })).terms.reduce((sum, { value }) => sum + value, 0);
    move(table, "foe", 3);
    const card = await enact(table, [{ do: "test", stat: "willpower" }], { d100: [1] });
    expect([await bonus(), targets(table, card)]).toEqual([-6, [20]]);
    move(table, "foe", 4);
    expect(await bonus()).toBe(4);
  });
});

describe("Regeneration", () => {
  async function fight() {
    const table = await foeWith("regeneration");
    await wound(table, "foe", 5);
    await table.startCombat("psyker", "foe");
    return table;
  }

  test.each([
    [30, 4],
    [31, 5],
  ])("a Toughness roll of %i as its turn begins leaves %i of 5 damage", async (roll, left) => {
    const table = await fight();
    await table.resolve(await table.script({ d100: [roll] }).nextTurn());
    expect(harm(table, "foe")).toBe(left);
  });

  test("a rewind repeats nothing", async () => {
    const table = await fight();
    await table.resolve(await table.script({ d100: [1, 1] }).nextTurn());
    await table.nextTurn(-1);
    expect([await table.nextTurn(), harm(table, "foe")]).toEqual([undefined, 4]);
  });

  test("a jump of three rounds misses no turn", async () => {
    const table = await acolytes({ foe: { characteristics: { toughness: 100 } } });
    table.give("foe", "regeneration");
    await wound(table, "foe", 5);
    await table.startCombat("psyker", "foe");
    await table.nextTurn(6);
    expect(harm(table, "foe")).toBe(2);
  });

  test("the unhurt get no card", async () => {
    const table = await foeWith("regeneration");
    expect([await table.startCombat("psyker", "foe"), await table.nextTurn()]).toEqual([undefined, undefined]);
  });
});

describe("Warp Instability", () => {
  /** It is hurt in the psyker's turn, and then its own begins. */
  async function hurt(amount, ...items) {
    const table = await foeWith("warp-instability");
    for (const item of items) table.give("friend", item);
    move(table, "friend", 3);
    await table.startCombat("psyker", "foe");
    await wound(table, "foe", amount);
    await table.nextTurn();
    return table;
  }
  const endTurn = async (table, roll) => table.resolve(await table.script({ d100: [roll] }).nextTurn());

  test.each([
    [30, 5],
    [31, 6],
    [55, 8],
  ])("a Willpower roll of %i makes 5 damage %i, and sets off no further test", async (roll, total) => {
    const table = await hurt(5);
    await endTurn(table, roll);
    expect([harm(table, "foe"), table.actor("foe").effects]).toEqual([total, []]);
  });

  test("an Untouchable nearby doubles the damage", async () => {
    const table = await hurt(5, "untouchable");
    await endTurn(table, 55);
    expect(harm(table, "foe")).toBe(11);
  });

  test("it is banished when it would have no Wounds", async () => {
    const table = await hurt(97);
    await endTurn(table, 55);
    expect(statuses(table, "foe").toSorted()).toEqual(["banished", "dead"]);
  });

  test.each([[{ do: "damage", amount: "9" }], [{ do: "counter", counter: "insanity" }]])(
    "causing %o spares it the test",
    async (step) => {
      const table = await hurt(5);
      const item = table.give("foe", own({ onUse: [{ do: "targets", then: [step] }] }));
      await table.resolve(await table.perform("foe", "use", { item, targets: ["friend"] }));
      expect([await table.nextTurn(), harm(table, "foe")]).toEqual([undefined, 5]);
    },
  );
});

describe("in melee", () => {
  /** The foe hits the friend's body, and the friend fails any Dodge. */
  async function strike(traits, { d10, d100 = [], ...options }) {
    const table = await foeWith(...traits);
    move(table, "friend", 1);
    await table.perform("friend", "condition", { status: "stunned" });
    table.script({ d10, d100: [4, ...d100] });
    await table.resolve(await table.perform("foe", "innateAttack", { targets: ["friend"], ...options }));
    return harm(table, "friend");
  }

  test("Natural Weapons deal 1d10 and Strength Bonus", async () => {
    expect(await strike(["natural-weapons"], { d10: [6] })).toBe(6);
  });

  test("Brutal Charge adds 3 to a charge", async () => {
    expect(await strike(["natural-weapons", "brutal-charge"], { d10: [6], attackMode: "chargeAttack" })).toBe(9);
  });

  test.each([
    [30, 6],
    [31, 11],
  ])("against Toxic, a Toughness roll of %i leaves %i damage", async (roll, total) => {
    expect(await strike(["natural-weapons", "toxic"], { d10: [6, 8], d100: [roll] })).toBe(total);
  });
});

describe("using and gaining", () => {
  test("a daemonhost has a daemon's traits for as long as it is one", async () => {
    const table = await acolytes();
    const [{ flags }] = tableOf(table, "perils").results.filter(({ name }) => name === "Daemonhost");
    await enact(table, flags.psykana.consequences, { d100: [100] });
    expect(names(table, "psyker")).toEqual(["Plain", "Daemonic", "Daemonic Presence", "From Beyond", "Fear (4)"]);
    await table.perform("psyker", "condition", { status: "daemonhost", active: false, override: true });
    expect(names(table, "psyker")).toEqual(["Plain"]);
  });

  test("Incorporeal can hide inside an object, for +30 Concealment", async () => {
    const table = await foeWith("incorporeal");
    await table.perform("foe", "use", { item: "incorporeal" });
    expect(await targetFor(table, "foe", "concealment")).toBe(45);
  });

  test("an item with no steps cannot be used", async () => {
    const table = await foeWith("toxic");
    expect(await refusalOf(table.perform("foe", "use", { item: "toxic" }))).toBe(
      "Toxic has no steps for when it is used.",
    );
  });

  test("a step gives an item once, and undo takes it back", async () => {
    const table = await acolytes();
    const grant = [{ do: "grant", grantedItem: packUuid("dark-heresy-skills", "Item", "toxic") }];
    const first = await onFoe(table, grant);
    expect(texts(table, await onFoe(table, grant))).toContain("Already has Toxic.");
    expect(names(table, "foe")).toEqual(["Toxic"]);
    await table.undo(first);
    expect(names(table, "foe")).toEqual([]);
  });
});
