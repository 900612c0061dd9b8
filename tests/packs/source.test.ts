import path from "node:path";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { stringify } from "yaml";
import { commonActor, commonItem } from "../../module/rules/core/actor.ts";
import { packUuid, stableId } from "../../module/rules/core/ids.ts";
import { field, meter } from "../../module/rules/core/shape.ts";
import { coreVerbs } from "../../module/rules/core/verbs/index.ts";
import { htmlFields, manifest } from "../../scripts/build/manifest.ts";
import { write } from "../../scripts/files.ts";
import { compilePacks, verifyPacks } from "../../scripts/packs/compile.ts";
import { loadPacks } from "../../scripts/packs/source.ts";
import { scratchFolder } from "../support/scratch.ts";

const ruleset = {
  id: "toy",
  actors: { hero: { ...commonActor, wounds: meter(10) } },
  items: { power: { ...commonItem, uses: meter(3), table: field.link("RollTable"), range: field.formula() } },
  bars: ["wounds"],
  load: async () => ({ verbs: coreVerbs, terms: {}, variableNames: ["will"] }),
};

const named = (id) => ({ id, name: id, icon: "vortex" });
const row = (id, range, more = {}) => ({ ...named(id), range, ...more });
const table = (id, ...rows) => ({ ...named(id), formula: "1d6", rows });
const power = (id, system = {}) => ({ ...named(id), type: "power", system });
const hero = (id, ...items) => ({ ...named(id), type: "hero", items });

function load(packs, moreFiles = {}) {
  const types = { tables: "RollTable", powers: "Item", heroes: "Actor" };
  const files = Object.entries(packs).flatMap(([name, documents]) => [
    [`toy-${name}/_pack.yml`, stringify({ label: name, type: types[name], ruleset: "toy" })],
    [`toy-${name}/all.yml`, stringify(documents)],
  ]);
  return loadPacks(scratchFolder({ ...Object.fromEntries(files), ...moreFiles }), [ruleset]);
}

const SOUND = {
  heroes: [hero("ada", "toy-powers/zap", { from: "toy-powers/zap", system: { uses: { value: 1 } } })],
  powers: [power("zap", { uses: { max: 5 }, table: "@toy-tables/worse", range: "@will/2" })],
  tables: [
    table("bad", row("calm", [1, 5]), row("again", [6, 6], { link: "toy-tables/worse" })),
    table("worse", row("ouch", [1, 6], { consequences: [{ do: "damage", amount: "1d10" }] })),
  ],
};

describe("sound sources", () => {
  test("an item gets its defaults, and a reference but not a formula becomes a UUID", async () => {
    const [zap] = (await load(SOUND))[1].documents;
    expect(zap._key).toBe(`!items!${stableId("toy-powers", "zap")}`);
    expect(zap.system).toMatchObject({
      identifier: "zap",
      uses: { value: 3, max: 5 },
      table: packUuid("toy-tables", "RollTable", "worse"),
      range: "@will/2",
    });
  });

  test("an actor owns separate copies of items, each with its own changes", async () => {
    const [{ items, prototypeToken }] = (await load(SOUND))[0].documents;
    expect(items.map(({ system }) => system.uses)).toEqual([
      { value: 3, max: 5 },
      { value: 1, max: 5 },
    ]);
    expect(items[0]._id).not.toBe(items[1]._id);
    expect(prototypeToken).toMatchObject({ name: "ada", bar1: { attribute: "wounds" }, bar2: { attribute: null } });
  });

  test("compiled packs read back, and a difference is noticed", async () => {
    const [packs, folder] = [await load(SOUND), scratchFolder()];
    write(path.join(folder, "system.json"), JSON.stringify(manifest(packs)));
    await compilePacks(packs, folder);
    await verifyPacks(packs, folder);
    packs[2].documents[0].results[0].range = [1, 4];
    await expect(verifyPacks(packs, folder)).rejects.toThrow("toy-tables: bad does not read back");
  });

  test("the manifest names nested HTML fields", () => {
    const shape = { notes: field.html(), age: field.number(), log: field.list(field.group({ entry: field.html() })) };
    expect(htmlFields(shape)).toEqual(["notes", "log.*.entry"]);
  });
});

const linking = (from, to) => table(from, row("on", [1, 6], { link: `toy-tables/${to}` }));

test.each([
  ["a gap", { tables: [table("t", row("a", [1, 2]), row("b", [5, 6]))] }, /all\.yml: t: .*3.*4/],
  ["an overlap", { tables: [table("t", row("low", [1, 4]), row("high", [4, 6]))] }, /all\.yml: t: .*low.*high/],
  ["a loop", { tables: [linking("one", "two"), linking("two", "one")] }, /all\.yml: one: .*one, two, one/],
  [
    "rows that stop short",
    { tables: [table("t", row("a", [1, 5]))] },
    /t: its rows cover 1 to 5, but 1d6 rolls 1 to 6/,
  ],
  ["a range of one number", { tables: [table("t", row("a", [1]))] }, /t: row a: a range is two whole numbers/],
  ["a duplicate row", { tables: [table("t", row("a", [1, 3]), row("a", [4, 6]))] }, /t: row a: duplicate id/],
  ["a duplicate id", { powers: [power("zap"), power("zap")] }, /all\.yml: zap: duplicate id/],
  ["a bad id", { powers: [power("Big Zap")] }, /all\.yml: Big Zap: an id is lower case/],
  ["a broken table link", { tables: [linking("t", "gone")] }, /t: row on: broken link to toy-tables\/gone/],
  ["a broken reference", { powers: [power("zap", { table: "@toy-tables/gone" })] }, /zap: broken link/],
  ["a missing item", { heroes: [hero("ada", "toy-powers/gone")] }, /ada: broken link to toy-powers\/gone/],
  ["a missing icon", { powers: [{ ...power("zap"), icon: "no-such" }] }, /zap: there is no icon called "no-such"/],
  ["an unknown type", { powers: [{ ...power("zap"), type: "spell" }] }, /zap: the ruleset has no type "spell"/],
  ["an unknown key", { powers: [{ ...power("zap"), sytsem: {} }] }, /zap: unknown key "sytsem"/],
  ["a bad number", { powers: [power("zap", { uses: { max: -1 } })] }, /zap: uses\.max: /],
  ["an unknown variable", { powers: [power("zap", { range: "@luck" })] }, /zap: range: .*luck/],
  [
    "an unknown verb",
    { tables: [table("t", row("a", [1, 6], { consequences: [{ do: "explode" }] }))] },
    /t: row a: consequences\.0\.do: .*explode/,
  ],
])("%s is rejected by file and document", async (_fault, packs, message) => {
  await expect(load(packs)).rejects.toThrow(message);
});

test("every faulty file is reported at once", async () => {
  const loading = load({ powers: [power("Bad")] }, { "toy-powers/torn.yml": "- id: [", "toy-lost/a.yml": "[]" });
  await expect(loading).rejects.toThrow(/toy-lost._pack\.yml: the file is missing.*torn\.yml: .*all\.yml: Bad/s);
});

test("a table is accepted exactly when its rows hold each roll once", async () => {
  const range = fc.tuple(fc.integer({ min: 1, max: 3 }), fc.integer({ min: 1, max: 3 })).map((ends) => ends.sort());
  const property = fc.asyncProperty(fc.array(range, { maxLength: 3 }), async (ranges) => {
    const rows = ranges.map((each, index) => row(`row-${index}`, each));
    const sound = [1, 2, 3].every((roll) => ranges.filter(([from, to]) => from <= roll && roll <= to).length === 1);
    const [{ status }] = await Promise.allSettled([load({ tables: [{ ...table("t", ...rows), formula: "1d3" }] })]);
    expect(status).toBe(sound ? "fulfilled" : "rejected");
  });
  await fc.assert(property, { seed: 40_000, numRuns: 60 });
});
