import { expect, test } from "vitest";
import { advancedPsychic } from "../../../module/rules/advanced-psychic/ruleset.ts";
import { blackReach } from "../../../module/rules/black-reach/ruleset.ts";
import { gemini } from "../../../module/rules/gemini/ruleset.ts";
import { Tabletop } from "../../support/tabletop.ts";
import { system, words } from "./support.ts";

async function sides(ruleset, ...tokens) {
  const table = await Tabletop.of(ruleset);
  const names = tokens.map((token, index) => table.add(`Unit ${index}`, {}, token));
  return names.map((name) => table.world.side(name));
}

test.each([advancedPsychic, gemini, blackReach].map((ruleset) => [ruleset.id, ruleset]))(
  "%s: a unit starts on its owner's side, until its sheet names another",
  async (_, ruleset) => {
    const table = await Tabletop.of(ruleset);
    table.add("Mine", {}, { player: 1 });
    table.add("Theirs", {}, { player: 2 });
    table.add("Turncoat", {}, { player: 2 });
    const shown = () => ["Mine", "Theirs", "Turncoat"].map((name) => words(table.sheet(name).subtitle[0]));
    expect(shown()).toEqual(["First side", "Second side", "Second side"]);
    system(table, "Turncoat").side = "firstSide";
    expect(shown()).toEqual(["First side", "Second side", "First side"]);
    expect(["Theirs", "Turncoat"].map((name) => table.view.among("enemies", "Mine", name))).toEqual([true, false]);
    expect(table.sheet("Mine").tabs.flatMap(({ panels }) => panels.flatMap(({ fields }) => fields))).toContain("side");
  },
);

test.each([
  ["a GM's units go by disposition", [{ side: -1 }, { side: 1 }, { side: -1 }], [1, 0, 1]],
  ["so do a lone player's", [{ player: 1 }, { player: 1, side: -1 }, { side: -1 }], [0, 1, 1]],
  ["a player's units stay together", [{ player: 2 }, { player: 1 }, { player: 2, side: -1 }], [1, 0, 1]],
  ["a GM's unit joins a player of its disposition", [{ player: 1 }, { player: 2, side: -1 }, { side: -1 }], [0, 1, 1]],
  ["or else makes a third side", [{ player: 1 }, { player: 2 }, { side: -1 }], [0, 1, 2]],
  ["a hidden unit moves nobody's side", [{ side: 1 }, { side: 0, hidden: true }, { side: -1 }], [0, 2, 1]],
])("%s", async (_, tokens, expected) => {
  expect(await sides(gemini, ...tokens)).toEqual(expected);
});
