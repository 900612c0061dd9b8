import { bounds, compile } from "../../core/formula.ts";
import type { Cells, Speller, Values } from "../../core/spreadsheet.ts";
import type { Wording } from "../../core/wording.ts";
import type { Power } from "../shapes.ts";

/** A power that is aimed at oneself ignores its targets, so its range would never be measured. */
const aimed = (wording: Wording, row: Cells): Values => ({
  aimedAt: wording.is("yes", row.beneficial) ? "friend" : "foe",
});

/** Whether a shipped power reaches as far as the formula before any overbleed, which its own formula adds. */
function reachesAsFar({ range, overbleed }: Power, formula: string): boolean {
  if (!range) return false;
  const spent = ["overbleed", ...overbleed.options.map(({ name }) => name)];
  // Unlike values tell one statistic from another.
  const names = [range, formula].flatMap((text) => compile(text).variables);
  const variables = Object.fromEntries(names.map((name, index) => [name, spent.includes(name) ? 0 : index + 2]));
  return bounds(range, variables).join() === bounds(formula, variables).join();
}

const range: Speller = (cell, wording, row) => {
  const { formula, touch = false, self, radius, more } = wording.reach(cell);
  const words = more ? cell : "";
  if (self) return { values: { range: "", byTouch: false, aimedAt: "oneself" }, words, agrees: () => true };
  if (!formula && !touch) return { values: wording.is("unlimited", cell) ? { range: "", byTouch: false } : {}, words };
  return {
    values: { range: formula ?? "", byTouch: touch },
    guesses: radius ? { aimedAt: "surroundings" } : aimed(wording, row),
    words,
    agrees: (shipped) => formula !== undefined && reachesAsFar(shipped as Power, formula),
  };
};

const byTouch: Speller = (cell, wording, row) => (wording.is("yes", cell) ? { guesses: aimed(wording, row) } : {});

const ACTIONS = ["freeAction", "halfAction", "fullAction"];

/** "2 Full Actions" and "10 minutes" take longer than a turn. */
const focusTime: Speller = (cell, wording) => {
  const [, count, unit = ""] = /^(\d+) ?(\p{L}.*)$/u.exec(cell) ?? [];
  const longer = Number(count) > 1 && wording.is("longFocus", unit);
  return longer ? { values: { focusTime: "extendedAction" }, words: cell } : {};
};

/** Some lists give the action that it takes to sustain a power. */
const sustainable: Speller = (cell, wording) =>
  wording.choice(ACTIONS, cell) ? { values: { sustainable: true } } : {};

export const powerSpellers = { range, byTouch, focusTime, sustainable };
