import { describe, expect } from "vitest";
import { power } from "../power-checks.ts";
import {
  afflict,
  amounts,
  harm,
  move,
  refusalOf,
  statuses,
  sustained,
  system,
  takeUp,
  targets,
  texts,
} from "../support.ts";
import { BOTH, NO_DODGE, rounds } from "./support.ts";

describe("Pyromancy", () => {
  power("blinding-flash", async ({ table, use, needs, toHit }) => {
    move(table, "foe", 16);
    await use({ over: 10, d100: [30, 31], d10: [2] });
    expect(table.actor("foe").effects[0]).toMatchObject({ statuses: ["blinded"], ends: { time: 2 * 3 * 5 } });
    expect([await needs("perception", "foe", "sight"), await toHit("foe", "psyker")]).toEqual([0, 10]);
  });

  power("burning-fist", async ({ table, use, strike }) => {
    await use();
    system(table, "foe").characteristics.agility = 40;
    await strike({ d10: [5], d100: [41] });
    expect([harm(table, "foe"), statuses(table, "foe")]).toEqual([5, ["onFire"]]);
    await rounds(table, { d10: [7], d100: [10] });
    expect([harm(table, "foe"), system(table, "foe").fatigue, statuses(table, "foe")]).toEqual([9, 1, ["onFire"]]);
  });

  power("call-flame", async ({ table, use, strike }) => {
    await use();
    await strike({ d5: [5] });
    expect(harm(table, "foe")).toBe(5 - 3 + 3 + 2 - 3);
  });

  power("douse-flames", async ({ table, use }) => {
    move(table, "foe", 25);
    await afflict(table, "foe", "onFire");
    await use({ over: 5 });
    expect(statuses(table, "foe")).toEqual([]);
    expect(await refusalOf(table.perform("foe", "attack", { item: table.give("foe", "hand-flamer") }))).toMatch(
      /doused/,
    );
  });

  power("fire-bolt", async ({ table, use }) => {
    await use({ ...BOTH, over: 5, d100: [40, NO_DODGE, 31, 41], d10: [6] });
    expect([harm(table, "foe"), statuses(table, "foe"), harm(table, "friend")]).toEqual([8, ["onFire"], 0]);
  });

  power("fire-storm", async ({ table, use }) => {
    move(table, "foe", 50);
    move(table, "friend", 44);
    await use({ over: 5, d10: [1, 2, 3, 4], d100: [1, 1] });
    expect(["psyker", "friend", "foe"].map((uuid) => harm(table, uuid))).toEqual([0, 9, 5]);
  });

  power("holocaust", async ({ table, use }) => {
    move(table, "friend", 7);
    table.give("foe", "carapace");
    await use({ d10: [1, 2, 3, 4], d100: [1] });
    await rounds(table, { d10: [6, 1, 1, 1, 1], d100: [1] });
    expect(["psyker", "friend", "foe"].map((uuid) => harm(table, uuid))).toEqual([7, 0, 14]);
    await table.perform("psyker", "end", { effect: sustained(table)[0].id });
    await use({ sustain: false, d10: [1, 1, 1, 1], d100: [1] });
    await table.wait(5);
    expect([harm(table, "psyker"), harm(table, "foe")]).toEqual([7, 18]);
  });

  power("incinerate", async ({ table, use }) => {
    await use({ d10: [4], d100: [1] });
    await rounds(table, {});
    await rounds(table, {});
    expect(harm(table, "foe")).toBe(5 + 6 + 7);
    await table.answer(await table.wait(5), "psyker", "1");
    expect(sustained(table)).toEqual([]);
  });

  power("sculpt-flame", async ({ table, begin }) => {
    const card = await table.resolve(await table.answer(await begin({ over: 15, d100: [31] }), "psyker", "1"));
    expect([amounts(table, card), statuses(table, "foe")]).toEqual([[16], ["onFire"]]);
  });

  power("wall-of-fire", async ({ table, use }) => {
    table.give("foe", "carapace");
    const card = await use({ ...BOTH, d100: [51, 30, 50], d10: [5] });
    expect([texts(table, card)[0], targets(table, card)]).toEqual(["Along a line of 40 m", [50, 30, 50]]);
    expect([harm(table, "foe"), harm(table, "friend")]).toEqual([7, 0]);

    // Crossing allows no leap, and the wall burns however far away its caster is.
    move(table, "friend", 70);
    const crossing = await takeUp(table.script({ d100: [31], d10: [6] }), "Burn those who cross", {
      targets: ["friend"],
    });
    await table.resolve(crossing);
    expect([targets(table, crossing), harm(table, "friend"), statuses(table, "friend")]).toEqual([[30], 8, ["onFire"]]);
  });
});
