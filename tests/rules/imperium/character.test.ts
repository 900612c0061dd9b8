import { beforeEach, describe, expect, test } from "vitest";
import { ability, setUp, spell } from "./support.ts";

let table, psyker, cast, system, statuses, refuses;
beforeEach(async () => void ({ table, psyker, cast, system, statuses, refuses } = await setUp()));

test("a character whose Wounds are set to 0 falls unconscious, and cannot cast", async () => {
  psyker("A");
  system("A").wounds.value = 0;
  await table.sweep();
  expect([statuses("A"), await table.sweep()]).toEqual([["unconscious"], undefined]);
  await refuses("unable", () => cast("A", {}));
});

test("a characteristic test takes a modifier", async () => {
  psyker("A");
  const request = { stat: "willpower", modifier: -20 };
  expect(await table.prompt("A", "test", request)).toMatchObject({ fields: ["modifier"], figures: [{ value: 40 }] });
  const passes = async (face) => (await table.script({ d100: [face] }).perform("A", "test", request)).outcome.success;
  expect([await passes(40), await passes(41)]).toEqual([true, false]);
});

describe("adding an ability", () => {
  /** As a user's drop does. */
  async function add(given) {
    const item = { ...given, id: "", name: "Ability", system: { identifier: "", ...given.system } };
    table.rules.admit(table.actor("A"), item);
    table.give("A", { ...given, system: { ...given.system, ...table.rules.adapt(table.actor("A"), item) } });
  }

  async function costOfNewDiscipline() {
    await add(ability("psyker", "biomancy"));
    const item = table.give("A", spell({ identifier: "new", discipline: "biomancy", learning: "unlearnt" }));
    return (await table.script({ d100: [10] }).perform("A", "learn", { item })).outcome.cost;
  }

  test("while the character is being made brings a free power", async () => {
    psyker("A", { willpower: 50, power: null, system: { experience: 500 } });
    expect([await costOfNewDiscipline(), system("A").experience]).toEqual([0, 500]);
  });

  test("after play has begun brings none", async () => {
    psyker("A", { willpower: 50, power: { startingPower: true }, system: { experience: 500 } });
    expect([await costOfNewDiscipline(), system("A").experience]).toEqual([200, 300]);
  });

  test("is refused when the character has it, but for a Wyrd's", async () => {
    psyker("A", { abilities: ["psyker", "sorcerer", "wyrd"], power: null });
    for (const kind of ["psyker", "sorcerer"]) await refuses("duplicate", () => add(ability(kind)));
    for (const kind of ["shaman", "wyrd"]) await add(ability(kind));
    expect(table.actor("A").items).toHaveLength(5);
  });
});
