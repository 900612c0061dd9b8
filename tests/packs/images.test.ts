import { existsSync } from "node:fs";
import path from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { iconPath } from "../../module/rules/core/ids.ts";
import { RULESETS } from "../../module/rules/rulesets.ts";
import { filesUnder, inRoot, readText, ROOT } from "../../scripts/files.ts";
import { loadPacks } from "../../scripts/packs/source.ts";

/** The argument of every call of `iconPath`. */
const calls = filesUnder("module", ".ts").flatMap((file) => {
  const found = [];
  const visit = (node) => {
    if (ts.isCallExpression(node) && node.expression.text === "iconPath") found.push({ file, name: node.arguments[0] });
    ts.forEachChild(node, visit);
  };
  visit(ts.createSourceFile(file, readText(file), ts.ScriptTarget.Latest, true));
  return found;
});

/** These read the `icon` of a status or an action, which the build ships. */
const DECLARED = ["module/statuses.ts", "module/engine/icons.ts", "module/rules/core/marks.ts"];

test("the code names each icon where the build can see it", () => {
  const hidden = calls
    .filter(({ name }) => !ts.isStringLiteral(name) && !/\.icon\b/.test(name.getText()))
    .map(({ file }) => path.relative(ROOT, file));
  expect(hidden.toSorted()).toEqual(DECLARED.toSorted());
});

test("every image that the code, the templates or the packs name is shipped", async () => {
  const rules = await Promise.all(RULESETS.map((ruleset) => ruleset.load()));
  const declared = [...RULESETS.map(({ statuses }) => statuses), ...rules.map(({ actions }) => actions)];
  const icons = [
    ...calls.flatMap(({ name }) => (ts.isStringLiteral(name) ? name.text : [])),
    ...declared.flatMap(Object.values).flatMap(({ icon }) => icon ?? []),
  ];
  const sources = ["module", "templates", "styles", "lang"].flatMap((folder) => filesUnder(folder)).map(readText);
  const text = [...sources, ...icons.map(iconPath), JSON.stringify(await loadPacks())].join("\n");
  const images = new Set(
    [...text.matchAll(/systems\/psykana\/([\w/-]+\.(?:svg|png|webp|jpg))/g)].map(([, file]) => file),
  );
  expect([...images]).toContain("icons/tired-eye.svg");
  expect([...images].filter((file) => !existsSync(inRoot("dist", file)))).toEqual([]);
});
