import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { inspect } from "../../../module/rules/core/parse.ts";
import { reasonAgainst } from "../../../module/rules/core/refusal.ts";
import { field } from "../../../module/rules/core/shape.ts";
import { resolveTable, rowAt } from "../../../module/rules/core/tables.ts";
import { coreVerbs } from "../../../module/rules/core/verbs/index.ts";

const vocabulary = { verbs: coreVerbs, terms: { counters: ["corruption"] }, variableNames: ["wb"] };
const shape = { level: field.number(1, 1, 4), steps: field.consequences() };
const problemsIn = (value) => inspect(shape, value, vocabulary).problems.map(({ path, text }) => `${path} ${text.key}`);

describe("stored data", () => {
  it("is filled with defaults", () => {
    const { data } = inspect(shape, { steps: [{ do: "heal", amount: 3 }] }, vocabulary);
    expect(data).toEqual({ level: 1, steps: [{ do: "heal", amount: "3" }] });
  });

  it("has each mistake reported at its field", () => {
    const steps = [
      { do: "counter", counter: "luck", amount: "1d" },
      { do: "explode" },
      { do: "heal", amount: "@far", x: 1 },
    ];
    expect(problemsIn({ level: 5, steps })).toEqual([
      "level invalid.number",
      "steps.0.counter invalid.choice",
      "steps.0.amount formula.unreadable",
      "steps.1.do invalid.choice",
      "steps.2.x invalid.unknownField",
      "steps.2.amount invalid.variable",
    ]);
  });

  it("may use a name that it declares", () => {
    expect(
      problemsIn({
        steps: [
          { do: "roll", name: "far" },
          { do: "heal", amount: "@far + @their.wb" },
        ],
      }),
    ).toEqual([]);
  });

  it("is refused when nested too deeply", () => {
    const steps = Array.from({ length: 5000 }).reduce((then) => [{ do: "caster", then }], []);
    expect(problemsIn({ steps })).toEqual([expect.stringMatching(/invalid.nesting$/)]);
  });

  it("counts a choice as two levels", () => {
    const choices = (length) => Array.from({ length }).reduce((then) => [{ do: "choose", options: [{ then }] }], []);
    expect([5, 6].map((depth) => problemsIn({ steps: choices(depth) }).length)).toEqual([0, 1]);
  });

  it("never makes the reader throw, and what it accepts reads the same again", () => {
    const key = fc.constantFrom("amount", "then", "modifiers", "options", "lasts", "stat", "name", "__proto__");
    const step = fc.tuple(
      fc.constantFrom(...Object.keys(coreVerbs), "toString"),
      fc.dictionary(key, fc.jsonValue({ maxDepth: 2 }), { maxKeys: 2 }),
    );
    const steps = fc.array(
      step.map(([name, rest]) => ({ ...rest, do: name })),
      { maxLength: 2 },
    );
    const stable = (value) => {
      const { data, problems } = inspect(shape, value, vocabulary);
      if (!problems.length) expect(inspect(shape, data, vocabulary)).toEqual({ data, problems });
    };
    fc.assert(fc.property(fc.oneof(fc.jsonValue(), fc.record({ steps })), stable), { seed: 9, numRuns: 1500 });
  });
});

describe("tables", () => {
  const row = (from, to, link = null) => ({ name: `Row ${from}`, range: [from, to], consequences: [], link });
  const table = (uuid, rows, formula = "1d6") => ({ uuid, name: uuid, formula, rows });
  const resolve = (first, ...others) =>
    resolveTable(first, async (uuid) => [first, ...others].find((other) => other.uuid === uuid), vocabulary);
  const chain = Array.from({ length: 8 }, (_, index) =>
    table(`T${index}`, [row(1, 6, index < 7 ? `T${index + 1}` : null)]),
  );

  it("clamp a total to the first or last row", async () => {
    const found = await resolve(table("A", [row(4, 6), row(1, 3)]));
    expect([-5, 3, 4, 99].map((total) => rowAt(found, total).name)).toEqual(["Row 1", "Row 1", "Row 4", "Row 4"]);
    expect(reasonAgainst(() => rowAt({ name: "A", rows: [] }, 1))?.key).toBe("table.empty");
  });

  it.each([
    ["table.gap", { table: "A", from: 3, to: 4 }, [table("A", [row(1, 2), row(5, 6)])]],
    ["table.overlap", { first: "Row 1", second: "Row 3" }, [table("A", [row(1, 3), row(3, 6)])]],
    ["table.badFormula", { table: "A" }, [table("A", [row(1, 6)], "d")]],
    ["table.brokenLink", { table: "A", row: "Row 1" }, [table("A", [row(1, 6, "B")])]],
    ["table.loop", { tables: ["A", "B", "A"] }, [table("A", [row(1, 6, "B")]), table("B", [row(1, 6, "A")])]],
    ["table.chain", { limit: 6 }, chain],
  ])("report %s by name", async (key, args, tables) => {
    await expect(resolve(...tables)).rejects.toMatchObject({ text: { key, args } });
  });
});
