import { describe, expect, test } from "vitest";
import { changesOf, replacementOf } from "../../module/exchange/formats/replacing.ts";
import { RULESETS } from "../../module/rules/rulesets.ts";
import { loadPacks } from "../../scripts/packs/source.ts";
import { contextOf, documentsIn, libraryWith, readPowers, readTables, sourcesOf, words } from "./support.ts";

const packs = await loadPacks();
const shown = (old, draft) => changesOf(old, draft).map(({ field, from, to }) => [field, from, to].map(words));

describe.each(RULESETS)("$id", async ({ id, power }) => {
  const context = await contextOf(id);
  const items = documentsIn(packs, id, "Item");
  const library = libraryWith(items);
  const shipped = items.find(({ type, system }) => type === power && system.consequences.length);
  const steps = (reading) => sourcesOf(reading)[0].system.consequences;

  test("Replace changes only the columns that are given", () => {
    const [draft] = readPowers(`Name,Identifier\n${shipped.name},mine`, context, { library }).drafts;
    const old = { ...shipped, system: { ...shipped.system, description: "<p>Mine.</p>" } };
    expect(replacementOf(old, draft).document).toEqual({ ...old, system: { ...old.system, identifier: "mine" } });
    expect(shown(old, draft)).toEqual([["Identifier", expect.any(String), "mine"]]);
  });

  test("a bare name is offered the shipped mechanics, which can be declined", () => {
    const text = `Name,Range,Description\n${shipped.name.toUpperCase()},,`;
    const [taken, declined] = [true, false].map((mechanics) => readPowers(text, context, { library, mechanics }));
    expect(shipped.system).toMatchObject(sourcesOf(taken)[0].system);
    expect([steps(taken), steps(declined)]).toEqual([shipped.system.consequences, []]);
    expect([taken.offered, declined.offered]).toEqual([1, 1]);
  });

  test("an export, or a row with steps, keeps its own", () => {
    expect(steps(readPowers(`Name,Identifier\n${shipped.name},mine`, context, { library }))).toEqual([]);
    const own = readPowers(`Name\tConsequences\n${shipped.name}\t[{"do":"gm","text":"Mine"}]`, context, { library });
    expect([own.offered, steps(own)]).toMatchObject([0, [{ text: "Mine" }]]);
  });
});

describe("Dark Heresy", async () => {
  const context = await contextOf("dark-heresy");
  const library = libraryWith(documentsIn(packs, "dark-heresy", "Item"));
  const read = (text) => readPowers(text, context, { library });
  const compel = library("dhPower", "Compel");

  test("the preview shows old and new", () => {
    expect(shown(compel, read("Name,Threshold\nCompel,15").drafts[0])).toEqual([["Threshold", "17", "15"]]);
  });

  test("a blank cell clears its field, and words that cannot be read are added once", () => {
    const [draft] = read("Name,Threshold,Range\nCompel,,Earshot").drafts;
    const { document } = replacementOf(replacementOf(compel, draft).document, draft);
    const description = `${compel.system.description}<p>Range: Earshot</p>`;
    expect(document.system).toEqual({ ...compel.system, threshold: null, description });
  });

  test("the file's figures hold over the shipped ones, but a range that says the same keeps its overbleed", () => {
    const [near, same] = sourcesOf(read("Name,Threshold,Range\nCompel,15,3m\nCall Creatures,9,1 km radius"));
    expect(near.system).toEqual({ ...compel.system, threshold: 15, range: "3" });
    expect(same.system.range).toMatch(/^1000.*@overbleed/);
  });

  test("a replaced table keeps its role, its dice and the steps of the rows that stay", () => {
    const header = "Roll\tEffect\tConsequences\tRole\tFormula\tTable description";
    const rows = '1-6\tFrost: Rime.\t[{"do":"heal","amount":"1"}]\tperils\t1d10 + 0\tMine\n7-10\tBells';
    const [old] = sourcesOf(readTables(`${header}\n${rows}`, context, "Omens"));
    const replace = (text) => readTables(`Roll,Effect\n${text}`, context, "Omens").drafts[0];
    const draft = replace("1-4,Frost\n5-10,Ash");
    const { document, within } = replacementOf(old, draft);
    expect(document).toMatchObject({ formula: "1d10 + 0", description: "<p>Mine</p>", flags: old.flags });
    expect(within[0].source).toEqual({ ...old.results[0], range: [1, 4], weight: 4 });
    expect(shown(old, draft)).toEqual([
      ["Bells", "", "removed"],
      ["Frost, Range", "1, 6", "1, 4"],
      ["Ash", "", "added"],
    ]);
    expect(replacementOf(old, replace("1-20,Frost")).document.formula).toBe("1d20");
  });
});
