import fc from "fast-check";
import { expect, test } from "vitest";
import { Draft } from "../../module/applications/form/draft.ts";
import { inspect } from "../../module/rules/core/parse.ts";
import { field } from "../../module/rules/core/shape.ts";
import { coreVerbs } from "../../module/rules/core/verbs/index.ts";

const shape = { cost: field.number(1, 0, 9), effects: field.consequences() };
const words = ["stats", "tests", "counters", "statuses", "traits", "tables", "damageTypes"];
const vocabulary = {
  verbs: coreVerbs,
  terms: Object.fromEntries(words.map((list) => [list, ["first", "second"]])),
  variableNames: ["rating"],
};

function formOf(effects = []) {
  const stored = { cost: 1, effects };
  const write = async (changes) => Object.assign(stored, await Promise.resolve(changes));
  return { stored, draft: new Draft({ shape, vocabulary, read: () => stored, write }) };
}

const heal = (amount) => ({ do: "heal", amount });

test("a bad formula is held as typed, while other edits to the same list are stored", async () => {
  const { stored, draft } = formOf([heal("1"), heal("2")]);
  await Promise.all([draft.set("effects.0.amount", "2d"), draft.set("effects.1.amount", "1d5"), draft.set("cost", 4)]);
  expect(stored).toEqual({ cost: 4, effects: [heal("1"), heal("1d5")] });
  expect(draft.view.data.effects).toEqual([heal("2d"), heal("1d5")]);
  expect(draft.view.problems).toMatchObject([{ path: "effects.0.amount", text: { key: "formula.unreadable" } }]);
});

test("a held value follows its step, and goes when the step is removed", async () => {
  const { stored, draft } = formOf([heal("1"), heal("2")]);
  await draft.set("effects.0.amount", "2d");
  await draft.move("effects", 0, 1);
  expect(draft.view.data.effects).toEqual([heal("2"), heal("2d")]);
  await draft.move("effects", 1, null);
  expect(draft.view).toEqual({ data: stored, problems: [], unsaved: [] });
  expect(stored.effects).toEqual([heal("2")]);
});

test("a variable is renamed together with the formula that uses it, and cannot be removed from under it", async () => {
  const { stored, draft } = formOf([{ do: "roll", name: "x" }, heal("@x")]);
  await draft.set("effects.0.name", "y");
  expect(stored.effects[0].name).toBe("x");
  await draft.set("effects.1.amount", "@y");
  expect(stored.effects).toMatchObject([{ name: "y" }, heal("@y")]);
  await expect(draft.move("effects", 0, null)).rejects.toThrow("invalid.variable");
  expect(stored.effects).toHaveLength(2);
});

test("a form drawn while an edit is on its way shows that edit, and no new problem", async () => {
  const { draft } = formOf([heal("1"), heal("2")]);
  await draft.set("effects.0.amount", "2d");
  const { write } = draft.store;
  const drawn = [];
  draft.store.write = async (changes) => {
    drawn.push(draft.view);
    await write(changes);
    drawn.push(draft.view);
  };
  for (const edit of [() => draft.set("cost", 4), () => draft.move("effects", 0, 1)]) {
    await edit();
    expect(drawn.splice(0)).toEqual([draft.view, draft.view]);
  }
  expect(draft.view).toMatchObject({ data: { cost: 4 }, unsaved: ["effects.1.amount"] });
});

test("when a write fails, what was typed stays at its own field, and is stored with the next edit", async () => {
  const { stored, draft } = formOf([heal("1"), heal("2")]);
  const { write } = draft.store;
  draft.store.write = () => Promise.reject(new Error("offline"));
  await expect(draft.set("effects.0.amount", "3")).rejects.toThrow("offline");
  await expect(draft.move("effects", 0, 1)).rejects.toThrow("offline");
  expect(draft.view).toMatchObject({ data: { effects: [heal("3"), heal("2")] }, unsaved: ["effects.0.amount"] });
  draft.store.write = write;
  await draft.set("cost", 4);
  expect(stored).toEqual({ cost: 4, effects: [heal("3"), heal("2")] });
});

test("data that was stored with a mistake can still be edited and mended", async () => {
  const { stored, draft } = formOf([heal("nonsense")]);
  await draft.set("cost", 2);
  await draft.set("effects.0.amount", "3");
  expect(stored).toEqual({ cost: 2, effects: [heal("3")] });
});

test("no run of edits stores anything unsound", async () => {
  const index = fc.nat(2);
  const edit = fc.oneof(
    fc.constantFrom(...Object.keys(coreVerbs)).map((verb) => (draft) => draft.add("effects", verb)),
    fc.tuple(index, fc.constantFrom(-1, 1, null)).map(
      ([at, by]) =>
        (draft) =>
          draft.move("effects", at, by),
    ),
    fc
      .tuple(index, fc.constantFrom("amount", "name", "radius"), fc.constantFrom("", "x", "@x", "1d", "2d10 + @rating"))
      .map(
        ([at, name, value]) =>
          (draft) =>
            draft.set(`effects.${at}.${name}`, value),
      ),
  );
  const staysSound = async (edits) => {
    const { stored, draft } = formOf();
    await Promise.allSettled(edits.map((make) => make(draft)));
    expect(inspect(shape, stored, vocabulary).problems).toEqual([]);
  };
  await fc.assert(fc.asyncProperty(fc.array(edit, { maxLength: 20, size: "max" }), staysSound), { seed: 40_000 });
});
