import { Die, FUNCTIONS, FunctionTerm, NumericTerm, OperatorTerm, ParentheticalTerm, type RollTerm } from "./terms.ts";

/** Reads dice with `kh` and `kl`, numbers, arithmetic, parentheses, functions and `[flavour]`. */
export function parseFormula(formula: string): RollTerm[] {
  let rest = formula.trim();

  const take = (pattern: RegExp): RegExpExecArray | null => {
    const match = pattern.exec(rest);
    if (match) rest = rest.slice(match[0].length).trimStart();
    return match;
  };

  const fail = (): never => {
    throw new Error(`The sandbox cannot read the formula "${formula}" at "${rest}"`);
  };

  const operand = (): RollTerm => {
    const dice = take(/^(\d*)d(\d+)((?:k[hl]?\d*)*)/i);
    if (dice) {
      const modifiers = dice[3]?.toLowerCase().match(/k[hl]?\d*/g) ?? [];
      return new Die({ number: Number(dice[1] || 1), faces: Number(dice[2]), modifiers });
    }
    const number = take(/^\d*\.?\d+/);
    if (number) return new NumericTerm({ number: Number(number[0]) });
    const [, fn = ""] = take(/^([a-z]*)\(/) ?? fail();
    if (fn && !Object.hasOwn(FUNCTIONS, fn)) fail();
    const groups = [expression()];
    while (fn && take(/^,/)) groups.push(expression());
    if (!take(/^\)/)) fail();
    return fn ? new FunctionTerm({ fn, groups }) : new ParentheticalTerm({ groups });
  };

  const expression = (): RollTerm[] => {
    const terms: RollTerm[] = [];
    const operator = (pattern: RegExp): boolean => {
      const match = take(pattern);
      if (match) terms.push(new OperatorTerm({ operator: match[0] }));
      return !!match;
    };
    do {
      while (operator(/^[-+]/));
      const term = operand();
      term.options.flavor = take(/^\[([^\]]*)\]/)?.[1];
      terms.push(term);
    } while (operator(/^[-+*/%]/));
    return terms;
  };

  const terms = rest ? expression() : [];
  return rest ? fail() : terms;
}
