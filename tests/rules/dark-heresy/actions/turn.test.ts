import { describe, expect, test } from "vitest";
import {
  acolytes,
  afflict,
  cast,
  enact,
  english,
  plain,
  refusalOf,
  statuses,
  system,
  talent,
  texts,
} from "../support.ts";
import { actionsPanel, against, blade, fight, gun, left, toHit, turns, warningsFor } from "./support.ts";

describe("the turn", () => {
  test("has two Half Actions, which undo and the next round give back", async () => {
    const table = await fight();
    expect(left(table)).toBe("Full Action left · 1 reaction");
    await table.perform("psyker", "move");
    expect(left(table)).toBe("Half Action left · 1 reaction");
    expect(await warningsFor(table, "aim")).toEqual([]);
    expect(await warningsFor(table, "run")).toEqual([
      "Only a Half Action is left of this turn, and this takes more (Full Action).",
    ]);
    const second = await table.perform("psyker", "aim");
    expect(table.sheet("psyker").used.map(english)).toEqual(["No actions left"]);
    expect(await warningsFor(table, "move")).toEqual([
      "Nothing is left of this turn, and this takes time (Half Action).",
    ]);
    await table.undo(second);
    expect(left(table)).toBe("Half Action left · 1 reaction");
    await turns(table, 3);
    expect(left(table)).toBe("Full Action left · 1 reaction");
  });

  test.each([
    ["freeAction", "Full Action left · 1 reaction"],
    ["halfAction", "Half Action left · 1 reaction"],
    ["fullAction", "No actions left · 1 reaction"],
    ["extendedAction", "No actions left · 1 reaction"],
    ["reactionAction", "Full Action left · No reactions"],
  ])("a power that takes a %s spends it", async (focusTime, expected) => {
    const table = await fight();
    await cast(table, plain(table, { focusTime }));
    expect(left(table)).toBe(expected);
  });

  test("warns of a second attack", async () => {
    const table = await fight();
    await against(table, "knockDown", { d100: [90, 90] });
    expect(await warningsFor(table, "knockDown", { targets: ["foe"] })).toEqual([
      "This character has already attacked this round.",
    ]);
  });

  test("is one Half Action for the pinned", async () => {
    const table = await fight();
    await afflict(table, "psyker", "pinned");
    expect(left(table)).toBe("Half Action left · 1 reaction");
    expect(await warningsFor(table, "run")).toEqual(["Pinned allows only one Half Action a turn."]);
  });

  test("stores nothing outside combat, and no more than 40 entries in it", async () => {
    const calm = await acolytes();
    await calm.perform("psyker", "move");
    expect([system(calm, "psyker").attempts, actionsPanel(calm).note]).toEqual([[], undefined]);
    const table = await fight();
    for (let count = 0; count < 45; count++) await table.perform("psyker", "move");
    expect(system(table, "psyker").attempts).toHaveLength(40);
  });

  test("Agility breaks a tie in initiative, and only its bonus is in the roll", async () => {
    const table = await acolytes({ psyker: { characteristics: { agility: 38 } } });
    const fighters = [table.actor("psyker"), table.actor("foe")];
    expect(fighters.map(table.rules.initiative)).toEqual(["1d10 + 3", "1d10 + 3"]);
    expect(fighters.map(table.rules.tiebreak)).toEqual([38, 30]);
  });
});

describe("actions with no roll", () => {
  test.each([
    ["move", {}, "Moves up to 3 m.", "Half Action left"],
    ["move", { spending: "fullAction" }, "Moves up to 6 m.", "No actions left"],
    ["run", {}, "Runs up to 18 m", "No actions left"],
    ["disengage", {}, "Backs out of melee by up to 3 m", "No actions left"],
    ["tacticalAdvance", {}, "Moves up to 6 m from cover to cover", "No actions left"],
    ["defensiveStance", {}, "Makes no attack", "No actions left"],
  ])("%s %o", async (action, options, said, remaining) => {
    const table = await fight();
    const before = table.snapshot();
    const card = await table.perform("psyker", action, options);
    expect(texts(table, card)[0]).toContain(said);
    expect(left(table)).toContain(remaining);
    await table.undo(card);
    expect(table.snapshot()).toEqual(before);
  });

  test.each([
    ["halfAction", 40],
    ["fullAction", 50],
  ])("aiming for a %s helps one attack", async (spending, target) => {
    const table = await fight();
    await table.perform("psyker", "aim", { spending });
    expect(await toHit(table, "psyker", "foe", blade())).toBe(target);
    await against(table, "innateAttack", { d100: [99] });
    expect(await toHit(table, "psyker", "foe", blade())).toBe(30);
  });

  test("a defensive stance is −20 to be struck until the next turn", async () => {
    const table = await fight();
    await table.perform("psyker", "defensiveStance");
    expect(await warningsFor(table, "stun", { targets: ["foe"] })).toContain("Defensive stance allows no attack.");
    await turns(table, 2);
    expect(await toHit(table, "foe", "psyker", blade())).toBe(10);
    await turns(table, 1);
    expect(await toHit(table, "foe", "psyker", blade())).toBe(30);
  });

  // The gun is at point blank, which is +30.
  test.each([
    [[], 40],
    [["hard-target"], 20],
  ])("a runner with %o is +20 to strike, and shot at %i", async (items, shot) => {
    const table = await fight({ items });
    expect(await toHit(table, "foe", "psyker", gun())).toBe(60);
    await table.perform("psyker", "run");
    expect([await toHit(table, "foe", "psyker", blade()), await toHit(table, "foe", "psyker", gun())]).toEqual([
      50,
      shot,
    ]);
    await turns(table, 3);
    expect(await toHit(table, "foe", "psyker", gun())).toBe(60);
  });

  test("a Hard Target who charges is −20 to shoot", async () => {
    const table = await fight({ items: ["hard-target"] });
    table.tokens.get("foe").place.x = 5;
    await against(table, "innateAttack", { d100: [99] }, { attackMode: "chargeAttack" });
    // Short range is +10.
    expect(await toHit(table, "foe", "psyker", gun())).toBe(20);
  });

  test("standing ends Prone, and leaves what came with it", async () => {
    const table = await fight();
    expect(await refusalOf(table.perform("foe", "stand"))).toBe("This character is not prone.");
    const fall = { do: "effect", statuses: ["prone", "deafened"], lasts: "untilEnded" };
    await enact(table, [{ do: "targets", then: [{ do: "knockDown" }, fall] }], { targets: ["foe"] });
    expect(await refusalOf(table.perform("foe", "run"))).toBe("This character cannot do that now (Prone).");
    await table.perform("foe", "stand");
    expect([statuses(table, "foe"), left(table, "foe")]).toEqual([["deafened"], "Half Action left · 1 reaction"]);
  });

  test("standing takes a Full Action with a bad leg", async () => {
    const table = await fight({ items: [talent("slowToStand")] });
    await afflict(table, "psyker", "prone");
    await table.perform("psyker", "stand");
    expect(left(table)).toBe("No actions left · 1 reaction");
  });
});

test.each([
  [false, [], "Half Action left"],
  [true, [], "No actions left"],
  [true, ["move"], "No actions left"],
])("a knock-down with movedFirst %s after %j pays for its move once", async (movedFirst, before, remaining) => {
  const table = await fight();
  for (const action of before) await table.perform("psyker", action);
  expect(await warningsFor(table, "knockDown", { targets: ["foe"], movedFirst })).toEqual([]);
  await against(table, "knockDown", { d100: [40, 40] }, { movedFirst });
  expect(left(table)).toContain(remaining);
});
