import { expect, test } from "vitest";
import { enact, plain, acolytes, tableOf } from "./support.ts";

function* pools(count, prefix = []) {
  if (!count) return yield prefix;
  for (let face = 1; face <= 10; face++) yield* pools(count - 1, [...prefix, face]);
}

/** Counts every way that the dice can fall, with none of the system's code. */
function bruteForce(count, { needed, marks, ignored, peril }) {
  const sums = { success: 0, phenomena: 0, perils: 0 };
  for (const faces of pools(count)) {
    const draws = Math.max(0, faces.filter((face) => marks.includes(face)).length - ignored);
    sums.success += Number(faces.reduce((sum, face) => sum + face) >= needed);
    sums.phenomena += Number(draws > 0);
    sums.perils += 1 - (1 - peril) ** draws;
  }
  return Object.fromEntries(Object.entries(sums).map(([name, sum]) => [name, expect.closeTo(sum / 10 ** count, 10)]));
}

const veil = [{ do: "effect", modifiers: [{ stat: "warpFaces", value: 1 }] }];

test.each([
  ["plainly", [], false, { marks: [9], ignored: 0, peril: 0.26 }],
  [
    "with two talents",
    ["favoured-by-the-warp", "psychic-supremacy-biomancy"],
    false,
    { marks: [9], ignored: 1, peril: 0.26 ** 2 },
  ],
  ["with the veil thin", [], true, { marks: [8, 9, 10], ignored: 0, peril: 0.26 }],
])("pools of up to five dice match brute force %s", async (_, items, thin, rule) => {
  const table = await acolytes({ psyker: { psyRating: 10 }, items });
  if (thin) await enact(table, veil);
  for (let dice = 1; dice <= 5; dice++) {
    const item = plain(table, { discipline: "biomancy", threshold: 6 * dice + 3 });
    expect(await table.odds("psyker", item, { dice })).toEqual(bruteForce(dice, { ...rule, needed: 6 * dice - 1 }));
  }
});

test("follow the table in use", async () => {
  const table = await acolytes();
  const own = structuredClone(tableOf(table, "phenomena"));
  own.formula = "1d50 + 50";
  table.tables.set("RollTable.own", own);
  table.roles.phenomena = "RollTable.own";
  expect((await table.odds("psyker", plain(table), { dice: 1 })).perils).toBe(0.052);
});

test("the dialog, the sheet and the picker agree", async () => {
  const table = await acolytes({ items: ["fire-bolt", "discipline-focus-pyromancy"] });
  const { success } = await table.odds("psyker", "fire-bolt");
  const { chart } = await table.prompt("psyker", "manifest", { item: "fire-bolt" });
  const sheet = table.sheet("psyker");
  expect(chart.rows.map(({ selected }) => selected)).toEqual([false, false, true]);
  expect(success).toBe(0.996);
  expect(chart.rows[2].odds.success).toBe(success);
  expect(sheet.tabs[0].panels[1]).toMatchObject({ progress: { value: 1, max: 10 }, rows: [{ chance: success }] });
  expect(sheet.preview(table.actor("psyker").items[0]).chance).toBe(success);
});
