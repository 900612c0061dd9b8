import { beforeEach, describe, expect, test } from "vitest";
import { allowance } from "../../../module/rules/imperium/learning.ts";
import { ability, setUp, spell, WEEK } from "./support.ts";

let table, psyker, cast, system, refuses;
beforeEach(async () => void ({ table, psyker, cast, system, refuses } = await setUp()));

const learn = (faces = {}, options = {}) => table.script(faces).perform("A", "learn", { item: "spell", ...options });
const power = () => table.actor("A").items.find(({ id }) => id === "spell").system;
const student = (given = {}, own = {}) =>
  psyker("A", { system: { experience: 1000 }, power: { learning: "unlearnt", ...own }, ...given });
const study = { way: "byStudy" };

describe("starting powers", () => {
  test.each([
    [62, ["shaman"], 2],
    [84, ["shaman", ability("shaman", "pyromancy")], 5],
    [59, ["psyker", "shaman"], 1],
    [90, ["sorcerer", ability("psyker", "biomancy", { fromCreation: false })], 0],
  ])("Willpower %i", (willpower, abilities, powers) => {
    psyker("A", { willpower, abilities });
    expect(allowance(table.actor("A"))).toBe(powers);
  });

  test("they are free and need no test, but each discipline must have one", async () => {
    psyker("A", { abilities: ["psyker", ability("psyker", "biomancy")], power: null });
    function take(identifier, discipline) {
      const item = table.give("A", spell({ identifier, discipline, learning: "unlearnt" }));
      return () => table.perform("A", "learn", { item, way: "asStartingPower" });
    }
    expect((await take("one", "telepathy")()).outcome).toEqual({ cost: 0, learnt: true });
    await take("two", "telepathy")();
    await refuses("oneOfEach", take("three", "telepathy"));
    await refuses("notStarting", take("four", "pyromancy"));
    await take("five", "biomancy")();
    await refuses("allowanceSpent", take("six", "biomancy"));
    expect(table.rolls).toEqual([]);
  });
});

describe("study", () => {
  test.each([
    [{ difficulty: 15 }, ["psyker"], 300, 45],
    [{ difficulty: 15 }, ["shaman"], 300, 45],
    [{ difficulty: 0 }, ["psyker"], 50, 60],
    [{ variableDifficulty: true }, ["psyker"], 500, 35],
    [{ difficulty: 15 }, ["psyker", "psykerTraining"], 300, 65],
  ])("%j by a %s costs %i and tests against %i", async (own, abilities, cost, target) => {
    student({ abilities }, own);
    expect((await learn({ d100: [22] }, study)).outcome).toMatchObject({ cost, target, learnt: true });
    expect([system("A").experience, power().learning, table.rolls.length]).toEqual([1000 - cost, "learnt", 1]);
  });

  test("a failure spends the experience, and a free retest follows each week", async () => {
    student();
    await learn({ d100: [90] }, study);
    expect([system("A").experience, system("A").lostWillpower, power().learning]).toEqual([800, 0, "partlyLearnt"]);
    await table.wait(WEEK - 1);
    await refuses("retestTooSoon", learn);
    await table.wait(WEEK + 1);
    await learn({ d100: [90] });
    await learn({ d100: [90] });
    await refuses("retestTooSoon", learn);
    await table.wait(WEEK);
    expect((await learn({ d100: [50] })).outcome).toMatchObject({ target: 50, learnt: true });
    expect([system("A").experience, power().learning]).toEqual([800, "learnt"]);
    await refuses("alreadyLearnt", learn);
  });

  test.each([
    ["experience", { system: { experience: 199 } }],
    ["noDiscipline", { abilities: ["sorcerer", ability("psyker", "biomancy")] }],
  ])("is refused: %s", async (reason, given) => {
    student(given);
    await refuses(reason, () => learn({}, study));
  });

  test("is refused in combat", async () => {
    await table.startCombat(student());
    await refuses("inCombat", () => learn({}, study));
  });
});

describe("a Wyrd power", () => {
  test("needs a Wyrd ability of its own", async () => {
    student({ abilities: ["wyrd"] });
    await learn();
    expect(power().wyrd).toBe(true);
    const item = table.give("A", spell({ identifier: "other", learning: "unlearnt" }));
    await refuses("noWyrd", () => learn({}, { item, way: "asWyrd" }));
  });

  test("is replaced once it is fully learnt, and no longer goes off", async () => {
    student({ abilities: ["wyrd", "psyker"] }, { wyrd: true });
    await learn({ d100: [90] }, study);
    await refuses("wyrdOnly", () => cast("A", {}, { method: "psyker" }));
    await table.wait(WEEK);
    await learn({ d100: [10] });
    expect((await cast("A", { d100: [10] })).outcome).toMatchObject({ method: "psyker", target: 50 });
    await refuses("wyrdReplaced", () => cast("A", {}, { method: "wyrd" }));
    await refuses("wyrdReplaced", () => table.perform("A", "stress", { item: "spell" }));
  });

  test("cannot be held beside a second copy", async () => {
    student({}, { wyrd: true });
    await refuses("duplicate", async () => table.rules.admit(table.actor("A"), { ...spell(), type: "imperiumPower" }));
  });
});
