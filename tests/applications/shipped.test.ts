import { expect, test } from "vitest";
import { Draft } from "../../module/applications/form/draft.ts";
import { inspect } from "../../module/rules/core/parse.ts";
import { defaults } from "../../module/rules/core/shape.ts";
import { rulesetOfType } from "../../module/rules/rulesets.ts";
import { loadPacks } from "../../scripts/packs/source.ts";

/** Makes only the edits that a form offers: add or remove an entry, add a step, set one field. */
async function fillIn(draft, path, wanted) {
  const field = draft.field(path);
  if (Array.isArray(wanted)) {
    for (let left = field.initial.length; left > 0; left--) await draft.move(path, 0, null);
    for (const [index, entry] of wanted.entries()) {
      await draft.add(path, entry.do);
      await fillIn(draft, `${path}.${index}`, entry);
    }
  } else if (field.kind === "group") {
    const shown = Object.keys(field.fields).filter((name) => !field.fields[name].internal);
    for (const name of shown) await fillIn(draft, `${path}.${name}`, wanted[name]);
  } else if (wanted !== field.initial || field.required) await draft.set(path, wanted);
}

const packs = (await loadPacks()).filter(({ type }) => type === "Item");

test.each(packs.map((pack) => [pack.name, pack]))("everything in %s can be built with forms", async (_, pack) => {
  for (const { name, type, system } of pack.documents) {
    const ruleset = rulesetOfType(type);
    const [shape, vocabulary] = [ruleset.items[type], await ruleset.load()];
    const shown = Object.keys(shape).filter((field) => !shape[field].internal);
    const wanted = inspect(shape, system, vocabulary).data;
    const built = defaults(shape);
    const draft = new Draft({
      shape,
      vocabulary,
      read: () => built,
      write: (changes) => Object.assign(built, changes),
    });
    for (const field of shown) await fillIn(draft, field, wanted[field]);
    expect(built, name).toEqual(wanted);
  }
});
