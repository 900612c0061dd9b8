import { expect, test } from "vitest";
import { soakOf } from "../../../module/rules/dark-heresy/harm/soak.ts";
import { weightCarriedBy } from "../../../module/rules/dark-heresy/load.ts";
import { carryingLimitOf, fearRatingOf } from "../../../module/rules/dark-heresy/statistics.ts";
import { acolytes, english } from "./support.ts";

/** Every shipped adversary, each far from the rest. */
async function bestiary() {
  const table = await acolytes();
  const { documents } = table.packs.find(({ name }) => name === "dark-heresy-characters");
  const foes = documents.filter(({ prototypeToken }) => prototypeToken.disposition === -1);
  for (const [index, { name, system, items }] of foes.entries()) {
    table.add(name, system, { at: [0, 100 * (index + 1)], side: -1 });
    for (const { name: called, type, system: data } of items) table.give(name, { name: called, type, system: data });
  }
  return { table, names: foes.map(({ name }) => name) };
}

test("there are fourteen, each opens as a stat block, and none is overloaded", async () => {
  const { table, names } = await bestiary();
  expect(names.filter((name) => table.sheet(name).statBlock.chosen)).toHaveLength(14);
  expect(names.filter((name) => weightCarriedBy(table.actor(name)) > carryingLimitOf(table.actor(name)))).toEqual([]);
});

test("a stat block lists every weapon, power, skill, trait, talent and piece of armour", async () => {
  const { table, names } = await bestiary();
  for (const name of names) {
    const rows = table
      .sheet(name)
      .statBlock.columns.flat()
      .flatMap((panel) => panel.rows ?? []);
    const listed = rows.flatMap(({ item }) => item ?? []);
    expect(listed.toSorted()).toEqual(
      table
        .actor(name)
        .items.map(({ id }) => id)
        .toSorted(),
    );
  }
});

test("it gives the four paces, and leaves out the vitals that the creature has no use for", async () => {
  const { table } = await bestiary();
  expect(table.sheet("Sump Hound").statBlock.subtitle.map(english)).toEqual(["Movement 8/16/24/48 m"]);
  expect(table.sheet("Unsanctioned Wyrd").statBlock.spareVitals).toEqual(["fate"]);
});

test("the summoned daemon has Fear 2, and soaks 8 with Toughness 48", async () => {
  const daemon = (await bestiary()).table.actor("Lesser Daemon");
  expect([fearRatingOf(daemon), soakOf(daemon, { amount: 10, penetration: 0 })]).toEqual([2, 2]);
});
