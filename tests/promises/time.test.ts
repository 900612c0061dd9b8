import { describe, expect, test } from "vitest";
import { heldBy } from "../../module/rules/core/actions/time.ts";
import { LIMITS } from "../../module/rules/core/limits.ts";
import * as blackReach from "../rules/black-reach/support.ts";
import {
  cast,
  english,
  harm,
  itemOf,
  plain,
  refusalOf,
  statuses,
  system,
  texts,
} from "../rules/dark-heresy/support.ts";
import { learnt, setUp } from "../rules/imperium/support.ts";
import { acolytes, changes, drawPeril, drawRow, questions, settle, titleFor, wound } from "./support.ts";
import { RULESET_IDS, skirmish } from "./support.ts";

const [ROUND, MINUTE, HOUR, DAY] = [5, 60, 3600, 86_400];

const stun = { do: "effect", statuses: ["stunned"] };
const lasting = (minutes, more) => ({ do: "effect", lasts: "minutes", duration: String(minutes), ...more });
const times = (count, step) => Array(count).fill(step);

describe("durations", () => {
  test.each([
    ["by rounds", times(8, ROUND)],
    ["by a minute", [MINUTE]],
    ["by an hour", [HOUR]],
    ["in combat, caster first", times(12), ["Ada", "Victim"]],
    ["in combat, victim first", times(12), ["Victim", "Ada"]],
  ])("Pyre burns three times when time passes %s", async (_, steps, order?) => {
    const { table, psyker } = await setUp();
    psyker("Ada", { willpower: 90, items: [learnt("pyre"), "psyker-pyromancy"] });
    table.add("Victim", { wounds: { value: 50, max: 50 } }, { at: [1, 0], side: -1 });
    Object.assign(itemOf(table, "Ada", "pyre").consequences[0].repeat[0], wound(10));
    if (order) await table.startCombat(...order);
    if (order?.[0] === "Victim") await table.nextTurn();
    await table.resolve(await table.script({ d100: [12] }).manifest("Ada", "pyre", { targets: ["Victim"] }));
    for (const step of steps) await (order ? table.nextTurn() : table.wait(step));
    expect(system(table, "Victim").wounds.value).toBe(20);
    expect([system(table, "Victim").effects, system(table, "Ada").effects]).toEqual([[], []]);
  });

  test.each([
    ["one jump", [5 * MINUTE]],
    ["steps", times(60, ROUND)],
    ["a jump far past its end", [DAY]],
  ])("a five-minute burn of 1 a round does 60 damage in %s", async (_, steps) => {
    const table = await acolytes();
    await drawRow(table, "foe", [lasting(5, { repeat: [wound(1)] })]);
    for (const step of steps) await table.wait(step);
    expect([harm(table, "foe"), system(table, "foe").effects]).toEqual([60, []]);
  });

  test.each([
    [MINUTE, ["stunned"]],
    [10 * MINUTE, []],
  ])("a one-round stun that comes as a minute's effect ends is counted from then: %i seconds", async (jump, left) => {
    const table = await acolytes();
    await drawRow(table, "foe", [lasting(1, { atEnd: [stun] })]);
    await table.wait(jump);
    expect(system(table, "foe").effects.flatMap((effect) => effect.statuses)).toEqual(left);
  });

  test("a six-round Mass Possession is over after a minute", async () => {
    const table = await acolytes({ psyker: { characteristics: { willpower: 0 } } });
    await table.resolve(await drawPeril(table.script({ d10: [3, 3], d100: [10] }), "psyker", "mass-possession"));
    expect(statuses(table, "friend")).toEqual(["beset"]);
    await table.wait(MINUTE);
    await settle(table);
    const held = ["psyker", "friend", "foe"].flatMap((uuid) => system(table, uuid).effects);
    expect(held.filter(({ origin }) => origin === "mass-possession")).toEqual([]);
  });

  test("an effect does not go on hitting the dead", async () => {
    const table = await acolytes({ foe: { wounds: { value: 10, max: 10 } } });
    await drawRow(table, "foe", [lasting(10, { repeat: [wound(10)] })]);
    await table.wait(HOUR);
    expect([statuses(table, "foe"), system(table, "foe").critical]).toEqual([["dead"], 10]);
  });

  test("an effect whose time is up never acts, even while nobody has cleared it away", async () => {
    const table = await acolytes();
    await drawRow(table, "foe", [stun]);
    table.clock.now += MINUTE;
    expect([system(table, "foe").effects.length, statuses(table, "foe")]).toEqual([1, []]);
  });
});

describe("combats", () => {
  test("a power is once a round in a combat, free once that is out of the scene, and once a round in a new one", async () => {
    const table = await acolytes();
    const power = plain(table);
    const twice = async () => [await refusalOf(cast(table, power)), await refusalOf(cast(table, power))];
    const once = ["not refused", english({ key: "dh.refusal.oncePerRound" })];
    await table.startCombat("psyker", "foe");
    expect(await twice()).toEqual(once);
    table.clock.combats = [];
    await table.wait(7 * DAY);
    expect(await twice()).toEqual(["not refused", "not refused"]);
    await table.startCombat("psyker", "foe");
    expect(await twice()).toEqual(once);
  });

  test("a turn in one combat brings nothing to an actor who is in another", async () => {
    const table = await acolytes();
    await table.startCombat("psyker", "friend");
    table.clock.combats.push({ id: "other", round: 1, turn: 0, order: ["stranger", "foe"] });
    await drawRow(table, "foe", [lasting(1, { repeat: [wound(1)] })]);
    expect([await table.nextTurn(), harm(table, "foe")]).toEqual([undefined, 0]);
  });

  test.each([
    ["stays as it is", ["friend", "psyker", "foe", "stranger"], 1],
    ["loses the caster", ["friend", "foe", "stranger"], 1],
    ["puts the caster first", ["psyker", "friend", "foe", "stranger"], 0],
    ["puts the caster last", ["friend", "foe", "stranger", "psyker"], 3],
  ])("two who are stunned for a round each lose one turn when the order %s", async (_, order, turn) => {
    const table = await acolytes();
    await table.startCombat("friend", "psyker", "foe", "stranger");
    await table.nextTurn();
    const power = plain(table, { aimedAt: "foe", consequences: [{ do: "targets", then: [stun] }] });
    await table.apply(await cast(table, power, { targets: ["friend", "foe"] }));
    const combat = Object.assign(table.clock.combats[0], { order, turn });
    await table.sweep();
    const lost = [];
    for (let turns = 0; turns < 12; turns++) {
      if (statuses(table, order[combat.turn]).includes("stunned")) lost.push(order[combat.turn]);
      await table.nextTurn();
    }
    expect(lost.sort()).toEqual(["foe", "friend"]);
  });

  test("a one-round stun ends with the fight, and an hour's effect does not", async () => {
    const table = await acolytes();
    await table.startCombat("psyker", "foe");
    await drawRow(table, "foe", [stun, lasting(60, { statuses: ["blinded"] })]);
    table.clock.combats = [];
    await table.sweep();
    expect(statuses(table, "foe")).toEqual(["blinded"]);
  });

  test("an effect from before a combat repeats on each of its holder's turns in it", async () => {
    const table = await acolytes();
    await drawRow(table, "foe", [lasting(10, { repeat: [wound(1)] })]);
    await table.startCombat("psyker", "foe");
    const harms = [];
    for (let turn = 0; turn < 6; turn++) harms.push(await table.nextTurn().then(() => harm(table, "foe")));
    expect(harms).toEqual([0, 0, 1, 1, 2, 2]);
  });

  test("stepping back a turn and forward again repeats nothing", async () => {
    const table = await acolytes();
    await table.startCombat("foe", "psyker");
    await drawRow(table, "foe", [lasting(1, { repeat: [wound(1)] })]);
    const harms = [];
    for (const step of [1, 1, -1, 1, 1, 1]) harms.push(await table.nextTurn(step).then(() => harm(table, "foe")));
    expect(harms).toEqual([0, 1, 1, 1, 1, 2]);
  });

  test("a Black Reach psyker who has cast is ready again after a combat", async () => {
    const table = await blackReach.battle([{ system: { identifier: "power" } }]);
    await blackReach.cast(table, "power");
    expect(await refusalOf(blackReach.cast(table, "power"))).toMatch(/only one power/);
    await table.startCombat("Ada", "Mob");
    table.clock.combats = [];
    await table.sweep();
    expect(await refusalOf(blackReach.cast(table, "power"))).toBe("not refused");
  });
});

describe("stepping back", () => {
  const untilOwnTurn = { ...stun, lasts: "subjectTurnStart" };

  async function stunnedFoe(effect = untilOwnTurn) {
    const table = await acolytes();
    await table.startCombat("psyker", "foe", "friend");
    await drawRow(table, "foe", [effect], { name: "Whispers" });
    return table;
  }

  test.each(RULESET_IDS)("%s: a turn back brings back an effect that had just run out", async (id) => {
    const table = await skirmish(id);
    await table.startCombat("caster", "foe");
    await drawRow(table, "foe", [untilOwnTurn]);
    const held = table.actor("foe").effects;
    for (let turns = 0; turns < 2 && table.actor("foe").effects.length; turns++) await table.nextTurn();
    expect(table.actor("foe").effects).toEqual([]);
    await table.nextTurn(-1);
    expect([held.length, table.actor("foe").effects]).toEqual([1, held]);
  });

  test("it goes and comes as often as the turn does, even where one card gathers the round", async () => {
    const table = await stunnedFoe();
    const seen = [];
    for (const step of [1, -1, 1, -1, 1]) {
      table.clock.combats[0].turn += step;
      const card = await table.sweep({ round: table.cards.findLast(({ action }) => action === "time") });
      seen.push([statuses(table, "foe").join(), changes(card).at(-1)]);
    }
    const [gone, back] = [
      ["", "foe: Whispers ends"],
      ["stunned", "foe: Whispers (back, because its time is not yet up)"],
    ];
    expect(seen).toEqual([gone, back, gone, back, gone]);
  });

  test("what it did in its last round and as it ended is not done twice", async () => {
    const table = await stunnedFoe({ ...stun, lasts: "thisRound", repeat: [wound(1)], atEnd: [wound(10)] });
    const seen = [];
    for (const step of [3, -3, 3])
      seen.push(await table.nextTurn(step).then(() => [statuses(table, "foe"), harm(table, "foe")]));
    expect(seen).toEqual([
      [[], 11],
      [["stunned"], 11],
      [[], 11],
    ]);
  });

  test("what hung on it comes back with it", async () => {
    const { table, psyker } = await setUp();
    psyker("Ada", { willpower: 90, items: [learnt("pyre"), "psyker-pyromancy"] });
    table.add("Victim", { wounds: { value: 99, max: 99 } }, { at: [1, 0], side: -1 });
    await table.startCombat("Ada", "Victim");
    await table.resolve(await table.script({ d100: [12] }).manifest("Ada", "pyre", { targets: ["Victim"] }));
    const held = () => ["Ada", "Victim"].flatMap((uuid) => table.actor(uuid).effects.map(({ id }) => id));
    const before = held();
    while (held().length) await table.nextTurn();
    const { value } = system(table, "Victim").wounds;
    await table.nextTurn(-1);
    expect([before.length, held()]).toEqual([2, before]);
    await table.nextTurn();
    expect([held(), system(table, "Victim").wounds.value]).toEqual([[], value]);
  });

  test.each([
    ["its card has been undone", async (table) => [await table.undo(table.cards[0]), await table.nextTurn(-1)]],
    [
      "it came back once and was then ended by hand",
      async (table) => {
        await table.nextTurn(-1);
        await table.perform("foe", "end", { effect: system(table, "foe").effects[0].id, override: true });
      },
    ],
    [
      "only the order has changed",
      (table) => Object.assign(table.clock.combats[0], { order: ["friend", "psyker", "foe"], turn: 0 }),
    ],
  ])("it stays away when %s", async (_, befall) => {
    const table = await stunnedFoe({ ...untilOwnTurn, dismissible: true });
    await table.nextTurn();
    await befall(table);
    await table.sweep();
    expect(system(table, "foe").effects).toEqual([]);
  });

  test.each([
    ["nextPhase", "subjectTurnStart"],
    ["newTurn", "thisRound"],
  ])("undoing a wargame's %s brings back what ran out with it", async (action, lasts) => {
    const table = await skirmish("gemini");
    await drawRow(table, "foe", [{ do: "effect", lasts, statuses: ["inStasis"] }]);
    const before = table.snapshot();
    const card = await table.perform("caster", action);
    await table.sweep();
    expect(table.actor("foe").statuses).toEqual([]);
    await table.undo(card);
    await table.sweep();
    expect(table.snapshot()).toEqual(before);
  });
});

describe("skips", () => {
  test("fifty actors with twenty heals a round for three minutes are all played", async () => {
    const table = await acolytes();
    const crowd = Array.from({ length: 50 }, (_, nth) =>
      table.add(`ganger ${nth}`, { wounds: { value: 0, max: 999 } }),
    );
    const heals = { do: "times", count: "20", then: [{ do: "heal", amount: "1" }] };
    for (const uuid of crowd) await drawRow(table, uuid, [lasting(3, { repeat: [heals] })]);
    const card = await table.wait(10 * MINUTE);
    expect(crowd.map((uuid) => system(table, uuid).wounds.value)).toEqual(times(50, 720));
    const healed = changes(card).filter((text) => text.includes("Wounds"));
    expect(healed.sort()).toEqual(crowd.map((uuid) => `${uuid}: Wounds +720`).sort());
  });

  test("the GM is told which effect could not be played, and all else runs", async () => {
    const table = await acolytes();
    const hundred = (then) => [{ do: "times", count: String(LIMITS.repetitions), then }];
    const endless = hundred(hundred(hundred([{ do: "roll", amount: "1d6" }])));
    await drawRow(table, "foe", [lasting(3, { repeat: endless })], { name: "Runaway" });
    await drawRow(table, "friend", [stun, lasting(1, { repeat: [wound(1)] })]);
    const card = await table.wait(10 * MINUTE);
    expect(texts(table, card)).toEqual([expect.stringMatching(/^Runaway could not be played/)]);
    expect([harm(table, "friend"), system(table, "friend").effects, system(table, "foe").effects]).toEqual([
      12,
      [],
      [],
    ]);
    expect(await table.wait(ROUND)).toBeUndefined();
  });

  test("a skip stops before it kills a player's character and asks, and undoing it restores everything", async () => {
    const table = await acolytes({ friend: { wounds: { value: 10, max: 10 } } });
    await drawRow(table, "friend", [{ do: "effect", statuses: ["onFire"], lasts: "untilEnded", repeat: [wound(4)] }]);
    await table.resolve(await drawPeril(table.script({ d10: [3, 3], d100: [10] }), "psyker", "mass-possession"));
    const [before, since] = [table.snapshot(), table.cards.length];
    table.clock.now += DAY;
    const asked = await table.sweep({ spared: ["psyker", "friend"], undoable: true });
    expect([asked.state, changes(asked)]).toEqual([
      "waiting",
      [
        "friend: 4 damage",
        "friend: Dead",
        "friend: Mass Possession ends",
        "friend: On the sheet: It strikes them (1 round)",
      ],
    ]);
    expect([system(table, "friend").critical, table.view.alive("friend")]).toEqual([6, true]);
    for (const card of table.cards.slice(since).reverse()) await table.undo(card, { wholly: true });
    table.clock.now -= DAY;
    expect([table.snapshot(), await table.sweep()]).toEqual([before, undefined]);
  });

  describe("while the GM is asked about a death, time stands still for those whom it concerns", () => {
    /** Lets time pass as the engine does, which leaves alone what the waiting card holds. */
    async function stopAndGoOn(table, seconds) {
      table.clock.now += seconds;
      const asked = await table.sweep({ spared: ["friend"] });
      const goOn = () => table.sweep({ held: heldBy(asked, table.world) });
      await goOn();
      return { asked, goOn };
    }

    async function withBoth(prepare, seconds) {
      const tables = [];
      for (const _ of [1, 2]) {
        const table = await acolytes({ friend: { wounds: { value: 10, max: 10 } } });
        await prepare(table);
        tables.push(Object.assign(table, { keyedSeed: 7 }));
      }
      const [unasked, stopped] = tables;
      await unasked.wait(seconds);
      await stopped.apply((await stopAndGoOn(stopped, seconds)).asked);
      await stopped.sweep();
      expect(unasked.view.alive("friend")).toBe(false);
      expect(stopped.snapshot()).toEqual(unasked.snapshot());
    }

    const burning = { do: "effect", lasts: "untilEnded", dismissible: true, repeat: [wound(4)] };
    const mending = lasting(5, { atEnd: [{ do: "heal", amount: "30" }] });

    test("so later healing does not reach one who was to die", () =>
      withBoth((table) => drawRow(table, "friend", [burning, mending], { id: "row" }), HOUR));

    test("so the power that was to kill does not lapse first", () =>
      withBoth(async (table) => {
        const searing = { do: "targets", then: [{ do: "effect", lasts: "sustained", repeat: [wound(4)] }] };
        const power = plain(table, { aimedAt: "foe", sustainable: true, consequences: [searing] });
        await table.resolve(await cast(table, power, { id: "power", targets: ["friend"] }));
        system(table, "psyker").characteristics.willpower = 0;
      }, DAY));

    test("so a trait that was to kill is asked about only once", async () => {
      const table = await acolytes({ friend: { wounds: { value: 10, max: 10 } } });
      table.give("friend", { type: "dhTrait", name: "Rot", system: { eachTurn: [wound(4)] } });
      await table.startCombat("psyker", "friend");
      table.clock.combats[0].round += 10;
      const { asked } = await stopAndGoOn(table, 10 * ROUND);
      expect([asked.action, table.view.alive("friend")]).toEqual(["lethal", true]);
    });

    test("but not for others, and it goes on if the GM ends the effect", async () => {
      const table = await acolytes({ friend: { wounds: { value: 10, max: 10 } } });
      await drawRow(table, "friend", [burning, mending]);
      await drawRow(table, "foe", [lasting(5, { statuses: ["blinded"] })]);
      const { goOn } = await stopAndGoOn(table, HOUR);
      expect([system(table, "foe").effects, system(table, "friend").critical]).toEqual([[], 6]);
      await table.perform("friend", "end", { effect: system(table, "friend").effects[0].id });
      await goOn();
      expect([system(table, "friend").critical, system(table, "friend").wounds.value]).toEqual([0, 10]);
    });
  });

  test("an effect that has repeated to the limit rests, however time is cut, except in a fight", async () => {
    const nearly = (LIMITS.repeats - 3) * ROUND;
    const harms = [];
    for (const steps of [[DAY], times(6, ROUND)]) {
      const table = await acolytes();
      await drawRow(table, "foe", [{ do: "effect", lasts: "untilEnded", repeat: [wound(1)] }]);
      system(table, "foe").effects[0].start -= nearly;
      for (const step of steps) await table.wait(step);
      const told = table.cards.flatMap((card) => texts(table, card));
      expect(told).toEqual(["Row has repeated 20000 times, and from now on repeats only in a combat."]);
      const rested = harm(table, "foe");
      await table.startCombat("psyker", "foe");
      await table.nextTurn();
      harms.push([rested, harm(table, "foe")]);
    }
    expect(harms).toEqual(times(2, [3, 4]));
  });

  test("a panic in a round that was skipped costs that round's turn, and not the present one's", async () => {
    const table = await acolytes({ foe: { characteristics: { willpower: 0, toughness: 200 } } });
    table.keyedSeed = 1;
    await table.startCombat("psyker", "foe");
    await table.perform("foe", "condition", { status: "onFire" });
    await table.nextTurn(6);
    expect(system(table, "foe").attempts.map(({ period }) => period.split(":")[1])).toEqual(["1", "2", "3"]);
  });

  test("a skip counts every upkeep that passed, however often other events broke in", async () => {
    const table = await acolytes({ psyker: { characteristics: { willpower: 90 } } });
    await cast(table, "chameleon");
    await drawRow(table, "foe", [lasting(20), lasting(40, { statuses: ["blinded"] })]);
    const kept = english({ key: "dh.upkeep.keptThrough", args: { name: "Chameleon", count: 72 } });
    expect(texts(table, await table.wait(HOUR))).toEqual([kept]);
  });

  test("a question that falls due in a skip takes its default answer", async () => {
    const table = await acolytes();
    const options = [1, 9].map((amount) => ({ name: String(amount), then: [wound(amount)] }));
    await drawRow(table, "psyker", [lasting(1, { repeat: [{ do: "choose", options }] })]);
    const card = await table.wait(HOUR);
    expect([harm(table, "psyker"), questions(card), card.state]).toEqual([12, [], "done"]);
  });
});

describe("cards", () => {
  /** Lets time pass as the engine does, which puts a card that has gathered more in the place of the one before. */
  async function gather(table, steps, options = {}) {
    const cards = new Map();
    let gathering;
    for (const seconds of steps) {
      table.clock.now += seconds;
      const card = await table.sweep({ gathering, ...options });
      if (card) cards.set(card.id, (gathering = card));
    }
    return [...cards.values()];
  }

  test("ten minutes of upkeeps that pass, second by second, gather on one card", async () => {
    const table = await acolytes({ psyker: { characteristics: { willpower: 90 } } });
    await cast(table, "chameleon");
    const cards = await gather(table, times(10 * MINUTE, 1));
    expect(cards.map((card) => [titleFor(table, "psyker", card), card.outcome.kept])).toEqual([
      ["Upkeep", times(12, true)],
    ]);
  });

  test("an NPC on a scene that nobody is on has one card, which gathers its tests", async () => {
    const table = await acolytes();
    const resist = { do: "test", stat: "willpower", pass: [wound(1)], fail: [wound(1)] };
    await drawRow(table, "foe", [lasting(10, { repeat: [resist] })]);
    const cards = await gather(table, times(6, ROUND), { offstage: true });
    expect(cards.map((card) => [card.state, changes(card)])).toEqual([["done", ["foe: 6 damage"]]]);
    expect(harm(table, "foe")).toBe(6);
  });

  test("are headed by what happened, and by the time only when time was skipped", async () => {
    const table = await acolytes();
    await drawRow(table, "foe", [stun], { name: "Whispers" });
    expect(titleFor(table, "psyker", await table.wait(ROUND))).toBe("Whispers: Stunned ends");
    await drawRow(table, "foe", [lasting(1, { repeat: [wound(1)] })], { name: "Embers" });
    expect(titleFor(table, "psyker", await table.wait(ROUND))).toBe("Embers");
    expect(titleFor(table, "psyker", await table.wait(HOUR))).toBe("Time passes");
  });

  test("none is posted with nothing to decide and nothing changed", async () => {
    const table = await acolytes();
    const unmet = { do: "when", trait: "prone", then: [wound(1)] };
    await drawRow(table, "foe", [lasting(10, { repeat: [unmet] })]);
    expect([await table.wait(ROUND), await table.wait(MINUTE)]).toEqual([undefined, undefined]);
  });
});
