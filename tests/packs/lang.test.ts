import path from "node:path";
import ts from "typescript";
import { describe, expect, test } from "vitest";
import { RULESETS } from "../../module/rules/rulesets.ts";
import { filesUnder, readText, ROOT } from "../../scripts/files.ts";
import { lookUp, mergeLanguage } from "../../scripts/lang.ts";
import { scratchFolder } from "../support/scratch.ts";

const english = mergeLanguage();
const missing = (keys) => [...new Set(keys)].filter((key) => lookUp(english, key) === undefined);

const PREFIXES = new Map([
  ["t", "PSYKANA."],
  ["refuse", "PSYKANA."],
  ["label", "PSYKANA.label."],
]);
const WHOLE_KEY = /^(PSYKANA|TYPES)(\.[\w-]+)+$/;

function literalsOf(node) {
  if (node && ts.isConditionalExpression(node)) return [node.whenTrue, node.whenFalse].flatMap(literalsOf);
  return node && ts.isStringLiteralLike(node) ? [node.text] : [];
}

function keysInCode(file) {
  const keys = [];
  const visit = (node) => {
    const prefix = ts.isCallExpression(node) && PREFIXES.get(node.expression.text);
    if (prefix) keys.push(...literalsOf(node.arguments[0]).map((key) => prefix + key));
    const isPrefix = ts.isPropertyAssignment(node) && node.name.text === "labelPrefix";
    if (ts.isStringLiteralLike(node) && WHOLE_KEY.test(node.text)) keys.push(node.text);
    if (!isPrefix) ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(file, readText(file), ts.ScriptTarget.Latest));
  return keys;
}

const keysInTemplate = (file) =>
  [...readText(file).matchAll(/["']([\w.-]+)["']/g)].map(([, text]) => text).filter((text) => WHOLE_KEY.test(text));

function namesInField(field) {
  if (field.kind === "group") return namesIn(field.fields);
  return field.kind === "list" ? namesInField(field.of) : (field.choices ?? []);
}

const namesIn = (shape) =>
  Object.entries(shape).flatMap(([name, field]) => (field.internal ? [] : [name, ...namesInField(field)]));

test.each([
  ["module", ".ts", keysInCode],
  ["templates", ".hbs", keysInTemplate],
])("every key in %s has a text", (folder, ending, keysIn) => {
  const files = filesUnder(folder, ending);
  expect(files.flatMap(keysIn).length).toBeGreaterThan(0);
  expect(files.flatMap((file) => missing(keysIn(file)).map((key) => `${path.relative(ROOT, file)}: ${key}`))).toEqual(
    [],
  );
});

describe.each(RULESETS)("$id", (ruleset) => {
  test("every name that a user can meet has a label", async () => {
    const { actors, items, settings, statuses, tables } = ruleset;
    const { verbs, actions, terms } = await ruleset.load();
    const shapes = [
      ...[actors, items].flatMap(Object.values),
      settings,
      ...Object.values(verbs).map(({ fields }) => fields),
      ...Object.values(actions).map(({ options }) => options),
    ];
    const names = [
      ruleset.id,
      ...shapes.flatMap(namesIn),
      ...[statuses, tables, verbs, actions].flatMap(Object.keys),
      ...Object.values(terms).flat(),
    ];
    expect(missing(names.map((name) => `PSYKANA.label.${name}`))).toEqual([]);
  });

  test("every subtype has a name", () => {
    const keys = [
      ...Object.keys(ruleset.actors).map((type) => `TYPES.Actor.${type}`),
      ...Object.keys(ruleset.items).map((type) => `TYPES.Item.${type}`),
      ...["card", "reply"].map((type) => `TYPES.ChatMessage.${type}`),
    ];
    expect(missing(keys)).toEqual([]);
  });
});

test("files may repeat a key only with the same text", () => {
  const folder = (second) => scratchFolder({ "a.json": '{"x":{"y":"one","z":"two"}}', "b.json": second });
  expect(mergeLanguage(folder('{"x":{"y":"one","w":"three"}}'))).toEqual({ x: { y: "one", z: "two", w: "three" } });
  expect(() => mergeLanguage(folder('{"x":{"y":"other"}}'))).toThrow(/b\.json: .* x\.y /);
});
