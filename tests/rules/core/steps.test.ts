import { describe, expect, test } from "vitest";
import { modifierText } from "../../../module/rules/core/verbs/lasting.ts";
import { inEnglish } from "../../../scripts/lang.ts";
import { drawRow, RULESET_IDS, secretly, skirmish, titleFor } from "../../promises/support.ts";
import { amounts, english, refusalOf, texts, textsFor } from "../dark-heresy/support.ts";

const tell = (text, amount = "") => ({ do: "tell", text, amount });
const OFFER = { do: "offer", name: "Knock", lasts: "rounds", duration: "2", onClick: [tell("Knocks", "@force")] };
const KNOCK = [{ do: "roll", name: "force", amount: "7" }, OFFER];

const offersOf = (table) =>
  table
    .sheet("caster")
    .tabs.flatMap(({ panels }) => panels.flatMap(({ rows = [] }) => rows.flatMap(({ buttons = [] }) => buttons)))
    .filter(({ action }) => action === "takeUp");

describe.each(RULESET_IDS)("%s: a GM's own steps", (id) => {
  test("an offer can be taken up once on its card, and from the sheet until it ends", async () => {
    const table = await skirmish(id);
    const card = await drawRow(table, "caster", KNOCK);
    expect([card.state, amounts(table, card)]).toEqual(["done", []]);
    await table.answer(card, "caster", "takeUp");
    expect([amounts(table, card), table.lines(card, "question")]).toEqual([[7], []]);

    const [{ label, options }] = offersOf(table);
    const again = await table.perform("caster", "takeUp", options);
    expect([label, english(again.title), amounts(table, again)]).toEqual(["Knock", "Knock", [7]]);
    await table.perform("caster", "end", options);
    expect(offersOf(table)).toEqual([]);
    expect(await refusalOf(table.perform("caster", "takeUp", options))).toBe("That effect has already ended.");
  });

  test("the card's button does nothing once the offer has ended", async () => {
    const table = await skirmish(id);
    const card = await drawRow(table, "caster", KNOCK);
    await table.perform("caster", "end", offersOf(table)[0].options);
    await table.answer(card, "caster", "takeUp");
    expect([amounts(table, card), table.lines(card, "question")]).toEqual([[], []]);
  });

  test("two offers of one row both stand", async () => {
    const table = await skirmish(id);
    await drawRow(table, "caster", [...KNOCK, { ...OFFER, name: "Ring" }]);
    expect(offersOf(table).map(({ label }) => label)).toEqual(["Knock", "Ring"]);
  });

  test.each([[[]], [[tell("Knocks")]]])(
    "an offer that was made in secret is taken up in secret: %j",
    async (onClick) => {
      const table = await skirmish(id);
      await drawRow(table, "caster", [{ ...OFFER, onClick }], secretly("caster"));
      const card = await table.perform("caster", "takeUp", offersOf(table)[0].options);
      expect([titleFor(table, "caster", card), textsFor(table, "caster", card)[0]]).toEqual(["Knock", "Through Row."]);
      expect([table.seenBy("friend", card).blank, titleFor(table, "friend", card)]).toEqual([
        true,
        "Unknown influence",
      ]);
    },
  );

  test("a whisper and a sense are for the caster alone", async () => {
    const table = await skirmish(id);
    table.tokens.get("foe").hidden = true;
    const steps = [tell("Aloud"), { do: "whisper", then: [tell("Hush")] }, { do: "sense", radius: "1" }];
    const card = await drawRow(table, "caster", steps);
    expect(textsFor(table, "caster", card)).toEqual([
      "Aloud",
      "Hush",
      "Senses 2 presences: to the east, to the south.",
    ]);
    expect(textsFor(table, "friend", card)).toEqual(["Aloud"]);
  });

  test("modifiers are ticked, picked and summed", async () => {
    const table = await skirmish(id);
    const anyOf = [
      { name: "Calm", value: "2" },
      { name: "Dark", value: "-1" },
    ];
    const oneOf = [
      { name: "Near", value: "4" },
      { name: "Far", value: "-8" },
    ];
    const steps = [{ do: "askModifiers", anyOf, oneOf, then: [tell("Sum", "@situation")] }];
    const card = await table.answer(await drawRow(table, "caster", steps), "caster", "1", { tick1: 1 });
    expect([texts(table, card), amounts(table, card)]).toEqual([["Modifiers: Dark −1, Far −8"], [-9]]);
    expect(amounts(table, await table.resolve(await drawRow(table, "caster", steps)))).toEqual([4]);
  });
});

test("an effect that repeats once in 3 rounds acts as often in a skip as round by round", async () => {
  const repeat = [{ do: "counter", counter: "corruption", amount: "1" }];
  const gained = [];
  for (const steps of [Array(12).fill(5), [60]]) {
    const table = await skirmish("dark-heresy");
    await drawRow(table, "caster", [{ do: "effect", duration: "10", everyRounds: "3", repeat }]);
    for (const seconds of steps) await table.wait(seconds);
    gained.push(table.actor("caster").system.corruption);
  }
  expect(gained).toEqual([3, 3]);
});

test("a statistic that is only on or off is worded without its +1", () => {
  const words = (stat, value) => inEnglish(modifierText({ stat, value, mode: "add" }));
  expect([words("noParry", 1), words("powerRoll", 1), words("My skill", 1)]).toEqual([
    "Cannot Parry",
    "Power Roll +1",
    "My skill +1",
  ]);
});
