import { expect, test } from "vitest";
import { worstOf } from "../../module/applications/card/head.ts";
import { cardView } from "../../module/applications/card/view.ts";
import { groupBy } from "../../module/rules/core/group.ts";

// Browsers have it, and Node 20 does not.
Map.groupBy ??= groupBy;

const gm = { gm: true, owns: () => true, players: () => [], folds: new Map(), may: {} };
const about = (actor, ...lines) => ({ kind: "section", heading: { actor, title: actor }, lines });
const wound = (actor) => about(actor, { kind: "change", actor, text: "6 damage", applied: true });

async function drawn(state, lines) {
  const view = await cardView({ state, lines }, {}, gm);
  return view.lines.map(({ kind, title }) => title ?? kind);
}

test("a crowd is more than six actors, however many sections each has", async () => {
  const sections = (actors) => [...actors].map(wound);
  expect(await drawn("done", sections("ABCDABCD"))).toEqual([..."ABCDABCD"]);
  expect(await drawn("done", sections("ABCDEFG"))).toEqual(["crowd"]);
});

test("an undone card does not name someone whom it only asked a question", async () => {
  const asked = about("Wyrd", { kind: "question", key: "trace", question: { actor: "Wyrd", choices: [] } });
  expect(await drawn("waiting", [wound("Ysolde"), asked])).toEqual(["Ysolde", "Wyrd"]);
  expect(await drawn("undone", [wound("Ysolde"), asked])).toEqual(["Ysolde"]);
});

test("the head says whose critical effect it names, if the card has several victims", () => {
  const row = (...lines) => ({ kind: "section", heading: { title: "Torn leg", warp: true }, lines });
  const named = (...lines) => worstOf(lines, {}).title;
  expect(named(about("Ysolde", row()), wound("Wyrd")).args).toEqual({ name: "Ysolde", title: "Torn leg" });
  expect(named(about("Ysolde", row()))).toBe("Torn leg");
  expect(named(row(wound("Ysolde"), wound("Wyrd")))).toBe("Torn leg");
});
