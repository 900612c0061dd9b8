import { describe, expect } from "vitest";
import { power } from "../power-checks.ts";
import { harm, statuses, system, takeUp, targets, texts } from "../support.ts";
import { NO_DODGE } from "./support.ts";

describe("Telekinetics", () => {
  power("catch-projectiles", async ({ table, use }) => {
    await use();
    const fire = async (weapon, attackMode, roll) => {
      table.script({ d100: [roll, NO_DODGE], d10: [5] });
      await table.resolve(
        await table.perform("foe", "attack", { item: table.give("foe", weapon), attackMode, targets: ["psyker"] }),
      );
    };
    await fire("lasgun", "standardAttack", 60);
    await fire("autogun", "fullAuto", 40);
    expect([harm(table, "psyker"), table.actor("psyker").effects]).toEqual([5 + 5, []]);
  });

  power("fling", async ({ table, begin }) => {
    const card = await begin({ over: 5, d100: [40, NO_DODGE], d10: [5] });
    expect(table.lines(card, "question")[0].question.amounts[0].max).toBe(40);
    await table.resolve(await table.answer(card, "psyker", "confirm", { amount: 34 }));
    expect(harm(table, "foe")).toBe(5 + 6 - 3);
  });

  power("force-barrage", async ({ table, use }) => {
    const card = await use({ over: 5, d100: [41, 41, 41, 41, 40, NO_DODGE], d10: [5] });
    expect([targets(table, card), harm(table, "foe")]).toEqual([[40, 40, 40, 40, 40, 15], 6]);
  });

  power("force-bolt", async ({ table, use }) => {
    await use({ over: 10, d100: [40, NO_DODGE], d10: [5] });
    await use({ d100: [40, 15] });
    expect(harm(table, "foe")).toBe(5 + 4 + 2 - 3);
  });

  power("precision-telekinesis", async ({ table, use }) => {
    const card = await table.answer(await table.answer(await use(), "psyker", "takeUp"), "psyker", "5");
    expect([targets(table, card), texts(table, card)]).toEqual([[20], ["Modifiers: Hard −20"]]);
    expect(targets(table, await table.resolve(await takeUp(table, "Try a delicate task")))).toEqual([40]);
  });

  power("psychic-blade", async ({ table, use, strike }) => {
    table.give("foe", "carapace");
    await use();
    expect(targets(table, await strike({ d10: [5] }, 35))[0]).toBe(40);
    expect(harm(table, "foe")).toBe(5 + 8 - 3);
  });

  power("psychic-crush", async ({ table, use }) => {
    await use({ d100: [30, 10] });
    await use({ d100: [10, 20], d10: [5] });
    expect(harm(table, "foe")).toBe(5 + 4 + 2 * 2 - 3);
  });

  power("push", async ({ table, use }) => {
    await use({ over: 5, d100: [30, 31] });
    expect([statuses(table, "foe"), system(table, "foe").fatigue]).toEqual([["prone"], 2]);
  });

  power("telekinesis", async ({ shown }) => {
    expect(await shown()).toEqual([20]);
  });

  power("telekinetic-shield", async ({ table, use }) => {
    table.give("psyker", "flak-coat");
    await use({ over: 10 });
    await table.perform("psyker", "harm", { amount: "10" });
    expect(harm(table, "psyker")).toBe(10 - 3 - 3 - 2);
  });
});
