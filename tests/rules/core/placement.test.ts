import { describe, expect, test } from "vitest";
import { actionOf, callOf } from "../../../module/rules/core/action.ts";
import * as advanced from "../advanced-psychic/support.ts";
import * as blackReach from "../black-reach/support.ts";
import { acolytes, cast, harm, move, plain, refusalOf, sustained, texts } from "../dark-heresy/support.ts";
import * as gemini from "../gemini/support.ts";
import * as imperium from "../imperium/support.ts";

const caught = (table, card) => table.lines(card, "roster")[0].entries.map(({ actor }) => actor);

function aimOf(table, actor, item) {
  const intent = { action: "manifest", actor, item, targets: [], options: {} };
  return actionOf(table.rules, "manifest").aim(callOf(intent, table.rules, table.view));
}

/** Each is named by where it stands. */
const crowd = (table, ...places) => places.map((at) => table.add(at.join(), {}, { at, side: -1 }));

const scorch = [{ do: "damage", amount: "5" }];
const area = (fields) => [{ do: "area", then: scorch, ...fields }];

describe("a circle", () => {
  test("reaches the nearest first, in whatever order the tokens were placed", async () => {
    const places = [30, 29, 31, 34].map((x) => [x, 0]);
    for (const placed of [places, places.toReversed()]) {
      const table = await acolytes();
      crowd(table, ...placed);
      const card = await cast(table, "fire-storm", { point: { x: 30, y: 0 } });
      expect(caught(table, card)).toEqual(["30,0", "29,0", "31,0", "34,0"]);
    }
  });

  test("Fire Storm catches those within 6 m of the point, and ignores the targets", async () => {
    const table = await acolytes();
    crowd(table, [30, 0], [36, 0], [37, 0], [30, 5, 4]);
    const card = await cast(table, "fire-storm", { point: { x: 30, y: 0 }, targets: ["stranger"] });
    expect(caught(table, card)).toEqual(["30,0", "36,0"]);
    expect(card.outcome.zones).toEqual([
      { at: { scene: "scene", x: 30, y: 0, elevation: 0, width: 0, height: 0 }, radius: 6 },
    ]);
    const high = await cast(table, "fire-storm", { point: { x: 30, y: 0, elevation: 4 } });
    expect(caught(table, high)).toEqual(["30,0", "30,5,4"]);
  });

  test("the dialog lists those around the point, and has no doubts about targets", async () => {
    const table = await acolytes({ items: ["fire-storm"] });
    const told = table.forecast("psyker", "fire-storm", { point: { x: 7, y: 0 } });
    expect([told.caught.map(({ uuid }) => uuid), told.doubts, told.untargeted]).toEqual([["foe"], [], false]);
  });

  test("with no point it is centred on the target", async () => {
    const table = await acolytes();
    crowd(table, [30, 0], [36, 0]);
    expect(caught(table, await cast(table, "fire-storm", { targets: ["30,0"] }))).toEqual(["30,0", "36,0"]);
  });

  test("a point out of range is refused before any die, unless a GM overrides", async () => {
    const table = await acolytes();
    expect(await refusalOf(cast(table, "fire-storm", { point: { x: 51, y: 0 } }))).toBe(
      "That point is out of range: 51 m away, and the range is 50 m.",
    );
    expect(table.rolls).toEqual([]);
    expect((await cast(table, "fire-storm", { point: { x: 50, y: 0 } })).overridden).toBe(null);
    const card = await cast(table, "fire-storm", { point: { x: 51, y: 0 }, override: true });
    expect(card.overridden.key).toBe("refusal.pointOutOfRange");
  });

  test.each([
    ["fire-bolt", { point: { x: 1, y: 0 } }, "This is not placed on the map, so it takes no point."],
    ["fire-storm", { point: { x: 1 } }, "A point needs both x and y."],
    ["wall-of-fire", { point: { x: 1, y: 0 } }, "A line or a cone needs a second point to run toward."],
  ])("%s refuses %j", async (power, options, reason) => {
    expect(await refusalOf(cast(await acolytes(), power, { ...options, override: true }))).toBe(reason);
  });

  test("a caster with no token has no scene to place it on", async () => {
    const table = await acolytes();
    table.tokens.delete("psyker");
    expect(await refusalOf(cast(table, "fire-storm", { point: { x: 1, y: 0 } }))).toBe(
      "A point can be given only for a caster who has a token.",
    );
  });

  test("a circle around a hidden target is not drawn", async () => {
    const table = await acolytes();
    table.add("lurker", {}, { at: [30, 0], hidden: true });
    const card = await cast(table, "fire-storm", { targets: ["lurker"] });
    expect([caught(table, card), table.seenBy("psyker", card).outcome.zones]).toEqual([["lurker"], undefined]);
  });

  test("an effect that repeats goes on acting at its point", async () => {
    const table = await acolytes();
    const repeat = area({ around: "point", radius: 1, then: [{ do: "damage", amount: "8" }] });
    const consequences = [{ do: "effect", duration: "2", around: "point", radius: 1, repeat }];
    await cast(table, plain(table, { aimedAt: "spot", consequences }), { point: { x: 10, y: 0 } });
    move(table, "foe", 10);
    await table.resolve(await table.wait(5));
    expect([harm(table, "foe"), harm(table, "psyker")]).toEqual([5, 0]);
  });
});

describe("a line", () => {
  const WALL = { point: { x: 10, y: -5 }, toward: { x: 10, y: 5 } };

  test("Wall of Fire catches those on it, and lasts until it is dropped", async () => {
    const table = await acolytes();
    crowd(table, [10, -6], [10, -5], [10, 5], [10, 6], [11, 0], [10.9, 0]);
    const card = await cast(table, "wall-of-fire", WALL);
    expect(caught(table, card)).toEqual(["10,-5", "10.9,0", "10,5"]);
    expect(texts(table, card)).toContain("Along a line of 10 m");
    const walls = () => table.view.held("psyker").flatMap(({ area }) => area ?? []);
    expect(walls()).toMatchObject([{ at: WALL.point, radius: 10, spread: { shape: "line", direction: 90, width: 1 } }]);
    expect(["10,5", "11,0"].map((uuid) => table.actor(uuid).effects.length)).toEqual([1, 0]);
    await table.perform("psyker", "end", { effect: sustained(table)[0].id });
    expect(walls()).toEqual([]);
  });

  test("it stops at its greatest length, and both ends must be in range", async () => {
    const table = await acolytes();
    crowd(table, [50, 0], [51, 0]);
    const toward = { x: 500, y: 0 };
    expect(await refusalOf(cast(table, "wall-of-fire", { point: { x: 21, y: 0 }, toward }))).toBe(
      "That point is out of range: 61 m away, and the range is 60 m.",
    );
    expect(caught(table, await cast(table, "wall-of-fire", { point: { x: 10, y: 0 }, toward }))).toEqual(["50,0"]);
  });

  test("one from the caster runs its whole length toward the point, and spares the caster", async () => {
    const table = await acolytes();
    crowd(table, [8, 1], [8, 2], [9, 0]);
    const beam = plain(table, { consequences: area({ shape: "line", radius: 8, lineWidth: 3 }) });
    expect(caught(table, await cast(table, beam, { point: { x: 1, y: 0 } }))).toEqual(["foe", "8,1"]);
  });
});

test("a cone spreads from the caster toward the point, or else the target", async () => {
  const table = await acolytes();
  crowd(table, [0, 10], [0, 11], [5, 5], [6, 5], [-4, 5], [0, -3]);
  const consequences = area({ shape: "cone", radius: 10, coneAngle: 90 });
  const breath = plain(table, { aimedAt: "foe", range: "10", consequences });
  const card = await cast(table, breath, { point: { x: 0, y: 100 } });
  expect([caught(table, card), texts(table, card)]).toEqual([["-4,5", "5,5", "0,10"], ["In a cone of 10 m"]]);
  expect(caught(table, await cast(table, breath, { targets: ["foe"] }))).toEqual(["foe", "5,5", "6,5"]);
});

describe("elevation", () => {
  test("Wall of Fire is 3 m high, and misses those above and below it", async () => {
    const table = await acolytes();
    crowd(table, [10, 0, 3], [10, 1, 4], [10, 2, -1]);
    const card = await cast(table, "wall-of-fire", { point: { x: 10, y: -5 }, toward: { x: 10, y: 5 } });
    expect(caught(table, card)).toEqual(["10,0,3"]);
  });

  test.each([
    ["cone", "6,0,0", ["foe", "6,0,0"]],
    ["cone", "6,0,6", ["3,0,3", "6,0,6"]],
    ["cone", "0,0,5", ["0,0,5"]],
    ["line", "6,0,6", ["3,0,3", "6,0,6"]],
  ])("a %s of 10 m that is aimed at %s catches %j", async (shape, target, expected) => {
    const table = await acolytes();
    crowd(table, [6, 0, 0], [3, 0, 3], [6, 0, 6], [8, 0, 8], [0, 0, 5]);
    const power = plain(table, { aimedAt: "foe", range: "10", consequences: area({ shape, radius: 10 }) });
    expect(caught(table, await cast(table, power, { targets: [target] }))).toEqual(expected);
  });

  test("a flame along the ground passes under a flyer", async () => {
    const table = await acolytes({ items: ["flamer"] });
    crowd(table, [8, 0, 2], [8, 0, 6]);
    const card = await table.script({ d10: [1] }).perform("psyker", "attack", { item: "flamer", targets: ["foe"] });
    expect(caught(table, card)).toEqual(["foe", "8,0,2"]);
  });
});

describe("every ruleset", () => {
  const placed = (table, actor) =>
    table
      .shippedItems()
      .filter(({ type }) => type === table.ruleset.power)
      .flatMap(({ system: { identifier } }) => {
        const aim = aimOf(table, actor, table.give(actor, identifier));
        return aim ? `${identifier} ${aim.shape} ${aim.radius} in ${aim.range}` : [];
      })
      .sort();

  test("the shipped powers that are placed", async () => {
    expect(placed(await acolytes(), "psyker")).toEqual(["fire-storm circle 6 in 50", "wall-of-fire line 40 in 60"]);
    expect(placed(await advanced.battle([]), "Ada")).toEqual(["hellfire circle 1.5 in 24"]);
    expect(placed(await gemini.battle(), "Seer")).toEqual([
      "destroy-aura circle 2.5 in 24",
      "miasma circle 2.5 in null",
      "smite circle 1.5 in 12",
      "stasis-1 circle 2 in 24",
      "stasis-2 circle 2 in 24",
      "tk-blast circle 4 in 12",
      "warp-fire circle 1.5 in 24",
      "wind-blast circle 2 in 24",
    ]);
  });

  test("Advanced Psychic places Hellfire", async () => {
    const table = await advanced.battle(["hellfire"]);
    const at = (x) => table.script({ d6: [3, 3] }).manifest("Ada", "hellfire", { point: { x, y: 0 } });
    expect(await refusalOf(at(25))).toBe("That point is out of range: 25″ away, and the range is 24″.");
    expect(caught(table, await at(6))).toEqual(["Mob"]);
  });

  test("Gemini places a blast, and leaves Miasma where it was put", async () => {
    const table = await gemini.battle(["smite", "miasma"], gemini.TWO_A_TURN);
    const point = { x: 11, y: 0 };
    expect(caught(table, await gemini.resolve(table, "smite", { at: [], point }))).toEqual(["Foe"]);
    await gemini.resolve(table, "miasma", { at: [], point });
    expect([gemini.statuses(table), gemini.statuses(table, "Seer")]).toEqual([["inMiasma"], []]);
  });

  test("Black Reach places a GM's blast", async () => {
    const consequences = area({ around: "point", radius: 2, then: [{ do: "psychicAttack" }] });
    const table = await blackReach.battle([{ system: { identifier: "blast", range: 9, consequences } }]);
    const card = await table.script({ d6: [6] }).manifest("Ada", "blast", { point: { x: 7, y: 0 } });
    expect(caught(table, card)).toEqual(["Mob"]);
  });

  test("Imperium places a GM's blast, but not one that has to hit", async () => {
    const { table, psyker, cast: castSpell } = await imperium.setUp();
    const consequences = area({ around: "point", radius: 2 });
    psyker("Ada", { power: { delivery: "atRange", consequences } });
    psyker("Bo", { power: { delivery: "asBolt", consequences }, at: [20, 0] });
    expect(caught(table, await castSpell("Ada", { d100: [12] }, { point: { x: 22, y: 0 } }))).toEqual(["Bo"]);
    expect(aimOf(table, "Bo", "spell")).toBeUndefined();
  });
});
