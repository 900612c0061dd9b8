import fc from "fast-check";
import Papa from "papaparse";
import { describe, expect, test } from "vitest";
import { settable } from "../../module/exchange/formats/columns.ts";
import { spreadsheetsOf } from "../../module/exchange/formats/kinds.ts";
import { readRange } from "../../module/exchange/formats/ranges.ts";
import { packUuid } from "../../module/rules/core/ids.ts";
import { RULESETS } from "../../module/rules/rulesets.ts";
import { loadPacks } from "../../scripts/packs/source.ts";
import {
  contextOf,
  documentsIn,
  libraryWith,
  readKind,
  readTables,
  refusalOf,
  sourcesOf,
  writeKind,
  writeTables,
} from "./support.ts";

const packs = await loadPacks();
const RUNS = { seed: 40_000, numRuns: 60 };
const pick = (data, keys) => Object.fromEntries(keys.map((key) => [key, data[key]]));

const TYPED = "Name,Range,Damage,RoF,Special,Reload,Weight,Locations,AP,Skills,Traits,Weapons,Armour,Other items\n";

const AWKWARD = [
  '"',
  ",",
  ";",
  "\t",
  "\n",
  "'",
  "=",
  "+",
  "-",
  "@",
  " ",
  "é",
  "𝔓",
  "<p>",
  "&",
  "[",
  "1",
  "a",
  "Name",
  ": ",
];
/** Foundry trims every string that it stores. */
const text = fc.string({ unit: fc.constantFrom(...AWKWARD), maxLength: 8 }).map((each) => each.trim());
const name = text.filter(Boolean);
const formula = fc.constantFrom("1d10", "-2", "+3", "max(1, 2d6 - 4)");
const steps = fc.array(
  text.map((words) => ({ do: "gm", text: words, then: [], otherwise: [] })),
  { maxLength: 2 },
);

function valueOf(field, rules) {
  switch (field.kind) {
    case "number":
      if (field.fractional) return fc.constantFrom(0, 0.5, 1.125, 12);
      return fc.option(fc.integer({ min: field.min, max: field.max }), { nil: field.initial });
    case "flag":
      return fc.boolean();
    case "choice":
      return fc.constantFrom(...field.choices);
    case "term":
      return fc.constantFrom(...(field.required ? [] : [""]), ...rules.terms[field.list]);
    case "formula":
      return formula;
    case "variable":
      return fc.constantFrom("", "extra");
    case "link":
      return fc.constantFrom("", packUuid("a-pack", "Item", "a"));
    case "consequences":
      return steps;
    case "list":
      return fc.array(valueOf(field.of, rules), { maxLength: 3 });
    case "group":
      if (field.meter) return fc.constantFrom({ value: 0, max: 0 }, { value: 0, max: 6 }, { value: 6, max: 6 });
      return fc.record(
        Object.fromEntries(Object.entries(settable(field.fields)).map(([key, inner]) => [key, valueOf(inner, rules)])),
      );
    default:
      return text;
  }
}

function expectInert(csv) {
  for (const cell of Papa.parse(csv, { delimiter: "," }).data.flat()) expect(cell).not.toMatch(/^\s*[=+\-@]/);
}

describe.each(RULESETS)("$id", async (ruleset) => {
  const context = await contextOf(ruleset.id);
  const shipped = (type) => documentsIn(packs, ruleset.id, type);
  const library = libraryWith(shipped("Item"));
  const shapeOf = (type) => ruleset.items[type] ?? ruleset.actors[type];
  const facts = (document) => ({
    ...pick(document, ["name", "type", "img"]),
    system: pick(document.system, Object.keys(settable(shapeOf(document.type)))),
    items: document.items?.map(facts).toSorted((a, b) => `${a.type}${a.name}`.localeCompare(`${b.type}${b.name}`)),
  });

  function expectSame(kind, documents) {
    const csv = writeKind(kind, documents, context, library);
    const reading = readKind(kind, csv, context, { library });
    expectInert(csv);
    expect([reading.problems, reading.notes, reading.leftOut]).toEqual([[], [], []]);
    expect(sourcesOf(reading).map(facts)).toEqual(documents.map(facts));
  }

  function expectSameTables(tables) {
    const csv = writeTables(
      tables.map((table) => ({ ...table, uuid: "Compendium.any" })),
      context,
    );
    const reading = readTables(csv, context, "");
    const row = (result) => ({ documentUuid: null, ...result });
    expectInert(csv);
    expect([reading.problems, reading.leftOut]).toEqual([[], []]);
    expect(sourcesOf(reading)).toEqual(
      tables.map((table) => ({
        ...pick(table, ["name", "img", "description", "formula", "flags"]),
        results: table.results.map((result) =>
          pick(row(result), ["type", "name", "description", "img", "documentUuid", "range", "weight", "flags"]),
        ),
      })),
    );
  }

  describe.each(spreadsheetsOf(ruleset))("$kind", ({ kind, type, lists }) => {
    test("all that are shipped come back unchanged", () => {
      const documents = shipped(lists ? "Actor" : "Item").filter((each) => each.type === type);
      expect(documents.length).toBeGreaterThan(0);
      expectSame(kind, documents);
    });

    test("any comes back unchanged", () => {
      const anyOf = (of, more = {}) =>
        fc.record({
          name: name.filter((each) => !library(of, each)),
          type: fc.constant(of),
          system: valueOf({ kind: "group", fields: shapeOf(of) }, context.rules),
          ...more,
        });
      const item = fc.oneof(...Object.values(lists ?? { none: { type } }).map((list) => anyOf(list.type)));
      const items = fc.uniqueArray(item, { maxLength: 3, selector: (each) => each.type });
      const documents = fc.array(anyOf(type, lists ? { items } : {}), { minLength: 1, maxLength: 4 });
      fc.assert(
        fc.property(documents, (each) => expectSame(kind, each)),
        RUNS,
      );
    });
  });

  test.runIf(shipped("RollTable").length)("every shipped table comes back unchanged", () => {
    expectSameTables(shipped("RollTable"));
  });

  test("any table comes back unchanged", () => {
    const row = fc.record({
      name: text,
      description: text,
      weight: fc.integer({ min: 1, max: 30 }),
      identifier: text,
      consequences: steps,
    });
    const table = fc
      .tuple(name, text, fc.boolean(), fc.integer({ min: -20, max: 20 }), fc.array(row, { minLength: 1, maxLength: 5 }))
      .map(([title, description, house, start, rows]) => ({
        name: title,
        description,
        formula: "1d100",
        flags: { psykana: { ruleset: ruleset.id, house } },
        results: rows.map(({ identifier, consequences, ...result }, index) => {
          const from = rows.slice(0, index).reduce((sum, { weight }) => sum + weight, start);
          const flags = { psykana: { identifier, consequences } };
          return { ...result, type: "text", img: null, range: [from, from + result.weight - 1], flags };
        }),
      }));
    fc.assert(
      fc.property(table, (each) => expectSameTables([each])),
      RUNS,
    );
  });

  test("any cells give documents, problems or a refusal", () => {
    const pieces = [
      ...AWKWARD,
      "00",
      "75+",
      "1-5",
      "d0",
      "1/0",
      '{"do":"gm"}',
      "null",
      "]",
      "__proto__",
      "\r",
      "(",
      ")",
      "x",
      "km",
    ];
    const cell = fc.oneof(fc.string({ unit: fc.constantFrom(...pieces), maxLength: 4 }), fc.json({ maxDepth: 2 }));
    const body = fc.array(fc.array(cell, { maxLength: 14 }), { maxLength: 4 });
    const readers = [
      ...spreadsheetsOf(ruleset).flatMap(({ kind }) =>
        [writeKind(kind, [], context), TYPED].map((header) => [
          header,
          (csv) => readKind(kind, csv, context, { library }),
        ]),
      ),
      [writeTables([], context), (csv) => readTables(csv, context, "Any")],
      ["Roll,Effect,Formula\n", (csv) => readTables(csv, context, "Any")],
    ];
    const property = fc.property(fc.constantFrom(...readers), body, fc.boolean(), ([header, read], rows, quoted) => {
      let reading;
      const refusal = refusalOf(() => (reading = read(header + (quoted ? Papa.unparse(rows) : rows.join("\n")))));
      expect(refusal ?? reading.drafts.length + reading.problems.length).toBeTruthy();
    });
    fc.assert(property, { ...RUNS, numRuns: 300 });
  });
});

test("any range is refused or runs upwards", () => {
  const cell = fc.string({ unit: fc.constantFrom(..."0019-–+./ ", "to", "or less", "May"), maxLength: 6 });
  const property = fc.property(cell, (each) => {
    let range;
    if (!refusalOf(() => (range = readRange(each)))) expect(range[0]).toBeLessThanOrEqual(range[1]);
  });
  fc.assert(property, { ...RUNS, numRuns: 2000 });
});
