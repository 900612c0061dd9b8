import { describe, expect } from "vitest";
import { power } from "../power-checks.ts";
import { afflict, move, statuses, sustained, system, takeUp, targets, texts, textsFor } from "../support.ts";
import { rounds } from "./support.ts";

describe("Telepathy", () => {
  power("beastmaster", async ({ table, use }) => {
    await use();
    expect([statuses(table, "foe"), sustained(table)]).toEqual([[], []]);
    system(table, "foe").kind = "beast";
    await use();
    expect(statuses(table, "foe")).toEqual(["controlled"]);
    const order = async (roll) =>
      table.script({ d100: [roll] }).resolve(await takeUp(table, "Order it against its nature"));
    expect([texts(table, await order(31)).at(-1), statuses(table, "foe")]).toEqual(["Obeys.", ["controlled"]]);
    await order(30);
    expect([statuses(table, "foe"), table.actor("psyker").effects]).toEqual([[], []]);
  });

  power("compel", async ({ table, begin }) => {
    const card = await table.resolve(await table.answer(await begin({ over: 10, d100: [50, 51] }), "psyker", "1"));
    expect([targets(table, card), statuses(table, "foe")]).toEqual([[50, 50], ["controlled"]]);
  });

  power("dominate", async ({ table, use, needs }) => {
    await use({ d100: [41] });
    expect(sustained(table)).toEqual([]);
    await use({ d100: [40, 31] });
    expect([statuses(table, "foe"), await needs("strength", "foe")]).toEqual([["controlled"], 20]);
    const order = await table.script({ d100: [20] }).resolve(await takeUp(table, "Order self-destruction"));
    expect([targets(table, order), statuses(table, "foe"), sustained(table)]).toEqual([[20], [], []]);
  });

  power("inspire", async ({ table, use }) => {
    await afflict(table, "friend", "pinned");
    await use({ targets: ["friend"] });
    expect(statuses(table, "friend")).toEqual([]);
    system(table, "foe").fearRating = 2;
    const tests = async () => table.lines(await table.perform("foe", "frighten", { targets: ["friend"] }), "question");
    expect(await tests()).toHaveLength(0);
    move(table, "friend", 7);
    expect(await tests()).toHaveLength(1);
  });

  power("mind-scan", async ({ table, begin }) => {
    Object.assign(system(table, "foe"), { insanity: 14, corruption: 23 });
    const card = await table.resolve(await table.answer(await begin({ d100: [30, 31] }), "psyker", "1"));
    const whispered = (read) =>
      textsFor(table, "psyker", read).filter((text) => !textsFor(table, "friend", read).includes(text));
    expect([targets(table, card), whispered(card)]).toEqual([
      [30, 30],
      ["Health: Unhurt, Wounds: 100 of 100, Insanity: 14", "GM decides: Who they are, and their temper."],
    ]);
    const deeper = async () => whispered(await rounds(table, { d100: [30, 31] }));
    expect(await deeper()).toEqual(["Corruption: 23", "GM decides: What they are thinking now."]);
    expect(await deeper()).toEqual(["GM decides: The last 12 hours, and any passwords."]);
    await rounds(table, { d100: [31] });
    expect(table.actor("foe").effects).toEqual([]);
  });

  power("projection", async ({ table, use, begin }) => {
    await table.resolve(await table.answer(await begin({ d100: [41] }), "psyker", "1"));
    expect(statuses(table, "psyker")).toEqual([]);
    await use({ targets: ["stranger"] });
    expect(statuses(table, "psyker")).toEqual(["sustaining", "unconscious"]);
  });

  power(
    "psychic-shriek",
    async ({ table, use }) => {
      move(table, "foe", 20);
      await use({ over: 10, d100: [31] });
      expect([system(table, "foe").fatigue, system(table, "friend").fatigue]).toEqual([4, 0]);
    },
    { foe: { characteristics: { toughness: 50 } } },
  );

  power("see-me-not", async ({ table, begin }) => {
    table.add("hound", { characteristics: { intelligence: 10 } });
    const card = await begin({ targets: ["foe", "friend", "hound"], over: 5, d100: [21, 21] });
    await table.resolve(await table.answer(card, "psyker", "spend", { harder: 1 }));
    expect(targets(table, card)).toEqual([20, 30]);
    expect(["foe", "friend", "hound"].map((uuid) => table.actor(uuid).effects.length)).toEqual([1, 0, 0]);
  });

  power("telepathy", async ({ shown }) => {
    expect(await shown()).toEqual([4000]);
  });

  power("terrify", async ({ table, use }) => {
    const card = await use({ over: 10, d100: [31, 11] });
    expect([card.outcome.draws[0], statuses(table, "foe")]).toMatchObject([{ role: "shock", total: 31 }, ["shaken"]]);
  });
});
