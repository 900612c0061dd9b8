import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { advancedPsychic } from "../../../module/rules/advanced-psychic/ruleset.ts";
import { modelsLeft } from "../../../module/rules/wargame/casualties.ts";
import { toWound } from "../../../module/rules/wargame/hits.ts";
import { Tabletop } from "../../support/tabletop.ts";
import { battle } from "../advanced-psychic/support.ts";
import { battle as blackReach } from "../black-reach/support.ts";
import { battle as gemini } from "../gemini/support.ts";
import { refusal, said, system, words } from "./support.ts";

/** Does these steps to a unit, by a power that needs no test. */
async function inflict(then, unit = {}, d6 = [], { range = null, at = [1, 0], override = false } = {}) {
  const table = await Tabletop.of(advancedPsychic);
  const power = { identifier: "power", needsTest: false, range, consequences: [{ do: "targets", then }] };
  table.add("Caster", {}, { items: [{ system: power }] });
  table.add("Unit", { wounds: { value: 3, max: 3 }, ...unit }, { side: -1, at });
  const before = table.snapshot();
  const card = await table.script({ d6 }).manifest("Caster", "power", { targets: ["Unit"], override });
  await table.resolve(card);
  return { table, card, before, wounds: system(table, "Unit").wounds.value, statuses: table.actor("Unit").statuses };
}

const hit = (fields) => [{ do: "hits", strength: 4, ...fields }];
const grant = (stat, value, mode = "set") => ({ do: "effect", modifiers: [{ stat, value, mode }] });

test("the wound chart", () => {
  expect([1, 2, 3, 4, 5, 6, 7, 10].map((strength) => toWound(strength, 5))).toEqual([null, 6, 6, 5, 4, 3, 2, 2]);
});

describe("hits", () => {
  test.each([
    ["a wound needs the chart's roll", hit({ count: 2 }), {}, [2, 3], 2],
    ["a hit too weak to wound rolls nothing", hit({ strength: 1 }), { profile: { toughness: 5 } }, [6], 3],
    ["armour saves", hit({ count: 2 }), { armourSave: 4 }, [6, 6, 4, 3], 2],
    ["an AP equal to the save denies it", hit({ ap: 4 }), { armourSave: 4 }, [6, 6], 2],
    ["a worse AP does not", hit({ ap: 5 }), { armourSave: 4 }, [6, 6], 3],
    ["an invulnerable save ignores AP", hit({ ap: 1 }), { armourSave: 2, invulnerableSave: 5 }, [6, 5], 3],
    ["only the best save is taken", hit(), { armourSave: 3, invulnerableSave: 5 }, [6, 2, 6], 2],
    ["no armour save", hit({ savesAllowed: "noArmourSave" }), { armourSave: 2 }, [6, 6], 2],
    ["no save at all", hit({ savesAllowed: "noSave" }), { invulnerableSave: 2 }, [6, 6], 2],
    ["no Strength wounds without a roll", hit({ strength: "" }), {}, [1], 2],
    ["Ballistic Skill 3 hits on 4", hit({ count: 2, rollToHit: true }), {}, [3, 4, 6, 6], 2],
    ["double Toughness kills outright", hit({ strength: 6 }), {}, [2], 0],
    ["but not if it is saved", hit({ strength: 6 }), { armourSave: 3 }, [2, 3], 3],
  ])("%s", async (_, steps, unit, dice, left) => {
    expect((await inflict(steps, unit, dice)).wounds).toBe(left);
  });

  test("what follows a wound does not follow a save", async () => {
    const steps = hit({ ifWounded: [{ do: "effect", statuses: ["stunned"] }] });
    expect((await inflict(steps, { armourSave: 4 }, [6, 1])).statuses).toEqual(["stunned"]);
    expect((await inflict(steps, { armourSave: 4 }, [6, 6])).statuses).toEqual([]);
  });

  test("a vehicle is marked and left to the players", async () => {
    const { wounds, statuses, table } = await inflict(hit({ strength: 10 }), { unitKind: "vehicle" });
    expect([wounds, statuses, table.rolls]).toEqual([3, ["vehicleHit"], []]);
  });
});

describe("a squad of three models with 2 Wounds each", () => {
  const squad = (value = 6) => ({ models: 3, wounds: { value, max: 6 } });

  test("loses whole models first", async () => {
    const { table, card, wounds } = await inflict([{ do: "damage", amount: 3 }], squad());
    expect([wounds, modelsLeft(system(table, "Unit"))]).toEqual([3, 2]);
    expect(table.lines(card, "text").at(-1).text).toEqual({ key: "wargame.casualties", args: { count: 1, left: 2 } });
  });

  test("loses its wounded model to instant death", async () => {
    expect((await inflict([{ do: "slay" }], squad(5))).wounds).toBe(4);
  });

  test("is healed without regaining a model", async () => {
    expect((await inflict([{ do: "heal", amount: 5 }], squad(3))).wounds).toBe(4);
  });

  test("is eliminated with its last model, and then cannot be healed", async () => {
    const { table, statuses } = await inflict([{ do: "damage", amount: 9 }], squad());
    const healing = { healing: true, amount: "1" };
    await expect(table.perform("Unit", "harm", healing)).rejects.toThrow("refusal.pastHealing");
    await table.perform("Unit", "harm", { ...healing, override: true });
    expect([statuses, system(table, "Unit").wounds.value]).toEqual([["dead"], 0]);
  });
});

test("taking off the last wound by hand eliminates a unit", async () => {
  const { table } = await inflict([]);
  system(table, "Unit").wounds.value = 0;
  await table.sweep();
  expect(table.actor("Unit").statuses).toEqual(["dead"]);
  expect(await table.sweep()).toBeUndefined();
});

test.each([
  ["leadership", 7, [3, 4], true],
  ["leadership", 7, [4, 4], false],
  ["toughness", 3, [3], true],
  ["toughness", 3, [4], false],
  ["toughness", 8, [6], false],
])("a %s test at %i on %j passes: %s", async (stat, value, dice, passes) => {
  const steps = [{ do: "test", stat, fail: [{ do: "damage", amount: 1 }] }];
  expect((await inflict(steps, { profile: { [stat]: value } }, dice)).wounds).toBe(passes ? 3 : 2);
});

test("modifiers keep a characteristic within 0 to 10", async () => {
  const { table } = await inflict([grant("leadership", 9, "add"), grant("strength", -9, "add")]);
  expect(table.rules.variables(table.actor("Unit"))).toMatchObject({ leadership: 10, strength: 0 });
});

test.each([
  [grant("leadership", -1, "add"), 11],
  [grant("leadership", -3, "add"), 9],
  [grant("leadership", 10), 10],
  [grant("leadership", 1, "add"), 12],
])("a Leadership of 12 under %j is %i", async (effect, leadership) => {
  const { table } = await inflict([effect], { profile: { leadership: 12 } });
  expect(table.rules.variables(table.actor("Unit"))).toMatchObject({ leadership });
});

test("a target out of range is warned of, and affected if a GM overrides the refusal", async () => {
  const { table, card, wounds } = await inflict([{ do: "damage" }], {}, [], { range: 12, at: [13, 0], override: true });
  const { warnings } = await table.prompt("Caster", "manifest", { item: "power", targets: ["Unit"] });
  expect([warnings.length, wounds]).toEqual([1, 2]);
  expect(said(table, card)).toContain("13″ away, beyond the range of 12″.");
});

describe.each([
  ["Advanced Psychic", battle, "Ada", "Mob", "carmine-assassin", 18],
  ["Black Reach", blackReach, "Ada", "Mob", "crushing-grip", 9],
  ["Gemini", gemini, "Seer", "Foe", "force-bolt", 24],
])("range in %s", (_, setUp, caster, target, power, range) => {
  test("is refused past its limit with nothing spent, and reaches the limit itself", async () => {
    const table = await setUp([power]);
    const cast = () => table.manifest(caster, power, { targets: [target] });
    table.tokens.get(target).place.x = range + 0.1;
    expect(await refusal(table, cast)).toBe("wargame.beyondRange");
    table.tokens.get(target).place.x = range;
    expect((await cast()).overridden).toBeNull();
  });

  test("is left to the players when there is no token to measure to", async () => {
    const table = await setUp([power]);
    table.tokens.delete(target);
    expect((await table.manifest(caster, power, { targets: [target] })).overridden).toBeNull();
  });
});

test.each([
  ["displacement", "Mob", "Squad", "allies", battle, "Ada"],
  ["calm-foretold", "Ada", "Team", "others", blackReach, "Ada", ["guided-aim", "ill-omen"]],
  ["knit-flesh", "Mob", "Team", "allies", blackReach, "Ada"],
  ["displacement", "Foe", "Seer", "allies", gemini, "Seer"],
  ["mental-duel", "Seer", "Witch", "others", gemini, "Seer"],
  ...["mental-attack-1", "mental-attack-2", "mental-attack-3", "mental-attack-4"]
    .concat("cause-confusion", "control-1", "control-2")
    .map((power) => [power, "Witch", "Foe", "enemies", gemini, "Seer"]),
])("%s is refused at %s and allowed at %s: %s only", async (power, wrong, right, side, setUp, caster, more = []) => {
  const table = await setUp([power, ...more]);
  table.add("Witch", {}, { items: [power] });
  if (power === "knit-flesh") await table.perform(right, "harm", { amount: "1" });
  const cast = (target) => table.manifest(caster, power, { targets: [target] });
  expect(await refusal(table, () => cast(wrong))).toBe(`wargame.aimedOnlyAt.${side}`);
  expect((await cast(right)).overridden).toBeNull();
});

test("a range warning gives a token's name, and no name for a hidden one", async () => {
  const table = await battle(["staunch"]);
  table.tokens.get("Squad").name = "Strangers";
  table.tokens.get("Mob").hidden = true;
  const { warnings } = await table.prompt("Ada", "manifest", { item: "staunch", targets: ["Squad", "Mob"] });
  expect(warnings.map((text) => words(text).split(":")[0])).toEqual(["Strangers", "Target"]);
});

test("any volley leaves a sound unit, and is undone exactly", async () => {
  const upTo = (max) => fc.integer({ min: 1, max });
  const volley = fc.record({ count: upTo(12), strength: upTo(10), ap: upTo(6) });
  const property = fc.asyncProperty(volley, upTo(5), upTo(3), async (fields, models, each) => {
    const max = models * each;
    const unit = { models, wounds: { value: max, max }, armourSave: 4 };
    const { table, card, before, wounds, statuses } = await inflict(hit(fields), unit);
    expect(max - wounds).toBeLessThanOrEqual(fields.count * each);
    expect(statuses.includes("dead")).toBe(wounds === 0);
    await table.undo(card);
    expect(table.snapshot()).toEqual(before);
  });
  await fc.assert(property, { seed: 40_000, numRuns: 60 });
});
