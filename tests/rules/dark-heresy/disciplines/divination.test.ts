import { describe, expect } from "vitest";
import { power } from "../power-checks.ts";
import { amounts, harm, refusalOf, takeUp, targets, texts, textsFor } from "../support.ts";

describe("Divination", () => {
  power("divine-shot", async ({ table, use }) => {
    await use();
    const shot = { item: table.give("psyker", "laspistol"), targets: ["stranger"] };
    const card = await table.script({ d100: [99], d10: [5] }).perform("psyker", "attack", shot);
    expect(table.lines(card, "question")).toEqual([]);
    await table.apply(card);
    expect(harm(table, "stranger")).toBe(4);
    expect(await refusalOf(table.perform("psyker", "attack", shot))).toMatch(/out of range/);
  });

  /** How many things a reading tells on a failure, a bare pass, and a pass by two degrees. */
  async function readings({ table, use }) {
    table.give("psyker", "psyniscience");
    const counts = [];
    for (const roll of [31, 30, 10]) {
      const lines = table.lines(await use({ d100: [roll] }), "text");
      counts.push(lines.filter(({ text }) => typeof text === "string").length);
    }
    return counts;
  }

  power("dowsing", async ({ table, begin }) => {
    table.give("psyker", "psyniscience");
    const card = await table.answer(await begin({ d100: [40] }), "psyker", "1", { tick0: 1, tick1: 1 });
    expect([amounts(table, card), targets(table, card)]).toEqual([[3], [30 + 10 + 5 + 5]]);
    expect(texts(table, card)).toEqual([
      "Modifiers: Well known +10, A piece of it in hand +5, Nearer +5",
      "GM decides: The true direction, and a rough distance.",
    ]);
    const again = await table
      .script({ d100: [10] })
      .answer(await takeUp(table, "Dowse again"), "psyker", "2", { tick2: 1 });
    expect([targets(table, again), texts(table, again).at(-1)]).toEqual([[10], "GM decides: A rough direction."]);
  });

  power("personal-augury", async (tools) => {
    expect(await readings(tools)).toEqual([0, 1, 3]);
  });

  power(
    "soul-sight",
    async ({ table, use, needs }) => {
      table.give("psyker", "psyniscience");
      for (const known of ["fire-bolt", "spasm"]) table.give("foe", known);
      const figures = (card, reader = "psyker") =>
        textsFor(table, reader, card).filter((text) => /^(?!GM).*:/.test(text));
      const all = [
        "Kind: Person, Health: Hurt, Psyker: Yes",
        "Wounds: 7 of 12, Fatigue: 1, Disciplines: Pyromancy",
        "Insanity: 14, Psy Rating: 2, Tainted: Yes",
        "Corruption: 23, Minor powers: Spasm",
      ];
      expect(figures(await use({ d100: [41] }))).toEqual([]);
      expect([figures(await use({ d100: [40] })), await needs("fellowship")]).toEqual([all.slice(0, 1), 30]);
      expect([figures(await use({ d100: [30] })), await needs("fellowship")]).toEqual([all.slice(0, 2), 40]);
      expect(figures(await use({ d100: [20] }))).toEqual(all.slice(0, 3));
      expect(await refusalOf(takeUp(table, "Read an aura"))).toBe(
        "Target a token first, and then click “Read an aura”.",
      );
      const card = await use({ d100: [10] });
      expect([figures(card), textsFor(table, "friend", card)]).toEqual([all, []]);
      const next = await takeUp(table.script({ d100: [40] }), "Read an aura", { targets: ["friend"] });
      expect(figures(next)).toEqual(["Kind: Person, Health: Unhurt, Psyker: No"]);
    },
    {
      psyker: { characteristics: { perception: 40 } },
      foe: { wounds: { value: 7, max: 12 }, fatigue: 1, insanity: 14, corruption: 23, psyRating: 2 },
    },
  );

  power("far-sight", async ({ shown, needs }) => {
    expect([await shown({ over: 20 }), await needs("willpower")]).toEqual([[16_000], 10]);
  });

  power("glimpse", async ({ table, use, needs }) => {
    await use();
    expect([await needs("awareness"), await needs("perception")]).toEqual([45, 30]);
    await table.perform("psyker", "test", { stat: "awareness" });
    expect(await needs("awareness")).toBe(15);
  });

  power("precognitive-dodge", async ({ use, toHit }) => {
    await use();
    expect([await toHit("foe", "psyker"), await toHit("foe", "psyker", "knife")]).toEqual([30, 30]);
  });

  power("precognitive-strike", async ({ table, use, needs }) => {
    await table.startCombat("psyker", "foe");
    await use();
    for (let turn = 0; turn < 2; turn++) await table.nextTurn();
    expect([await needs("weaponSkill"), await needs("ballisticSkill")]).toEqual([50, 50]);
    await table.nextTurn();
    expect(await needs("weaponSkill")).toBe(30);
  });

  power("preternatural-awareness", async ({ table, use, needs }) => {
    await use({ over: 10 });
    expect([await needs("awareness"), table.rules.initiative(table.actor("psyker"))]).toEqual([35, "1d10 + 11"]);
  });

  power("psychometry", async ({ table, shown }) => {
    async function clues(count) {
      const found = {};
      for (let round = 1; round <= count; round++) {
        const card = await table.wait(5);
        const [clue] = card ? texts(table, card).filter((text) => text.startsWith("GM")) : [];
        if (clue) found[round] = clue;
      }
      return found;
    }
    expect(await shown()).toEqual([10]);
    table.script({ d10: Array(30).fill(10) });
    expect(await clues(20)).toEqual({
      10: "GM decides: The first clue, their strongest feeling.",
      20: "GM decides: The second clue, a blurred figure.",
    });
    expect(await shown({ over: 20 })).toEqual([3]);
    table.script({ d10: Array(30).fill(10) });
    const quick = await clues(18);
    expect([Object.keys(quick).join(), quick[15], quick[18]]).toEqual([
      "3,6,9,12,15,18",
      "GM decides: The fifth clue, their name.",
      "GM decides: One more clue of any kind.",
    ]);
  });
});
