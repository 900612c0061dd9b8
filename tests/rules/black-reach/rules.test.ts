import { describe, expect, test } from "vitest";
import { newCard } from "../../../module/rules/core/card/card.ts";
import { panel, press, refusal, said, system } from "../wargame/support.ts";
import { battle, cast, markers, rest, stats } from "./support.ts";

const harm = [{ do: "targets", then: [{ do: "damage", amount: 1 }] }];
const power = (markerCost = 1) => ({ system: { identifier: "power", markerCost, consequences: harm } });
const holding = (value) => ({ suppressed: { value } });
const recover = (table, index = 0) =>
  press(table, "Ada", panel(table, "Ada", "Markers in play").rows[index].buttons[0]);

describe("casting", () => {
  test("takes its markers, shows the status, and replaces firing", async () => {
    const table = await battle([power(2)]);
    const card = await cast(table, "power");
    expect([markers(table), table.actor("Ada").statuses]).toEqual([2, ["suppressed"]]);
    expect(said(table, card)).toContain("This replaces the unit’s firing action.");
  });

  test.each([
    [1, 0, 2],
    [1, 1, 1],
    [9, 9, 1],
  ])("a cost of 3 less %i and a further %i is %i", async (costReduction, furtherReduction, cost) => {
    const table = await battle([power(3)], { costReduction });
    await table.script({ d6: [6] }).manifest("Ada", "power", { furtherReduction, targets: ["Mob"] });
    expect(markers(table)).toBe(cost);
  });

  test("effects can lower the cost and help the test", async () => {
    const modifiers = ["costReduction", "psychicTest"].map((stat) => ({ stat, value: 1 }));
    const focus = { identifier: "focus", consequences: [{ do: "effect", lasts: "untilEnded", modifiers }] };
    const table = await battle([power(3), { system: focus }]);
    await cast(table, "focus");
    await rest(table);
    expect((await cast(table, "power")).outcome).toMatchObject({ cost: 2, result: 6 + 2 + 1 - 4 });
  });

  test.each([
    [4, 2, false],
    [3, 1, true],
  ])("already suppressed, a %i counts old and new markers and gives %i", async (die, result, perils) => {
    const table = await battle([power()], holding(1));
    expect(await table.odds("Ada", "power")).toEqual({ success: 1, perils: 0.5 });
    const card = await cast(table, "power", [die, 1], ["Mob"]);
    expect(card.outcome).toMatchObject({ result, perils, resolved: true });
    expect([markers(table), stats(table, "Mob").wounds]).toEqual([perils ? 4 : 2, 1]);
  });

  test("the penalty is a setting", async () => {
    const table = await battle([power(3)]);
    table.settings.markerPenalty = 1;
    expect((await cast(table, "power")).outcome.result).toBe(5);
  });

  test("needs a Psyker Level, and happens once in an activation", async () => {
    const table = await battle([power()]);
    await table.startCombat("Ada");
    await cast(table, "power");
    expect(await refusal(table, () => cast(table, "power"))).toBe("blackReach.refusal.activation");
    await table.nextTurn();
    await cast(table, "power");
    system(table, "Ada").psykerLevel = 0;
    expect(await refusal(table, () => cast(table, "power"))).toBe("wargame.noPsyker");
  });
});

describe("peril tokens", () => {
  async function peril(dice, more) {
    const table = await battle([power()], more);
    const card = await cast(table, "power", [1, ...dice], ["Mob"]);
    expect(card.outcome.draws).toHaveLength(1);
    return { table, card };
  }

  test.each([1, 2])("Backlash (%i) adds two markers", async (token) => {
    expect(markers((await peril([token])).table)).toBe(3);
  });

  test("Psychic Scream suppresses others within 3″", async () => {
    const { table } = await peril([3]);
    expect(["Ada", "Team", "Mob"].map((name) => markers(table, name))).toEqual([1, 1, 0]);
  });

  test("Severed Threads recalls the markers already in play, but not the new one", async () => {
    const table = await battle(["iron-sinew", "guided-aim"]);
    await cast(table, "iron-sinew", [6], ["Team"]);
    await rest(table);
    await cast(table, "guided-aim", [1, 4], ["Team"]);
    expect(stats(table, "Team")).toMatchObject({ defence: 5, combatValue: 3 });
  });

  test("Warp Burn wounds, and the power is lost only if that eliminates the caster", async () => {
    const hurt = await peril([5]);
    expect(["Ada", "Mob"].map((name) => stats(hurt.table, name).wounds)).toEqual([1, 1]);
    const { table, card } = await peril([5], { wounds: { value: 1, max: 2 } });
    expect([card.outcome.resolved, stats(table, "Mob").wounds]).toEqual([false, 2]);
    expect(await refusal(table, () => cast(table, "power"))).toBe("wargame.eliminated");
  });

  test("Grasping Horror eliminates a caster whose die and level come to less than 4", async () => {
    expect(stats((await peril([6, 1])).table, "Ada").wounds).toBe(0);
    expect(stats((await peril([6, 2])).table, "Ada").wounds).toBe(2);
  });
});

describe("Suppressed markers", () => {
  test("come off once for each round after the first, by the setting", async () => {
    const table = await battle([], holding(6));
    await table.startCombat("Ada");
    expect(markers(table)).toBe(6);
    await table.nextTurn();
    await table.nextTurn(-1);
    await table.nextTurn();
    expect(markers(table)).toBe(5);
    table.settings.supplyRecovery = 2;
    await table.nextTurn(2);
    expect(markers(table)).toBe(1);
    await table.nextTurn();
    expect([markers(table), table.actor("Ada").statuses]).toEqual([0, []]);
    expect(await refusal(table, () => table.perform("Ada", "supplyPhase"))).toBe("wargame.turnIsRound");
  });

  test("outside combat come off every unit with one click", async () => {
    const table = await battle([], holding(2));
    await table.perform("Mob", "condition", { status: "suppressed" });
    await press(table, "Team", panel(table, "Team", "Supply phase").buttons[0]);
    await table.sweep();
    expect([markers(table), markers(table, "Mob"), await table.sweep()]).toEqual([1, 0, undefined]);
  });

  test("come back on every unit when the supply phase is undone", async () => {
    const table = await battle([], holding(2));
    await table.perform("Mob", "condition", { status: "suppressed" });
    const before = table.snapshot();
    await table.undo(await table.perform("Team", "supplyPhase"));
    expect([await table.sweep(), table.snapshot()]).toEqual([undefined, before]);
  });

  test("come off once when two players click together", async () => {
    const table = await battle([], holding(2));
    const [button] = panel(table, "Team", "Supply phase").buttons;
    await press(table, "Team", button);
    expect(await refusal(table, () => press(table, "Mob", button))).toBe("wargame.turnMovedOn");
  });

  test("with no GM online, come off others' units by their own clients, and nothing waits", async () => {
    const table = await battle([], holding(2));
    const intent = { ruleset: "black-reach", action: "supplyPhase", actor: "Team", item: "", targets: [], options: {} };
    const card = await table.advance(newCard("card", intent), { writes: (actor) => actor === "Team" });
    expect([card.state, markers(table)]).toEqual(["done", 2]);
    await table.sweep();
    await table.apply(card);
    expect(markers(table)).toBe(1);
  });

  test("stay on a unit that has only just come into a later turn", async () => {
    const table = await battle([]);
    await rest(table);
    table.add("Typed", holding(2));
    await table.perform(table.add("Clicked"), "condition", { status: "suppressed" });
    await table.sweep();
    expect([markers(table, "Typed"), markers(table, "Clicked")]).toEqual([2, 1]);
  });

  test("keep the status in step with edits by hand and with the token HUD", async () => {
    const table = await battle([], holding(3));
    expect(table.actor("Ada").statuses).toEqual(["suppressed"]);
    expect(panel(table, "Ada", "Effects").rows).toEqual([]);
    await table.perform("Ada", "condition", { status: "suppressed", active: false });
    await table.perform("Ada", "condition", { status: "prone" });
    expect([markers(table), table.actor("Ada").statuses]).toEqual([0, ["prone"]]);
  });
});

describe("power markers", () => {
  test("a limited power needs a marker back, and recovering one ends its effect", async () => {
    const table = await battle(["ill-omen"]);
    for (const target of ["Mob", "Team"]) {
      await cast(table, "ill-omen", [6], [target]);
      await rest(table);
    }
    expect(await refusal(table, () => cast(table, "ill-omen"))).toBe("blackReach.refusal.uses");
    await recover(table);
    expect(["Mob", "Team"].map((name) => stats(table, name).defence)).toEqual([5, 4]);
    expect((await cast(table, "ill-omen")).outcome.resolved).toBe(true);
  });

  test("an unlimited power's one marker moves to the new target", async () => {
    const table = await battle(["iron-sinew"]);
    await cast(table, "iron-sinew", [6], ["Team"]);
    await rest(table);
    await cast(table, "iron-sinew", [6], ["Mob"]);
    expect(["Team", "Mob"].map((name) => stats(table, name).defence)).toEqual([5, 6]);
    expect(panel(table, "Ada", "Markers in play").rows.map(({ tags }) => tags)).toEqual([["Mob"]]);
  });

  test.each([
    ["wounds", (table) => table.perform("Ada", "harm", { amount: "2" })],
    ["the token HUD", (table) => table.perform("Ada", "condition", { status: "dead" })],
    ["an edit", (table) => ((system(table, "Ada").wounds.value = 0), table.sweep())],
  ])("all go when the caster is eliminated by %s", async (_, eliminate) => {
    const table = await battle(["iron-sinew", "ill-omen"]);
    await cast(table, "iron-sinew", [6], ["Team"]);
    await rest(table);
    await cast(table, "ill-omen", [6], ["Mob"]);
    await eliminate(table);
    expect(["Team", "Mob"].map((name) => system(table, name).effects)).toEqual([[], []]);
    expect(panel(table, "Ada", "Markers in play")).toBeUndefined();
  });
});

describe("Primaris powers", () => {
  const known = (table) => table.actor("Ada").items.map((item) => item.system.identifier);
  const forget = (table, id) =>
    (table.actors.get("Ada").items = table.actor("Ada").items.filter((item) => item.id !== id));

  test.each([
    ["iron-sinew", "knit-flesh", "bio-lightning"],
    ["guided-aim", "ill-omen", "calm-foretold"],
    ["crushing-grip", "force-canopy", "battering-wave"],
  ])("%s and %s bring %s, which goes with either", async (first, second, primaris) => {
    const table = await battle([first, second]);
    expect([known(table), await table.sweep()]).toEqual([[first, second, primaris], undefined]);
    forget(table, second);
    await table.sweep();
    expect(known(table)).toEqual([first]);
  });

  test("need two different powers of one discipline", async () => {
    const items = ["iron-sinew", "iron-sinew", "ill-omen"];
    expect(known(await battle(items))).toEqual(items);
  });

  test("count a discipline however it is typed", async () => {
    expect(known(await battle(["iron-sinew", { system: { discipline: " biomancy " } }]))).toContain("bio-lightning");
  });

  test("that a user added are never deleted, but cannot be learnt or cast early", async () => {
    const table = await battle(["iron-sinew", "bio-lightning"]);
    expect(await refusal(table, () => cast(table, "bio-lightning"))).toBe("blackReach.refusal.primaris");
    const [primaris] = table.actors.get("Ada").items.splice(1);
    expect(await refusal(table, () => table.rules.admit(table.actor("Ada"), primaris))).toBe(
      "blackReach.refusal.primaris",
    );
  });

  test("that are missing are reported once", async () => {
    const linked = (identifier) => ({ system: { identifier, discipline: "Lost", primarisPower: "Item.gone" } });
    const table = await battle([linked("one"), linked("two")]);
    expect(table.lines(table.cards[0], "problem").map(({ text }) => text.key)).toEqual(["refusal.itemMissing"]);
    expect(await table.sweep()).toBeUndefined();
  });
});
