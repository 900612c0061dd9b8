import fc from "fast-check";
import { expect, test } from "vitest";
import { digest, joinSums } from "../../module/applications/card/digest.ts";

const roll = (label, total, rest = {}) => ({ kind: "roll", label, faces: [total], terms: [], total, ...rest });
const damage = { kind: "amount", label: "Damage", faces: [4], total: 9 };
const soaked = roll("Through", 6, { faces: [], terms: [{ value: 9 }, { value: -3 }] });
const wound = { kind: "change", text: "6 damage" };
const question = { kind: "question" };

test("an amount joins only the sum that starts from it", () => {
  expect(joinSums([damage, soaked])).toEqual([{ ...soaked, label: "Damage", faces: [4] }]);
  expect(joinSums([{ ...damage, total: 8 }, soaked])).toHaveLength(2);
});

test("tests of one name are tallied, and dice that changed nothing are still told", () => {
  const lines = [roll("Hit", 10, { success: true }), damage, wound, roll("Hit", 90, { success: false }), soaked];
  expect(digest(lines, () => false).results.map(({ text }) => text.args ?? text)).toEqual([
    { label: "Hit", passed: 1, count: 2 },
    "6 damage",
    { label: "Through", total: 6 },
  ]);
});

test("a hit that does nothing is told before one that wounds", () => {
  const stopped = { ...soaked, total: 0, notes: ["No damage"] };
  const { results } = digest(joinSums([damage, stopped, damage, soaked, wound]), () => false);
  expect(results.map(({ text }) => text)).toEqual(["No damage", "6 damage"]);
});

test("each lead has its own results", () => {
  const lead = (text) => ({ kind: "text", text, tone: "lead" });
  const dodge = (total) => roll("Dodge", total, { success: total < 30 });
  const { results } = digest([lead("First"), dodge(10), lead("Second"), dodge(90), damage, wound], () => false);
  expect(results.map(({ text }) => text.key ?? text)).toEqual([
    ...["First", "ui.card.passed"],
    ...["Second", "ui.card.failed", "6 damage"],
  ]);
});

test("a question for the reader keeps the roll before it", () => {
  const miss = roll("Hit", 90, { success: false });
  expect(digest([miss, question], (line) => line === question)).toEqual({ results: [], below: [miss, question] });
});

test("folding hides nothing but dice", () => {
  const dice = [damage, soaked, roll("Hit", 10, { success: true })];
  const news = [wound, question, ...["text", "problem", "section", "roster"].map((kind) => ({ kind }))];
  const keepsNews = fc.property(fc.array(fc.constantFrom(...dice, ...news)), fc.boolean(), (lines, mine) => {
    const { results, below } = digest(joinSums(lines), (line) => mine && line === question);
    const count = (among) => news.map((wanted) => among.filter((line) => line === wanted).length);
    expect(count([...results, ...below])).toEqual(count(lines));
  });
  fc.assert(keepsNews, { seed: 1 });
});
