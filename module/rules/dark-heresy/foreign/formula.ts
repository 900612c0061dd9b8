import { compile } from "../../core/formula.ts";
import { reasonAgainst } from "../../core/refusal.ts";

/** The bonuses that `dark-heresy` writes bare, and our variable for each. */
const VARIABLES = new Map(
  Object.entries({ pr: "@pr", sb: "@sb", tb: "@tb", agb: "@ab", intb: "@ib", perb: "@perb", wpb: "@wb", felb: "@fb" }),
);

/** "1km x PR" becomes "1000 * @pr". Text that is no formula stays as it was written. */
export function formulaFrom(text: string): string {
  const formula = text
    .replace(/(?<![\d.,])\d+(?:\.\d+)? ?km?\b/gi, (length) => String(Math.round(parseFloat(length) * 1000)))
    .replace(/(?<=\d) ?m\b/gi, "")
    .replace(/ x /gi, " * ")
    .replace(/(?<![@.])\b[a-z]+\b/gi, (word) => VARIABLES.get(word.toLowerCase()) ?? word);
  return reasonAgainst(() => compile(formula)) ? text : formula;
}
