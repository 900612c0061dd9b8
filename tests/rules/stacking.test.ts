import { describe, expect, test } from "vitest";
import { RULESETS } from "../../module/rules/rulesets.ts";
import { inEnglish, mergeLanguage } from "../../scripts/lang.ts";
import { Tabletop } from "../support/tabletop.ts";

const language = mergeLanguage();

describe.each(RULESETS)("an effect that does not stack, in $id", (ruleset) => {
  /** Gives a way to draw a row with one endless effect, which returns what the card says. */
  async function drawing() {
    const table = await Tabletop.of(ruleset);
    table.add("victim");
    return async (effect, { name = "Hex", ...request } = {}) => {
      const flags = { psykana: { consequences: [{ do: "effect", lasts: "untilEnded", ...effect }] } };
      const results = [{ type: "text", name, description: "", img: "", range: [1, 6], flags }];
      table.tables.set("RollTable.own", { name: "Own", formula: "1d6", flags: {}, results });
      const card = await table.perform("victim", "draw", { table: "RollTable.own", ...request });
      return table.lines(card, "text").map(({ text }) => inEnglish(text, language));
    };
  }
  const by = (value) => ({ modifiers: [{ stat: "luck", value }] });
  const told = (what) => [`Already in force, and does not stack: ${what}.`];

  test("says so of a modifier that is no stronger than the one that it repeats", async () => {
    const draw = await drawing();
    expect(await draw(by("-2"))).toEqual([]);
    expect(await draw(by("-2"))).toEqual(told("luck"));
    expect(await draw(by("-1"))).toEqual(told("luck"));
    expect(await draw(by("-3"))).toEqual([]);
    expect(await draw(by("-1"), { name: "Another" })).toEqual([]);
  });

  test("says so of a condition, and of an effect that is only a name", async () => {
    const draw = await drawing();
    expect([await draw({ statuses: ["prone"] }), await draw({})]).toEqual([[], []]);
    expect(await draw({ statuses: ["prone"] }, { name: "Another" })).toEqual(told("Prone"));
    expect(await draw({})).toEqual(told("Hex"));
  });

  test("gives no secret away", async () => {
    const draw = await drawing();
    await draw(by("-2"), { audience: { card: "secret", readers: [] } });
    expect(await draw(by("-2"))).toEqual([]);
  });
});
