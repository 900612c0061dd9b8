import { compile } from "./formula.ts";
import { LIMITS } from "./limits.ts";
import { reasonAgainst, refuse } from "./refusal.ts";
import type { Rules, Ruleset } from "./ruleset.ts";
import { bySpelling, fold, synonyms, type Language } from "./spelling.ts";

export interface WordingContext extends Language {
  ruleset: Pick<Ruleset, "unit">;
  rules: Pick<Rules, "variableNames">;
}

/** A range as it was written. With none of its first three, the words could not be read. */
export interface Reach {
  /** In the ruleset's unit. */
  formula?: string;
  touch?: boolean;
  self?: boolean;
  /** The length is that of a circle around the user. */
  radius?: boolean;
  /** It says more than all this. */
  more?: boolean;
}

/** The names, in `exchange.synonyms`, of the words that a length may hold besides statistics. */
const GRAMMAR = ["times", "per", "radius", "filler"];
const UNITS = { metres: ["metres", "kilometres"], inches: ["inches"] };
const TOKEN = /\d*d\d+|\d+(?:[.,]\d+)*(?:e[+-]\d+)?|@[\w.]+|\p{L}+|\S/giu;
const LONGEST_PHRASE = 4;
/** A short range and a long one, which would pass for a sum. */
const TWO_FIGURES = /^\d+[\p{L}" ]*[-/] ?\d+[\p{L}" ]*$/u;
const THOUSANDS = /^[+-]?[1-9]\d{0,2}[.,'\s]\d{3}(?![\d.,])/;

/** Undoes what typography does to figures: odd spaces, dashes and inch marks, and full-width digits. */
export const plainFigures = (cell: string): string =>
  cell
    .replace(/[″”“]|''/g, '"')
    .normalize("NFKC")
    .replace(/\p{Cf}/gu, "")
    .replace(/[\p{Pd}−]/gu, "-")
    .replace(/\s+/g, " ");

/** A message quotes no more of a value than it takes to find it. */
export const excerpt = (text: string, length = 60): string =>
  text.length > length ? `${text.slice(0, length).trimEnd().toWellFormed()}…` : text;

export const isNothing = (cell: string): boolean => /^(?:[-–—−]*|n\/a)$/i.test(cell);

/** Reads 7, +7, 7,00 and 7.0E+00. Gives NaN for what is no figure, and refuses 1.000, which could be two. */
export function figureIn(cell: string): number {
  const text = plainFigures(cell).trim();
  if (THOUSANDS.test(text)) refuse("exchange.cell.thousands", { value: excerpt(text) });
  return /^[+-]?(?:\d+|\d*[.,]\d+)(?:e[+-]\d+)?$/i.test(text) ? Number(text.replace(",", ".")) : NaN;
}

/** The entries of a list such as `Blast (4), Lore (Warp, Daemons)`. Nothing is split inside brackets. */
export function entriesIn(cell: string): string[] {
  const entries: string[] = [];
  let [start, depth] = [0, 0];
  for (const { 0: mark, index } of cell.matchAll(/[(),;\n]/g)) {
    if (mark === "(" || mark === ")") depth = Math.max(0, depth + (mark === "(" ? 1 : -1));
    else if (!depth) {
      entries.push(cell.slice(start, index));
      start = index + 1;
    }
  }
  entries.push(cell.slice(start));
  return entries.map((entry) => entry.trim().replace(/\.$/, "")).filter((entry) => !isNothing(entry));
}

const isFormula = (text: string): boolean => !reasonAgainst(() => compile(text));

/** Gives a formula with `unit` and `per` worked in: `1 km / PR` is 1000 * @pr. */
function arithmetic(tokens: string[], known: string[]): string {
  const parts: string[] = [];
  const units = tokens.filter((token) => known.includes(token));
  for (const [index, token] of tokens.entries()) {
    const [before = "", after = ""] = [tokens[index - 1], tokens[index + 1]];
    const figure = Number(parts.at(-1));
    // One unit after a sum belongs to all of it.
    const closes = units.length === 1 && !after && parts.some((part) => /^[+-]$/.test(part));
    const inKilometres = token === "kilometres" && known.includes(token);
    if (inKilometres && closes) parts.splice(0, parts.length, "(", ...parts, ")", "*", "1000");
    else if (inKilometres && figure >= 0) parts.splice(-1, 1, String(Math.round(figure * 1000)));
    else if (inKilometres) parts.push("*", "1000");
    else if (token === "/" && after.startsWith("@")) parts.push(units.includes(before) ? "*" : "?");
    else if (token === "times" || token === "×" || (token === "per" && after.startsWith("@"))) parts.push("*");
    else if (!units.includes(token)) parts.push(token);
  }
  return parts.join(" ").replaceAll("( ", "(").replaceAll(" )", ")");
}

/** Reads the words and figures that people write in a cell. The words come from `exchange.synonyms`. */
export class Wording {
  readonly #context: WordingContext;
  readonly #choices = new Map<readonly string[], Map<string, string>>();
  readonly #synonyms = new Map<string, Set<string>>();
  readonly #terms = new Map<string, string>();

  constructor(context: WordingContext) {
    this.#context = context;
    for (const [word, name] of bySpelling(context.rules.variableNames, context)) this.#terms.set(word, `@${name}`);
    for (const name of [...GRAMMAR, ...UNITS[context.ruleset.unit]]) {
      for (const word of synonyms(name, context)) this.#terms.set(fold(word), name);
    }
  }

  /** Whether the text is a name, or one of its synonyms. */
  is(name: string, text = ""): boolean {
    const words = this.#synonyms.get(name) ?? new Set([name, ...synonyms(name, this.#context)].map(fold));
    this.#synonyms.set(name, words);
    return words.has(fold(text));
  }

  /** The choice that the text names, by itself, its label or a synonym. Pass the same list each time. */
  choice<C extends string>(choices: readonly C[], text: string): C | undefined {
    const words = this.#choices.get(choices) ?? bySpelling(choices, this.#context);
    this.#choices.set(choices, words);
    return choices.find((choice) => choice === text) ?? (words.get(fold(text)) as C | undefined);
  }

  /** Refuses what is no whole number. A target number may be written `7+`. */
  whole(cell: string): number {
    const figure = figureIn(cell.replace(/\+$/, ""));
    return Number.isInteger(figure) ? figure : refuse("exchange.cell.number", { value: excerpt(cell) });
  }

  /** `5m x WB` gives `5 * @wb`. A formula stays as it is, and anything else gives nothing. */
  formula(cell: string): string | undefined {
    return this.#length(cell).formula;
  }

  reach(cell: string): Reach {
    const whole = this.#reach(cell);
    // An aside may follow, as in "25m (see text)".
    const [, start] = /^(.+?)(?:\(|[,;] |\*+$|†)/.exec(cell.slice(0, LIMITS.formulaLength)) ?? [];
    return whole ?? { ...((start ? this.#reach(start.trim()) : undefined) ?? this.#farther(cell)), more: true };
  }

  /** What is left of a cell without its remark: `11 (see text)` gives `11`, and `Varies` gives a blank. */
  gist(cell: string): string | undefined {
    const [, start] = /^([^()*†‡]*)(?:\([^()]*\)|[*†‡]+)$/.exec(cell) ?? [];
    return this.is("unstated", start ?? cell) ? "" : start?.trim();
  }

  /** The second of two reaches, as in "Self or touch" and "10-20m". "1/2 km" is one. */
  #farther(cell: string): Reach | undefined {
    const text = plainFigures(cell);
    const [near = "", far = "", ...others] = text.split(/[-/]| or /i).map((part) => part.trim());
    const paired =
      this.is("self", near) || this.is("touch", near) || (TWO_FIGURES.test(text) && !text.startsWith("1/"));
    return paired && !others.length ? this.#reach(far) : undefined;
  }

  #reach(text: string): Reach | undefined {
    if (this.is("touch", text)) return { touch: true };
    if (this.is("self", text)) return { self: true };
    if (TWO_FIGURES.test(plainFigures(text))) return undefined;
    const length = this.#length(text);
    return length.formula ? length : undefined;
  }

  #length(cell: string): Reach {
    if (cell.length > LIMITS.formulaLength) return {};
    const figure = figureIn(cell);
    if (!Number.isNaN(figure)) return { formula: /^[+-]?\d+$/.test(cell) ? cell : String(figure) };
    if (isFormula(cell)) return { formula: cell };
    const tokens = this.#tokens(plainFigures(cell).replace(/\.$/, ""));
    const terms = tokens.filter((token) => token !== "radius" && token !== "filler");
    const formula = arithmetic(terms, UNITS[this.#context.ruleset.unit]);
    return isFormula(formula) ? { formula, radius: tokens.includes("radius") } : {};
  }

  /** Each phrase becomes the name of its term, and the longest phrase wins: "Willpower Bonus" is not Willpower. */
  #tokens(text: string): string[] {
    // An x may touch its neighbours, as in "SBx3" and "5mxWB".
    const spaced = text.replace(/(?<=\p{L})x(?= ?\d)|(?<=\d\p{Ll}{0,2})x(?=\p{Lu})/gu, " x ");
    const words: string[] = spaced.match(TOKEN) ?? [];
    const tokens: string[] = [];
    while (words.length) {
      const run = words.findIndex((word) => !/^[\p{L}"]+$/u.test(word));
      let length = Math.min(run < 0 ? words.length : run, LONGEST_PHRASE);
      const term = (): string | undefined => {
        const phrase = words.slice(0, length);
        return length > 1 && phrase.includes('"') ? undefined : this.#terms.get(fold(phrase.join("")));
      };
      while (length && !term()) length--;
      const [word = ""] = words;
      tokens.push(length ? (term() ?? word) : /^\d+[.,]/.test(word) ? String(figureIn(word)) : word);
      words.splice(0, length || 1);
    }
    return tokens;
  }
}
