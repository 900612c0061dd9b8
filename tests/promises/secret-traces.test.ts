/* A secret leaves no trace on those who stand in plain view, whichever shipped power or row it is. */
import { describe, expect, test } from "vitest";
import { copy } from "../../module/rules/core/shape.ts";
import { WorldView } from "../../module/rules/core/world-view.ts";
import { chatOf, sheetOf } from "./outsider.ts";
import { addActor, drawRow, emptyTabletop, RULESET_IDS, secretly, settle } from "./support.ts";
import { changes, shippedPower, unlessRefused } from "./support.ts";

const IN_VIEW = ["source", "passerby"];

/** The outsider has no actor, so nothing catches it. It may observe both of the GM's. */
async function world(id, seed) {
  const table = Object.assign(await emptyTabletop(id), { keyedSeed: seed });
  addActor(table, "source", { psyker: true, side: -1, wounds: 200 });
  addActor(table, "passerby", { at: [1, 0], wounds: 200 });
  await table.sweep();
  return table;
}

const powersIn = (table) => table.shippedItems().filter(({ type }) => type === table.ruleset.power);

const statusesSeen = (table, uuid) => new WorldView(table.world, table.reader("outsider")).actor(uuid).statuses;

/** The cards that the outsider has read, and every status but Dead that it has seen, as ten rounds go by. */
async function traces(table, secret) {
  const seen = new Set();
  for (const move of [secret, () => table.sweep(), () => table.wait(5), () => table.wait(45)]) {
    await unlessRefused(move());
    await settle(table);
    for (const uuid of IN_VIEW) {
      if (table.view.alive(uuid)) for (const status of statusesSeen(table, uuid)) seen.add(status);
      else expect(statusesSeen(table, uuid)).toContain("dead");
    }
  }
  // Black Reach's markers lie on the table, and come off in the open.
  seen.delete("suppressed");
  return [...seen, ...chatOf(table).map((card) => JSON.stringify(card))];
}

describe.each(RULESET_IDS)("%s", (id) => {
  test("no power that is cast in secret shows an outsider a card or a condition", async () => {
    for (const nth of powersIn(await world(id, 1)).keys()) {
      const table = await world(id, nth + 1);
      const item = shippedPower(table, "source", nth);
      const cast = () => table.manifest("source", item, { ...secretly(), targets: ["passerby"], override: true });
      expect.soft(await traces(table, cast), item).toEqual([]);
    }
  }, 60_000);

  test("nor does any row that is drawn in secret", async () => {
    const { roles, tables } = await world(id, 1);
    for (const [role, uuid] of Object.entries(roles)) {
      for (const { name, range } of tables.get(uuid).results) {
        const table = await world(id, range[0] + 100);
        const draw = () => table.perform("source", "draw", { table: role, totals: [range[0]], ...secretly() });
        expect.soft(await traces(table, draw), `${role}: ${name}`).toEqual([]);
      }
    }
  }, 60_000);

  test("an effect that a public card's whisper begins is for its caster, with all that it brings", async () => {
    const table = await world(id, 1);
    const curse = { do: "effect", statuses: ["prone"], duration: "2", repeat: [{ do: "tell", text: "It itches." }] };
    await drawRow(table, "source", [{ do: "whisper", then: [curse] }]);
    const before = chatOf(table);
    expect([statusesSeen(table, "source"), table.actor("source").statuses]).toEqual([[], ["prone"]]);
    expect(JSON.stringify(table.seenBy("source", await table.wait(5)))).toContain("It itches.");
    await table.wait(5);
    expect(chatOf(table)).toEqual(before);
  });

  test("a death is seen, without its cause", async () => {
    const table = await world(id, 1);
    const death = { do: "effect", statuses: ["dead", "prone"], lasts: "untilEnded" };
    await drawRow(table, "passerby", [death], { name: "Unspeakable", ...secretly() });
    expect(statusesSeen(table, "passerby")).toEqual(["dead"]);
    expect(JSON.stringify(sheetOf(table, "passerby"))).not.toMatch(/Unspeakable|hiddenInfluence/);
  });

  test("a condition that is set on the token is seen, whatever the roll mode", async () => {
    const table = await world(id, 1);
    await table.perform("passerby", "condition", { status: "prone", ...secretly() });
    expect(statusesSeen(table, "passerby")).toEqual(["prone"]);
  });

  test("a secret that renews a public condition does not take it out of sight", async () => {
    const table = await world(id, 1);
    const { options } = await drawRow(table, "passerby", [{ do: "effect", statuses: ["prone"] }]);
    await table.perform("passerby", "draw", { ...options, ...secretly() });
    expect([table.actor("passerby").effects.length, statusesSeen(table, "passerby")]).toEqual([1, ["prone"]]);
  });
});

describe.each(["imperium", "advanced-psychic", "gemini"])("%s: a hidden psyker who could react", (id) => {
  test("is asked, and changes nothing that the caster sees, whichever power it is", async () => {
    let asked = 0;
    for (const nth of powersIn(await world(id, 1)).keys()) {
      async function seen(lurking) {
        const table = await world(id, nth + 1);
        table.actors.delete("source");
        table.tokens.get("passerby").side = -1;
        addActor(table, "outsider", { psyker: true, player: true, at: [0, 1] });
        if (lurking) addActor(table, "lurker", { psyker: true, hidden: true, side: -1, at: [900, 0] });
        if (lurking && id === "gemini") table.give("lurker", "psychic-hood");
        await table.sweep();
        const request = { id: "cast", targets: ["passerby"], override: true };
        const card = await unlessRefused(table.manifest("outsider", shippedPower(table, "outsider", nth), request));
        asked += table
          .lines(card ?? { lines: [] }, "question")
          .filter(({ question }) => question.actor === "lurker").length;
        return [card?.state, chatOf(table)];
      }
      expect(await seen(true)).toEqual(await seen(false));
    }
    expect(asked).toBeGreaterThan(0);
  });
});

describe.each(["advanced-psychic", "gemini", "black-reach"])("%s: an observer of a psyker", (id) => {
  test("cannot tell from its sheet or from the next turn that it has cast in secret", async () => {
    for (const nth of powersIn(await world(id, 1)).keys()) {
      async function seen(casts) {
        const table = await world(id, nth + 1);
        const item = shippedPower(table, "source", nth);
        const before = copy(table.actor("source").system);
        if (casts)
          await unlessRefused(table.manifest("source", item, { ...secretly(), targets: ["passerby"], override: true }));
        const { system } = table.actors.get("source");
        // Wounds, markers and whatever a peril has taken are there for an observer to see.
        for (const name of ["wounds", "suppressed", "profile"]) if (name in before) system[name] = before[name];
        system.effects = system.effects.filter(({ audience, statuses }) => audience && !statuses.includes("dead"));
        const { vitals, used: _forOwners, preview: _preview, ...sheet } = sheetOf(table, "source");
        const figures = copy(vitals.map(({ path }) => system[path.split(".")[0]]));
        await table.perform("passerby", id === "black-reach" ? "supplyPhase" : "newTurn", { id: "turn" });
        return [sheet, figures, chatOf(table).map(changes)];
      }
      expect(await seen(true)).toEqual(await seen(false));
    }
  });
});

test("imperium: the test that a secret stun forces on a public power is secret", async () => {
  const table = await world("imperium", 1);
  await table.manifest("source", table.give("source", { system: { learning: "learnt", persists: "untilEnded" } }), {
    override: true,
  });
  const before = chatOf(table);
  await drawRow(table, "source", [{ do: "effect", statuses: ["stunned"] }], secretly());
  expect(table.lines(await table.sweep(), "roll")).toHaveLength(1);
  expect(chatOf(table)).toEqual(before);
});

test("dark-heresy: the burning that a secret area of fire starts is secret", async () => {
  const table = await world("dark-heresy", 1);
  const fire = { do: "effect", statuses: ["onFire"], radius: "5", duration: "3" };
  expect(await traces(table, () => drawRow(table, "source", [fire], secretly()))).toEqual([]);
  expect(table.actor("passerby").system.wounds.value).toBeLessThan(200);
});
