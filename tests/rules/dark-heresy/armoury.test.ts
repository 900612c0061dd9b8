import { expect, test } from "vitest";
import { acolytes, english, itemOf, targetFor } from "./support.ts";

const previewOf = async (identifier) => {
  const table = await acolytes();
  table.give("foe", identifier);
  const { tags, figures } = table.sheet("psyker").preview(table.actor("foe").items[0]);
  return [tags.map(english).join(", "), figures.map(({ value }) => value).join(" ")];
};

test("the armoury has 62 weapons and 28 suits and pieces of armour, beside the five that are made up", async () => {
  const { packs } = await acolytes();
  const { documents } = packs.find(({ name }) => name === "dark-heresy-equipment");
  const count = (wanted) => documents.filter(({ type }) => type === wanted).length;
  expect([count("dhWeapon"), count("dhArmour")]).toEqual([62 + 2, 28 + 3]);
});

test.each([
  ["heavy-bolter", "Heavy, Bolt, Explosive, Pen 5, 120 m, –/–/10, Tearing, Clip 60, reload 2", "2–20 40 2000"],
  ["frag-grenade", "Thrown, Grenade, Explosive, 9 m, Blast 4", "2–20 0.5 10"],
  ["great-weapon", "Melee, Rending, Pen 2, Unwieldy, Primitive, Two-handed", "5–23 7 70"],
  ["webber", "Basic, Exotic, 50 m, Blast 5, Snare, Clip 1, reload 1", "8 1800"],
  ["flak-jacket", "Flak, Body, Arms, Legs", "3 6 100"],
])("the picker shows the figures of a %s", async (identifier, tags, figures) => {
  expect(await previewOf(identifier)).toEqual([tags, figures]);
});

test("power armour adds 20 to Strength while it is worn", async () => {
  const table = await acolytes({ items: ["power-armour"] });
  expect(await targetFor(table, "psyker", "strength")).toBe(50);
  itemOf(table, "psyker", "power-armour").equipped = false;
  expect(await targetFor(table, "psyker", "strength")).toBe(30);
});

test("a weight may be a fraction, and a cost may not", async () => {
  const table = await acolytes();
  const give = (system) => table.give("foe", { type: "dhGear", system });
  expect(itemOf(table, "foe", give({ weight: 0.25 })).weight).toBe(0.25);
  expect(() => give({ weight: -0.5 })).toThrow();
  expect(() => give({ cost: 0.5 })).toThrow();
});
