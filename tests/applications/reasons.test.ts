import { expect, test } from "vitest";
import { reasonsOf } from "../../module/applications/overview/reasons.ts";
import { english } from "../rules/dark-heresy/support.ts";

const names = {
  ofActor: (uuid) => uuid,
  ofAnswerers: (uuid) => [uuid === "Brannoc" ? "Player 2" : "the GM"],
  words: english,
};
const asks = (actor, prompt, optional = false) => ({ kind: "question", question: { actor, prompt, optional } });
const change = (actor, text, applied = false) => ({ kind: "change", actor, text, applied });
const reasons = (lines, card = {}) => reasonsOf({ lines, ...card }, names).map((line) => line.map(english).join(" · "));

test("questions are grouped by who answers, and a crowd is counted", () => {
  const crowd = ["A", "B", "C", "D", "E"].map((actor) => asks(actor, "Willpower test"));
  const lines = [asks("Brannoc", "Dodge?"), { kind: "section", lines: crowd }, asks("Brannoc", "Spend Fate?", true)];
  expect(reasons(lines)).toEqual([
    "Waits for Player 2 · Brannoc: Dodge?",
    "Waits for the GM · A, B, 3 more: Willpower test",
  ]);
});

test("only the changes that have yet to land are named", () => {
  const lines = [
    change("Ysolde", "Fatigue +1", true),
    change("A", "Stunned"),
    change("B", "Stunned"),
    change("B", null),
  ];
  expect(reasons(lines)).toEqual(["Waits for the GM to apply · A, B: Stunned"]);
  expect(reasons([change("B", null)])).toEqual(["Waits for the GM to apply"]);
});

test("a problem, a changed result and a request to undo each say so", () => {
  expect(reasons([{ kind: "problem", text: "No table." }], { redrawn: true })).toEqual([
    "Waits for the GM · No table.",
    "The result has changed since it was shown, so nothing was applied. The dice are the same.",
  ]);
  expect(reasons([change("A", "Stunned")], { undoAsked: true })).toEqual([
    "An owner has taken back their part, and asks the others to undo theirs.",
  ]);
});
