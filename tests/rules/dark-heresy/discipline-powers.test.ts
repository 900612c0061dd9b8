import { describe, expect } from "vitest";
import { power } from "./power-checks.ts";
import {
  afflict,
  amounts,
  harm,
  move,
  refusalOf,
  statuses,
  sustained,
  system,
  takeUp,
  targets,
  texts,
  textsFor,
} from "./support.ts";

const BOTH = { targets: ["foe", "friend"] };
const NO_DODGE = 100;
const rounds = async (table, dice) => table.script(dice).resolve(await table.wait(5));

describe("Biomancy", () => {
  power("seal-wounds", async ({ table, use }) => {
    system(table, "psyker").wounds.value = 50;
    await use({ targets: [], over: 10, d10: [6] });
    expect(system(table, "psyker").wounds.value).toBe(50 + 6 + 4 + 2);
  });

  power("bio-lightning", async ({ table, use }) => {
    await use({ ...BOTH, over: 5, d10: [6] });
    expect([harm(table, "foe"), harm(table, "friend")]).toEqual([7, 0]);
    expect(texts(table, await use({ ...BOTH, over: 10, d10: [1, 2] }))).toContain("Range: 30 m");
    expect([harm(table, "foe"), harm(table, "friend")]).toEqual([9, 3]);
  });

  power("blood-boil", async ({ table, use }) => {
    expect(targets(table, await use({ over: 5, d100: [40, 99] }))).toEqual([50, 30]);
    expect([system(table, "foe").fatigue, harm(table, "foe")]).toEqual([2, 0]);
    await rounds(table, { d100: [30, 99] });
    expect([statuses(table, "foe"), harm(table, "foe")]).toEqual([["unconscious"], 10]);
    system(table, "foe").wounds.value = 5;
    await rounds(table, { d100: [50, 99] });
    expect([statuses(table, "foe"), sustained(table)]).toEqual([["unconscious", "dead"], []]);
  });

  power("cellular-control", async ({ table, begin, needs }) => {
    await table.answer(await begin(), "psyker", "0");
    await table.answer(await begin(), "psyker", "7");
    system(table, "psyker").fatigue = 1;
    expect([await needs("strength"), sustained(table).length]).toEqual([40, 2]);
    await rounds(table, { d100: [30, 31], d5: [2] });
    expect(harm(table, "psyker")).toBe(2);
  });

  power("constrict", async ({ table, use }) => {
    expect(targets(table, await use({ over: 10 }))).toEqual([]);
    expect(targets(table, await rounds(table, { d100: [21, 30] }))).toEqual([20, 30]);
    expect([statuses(table, "foe"), system(table, "foe").fatigue]).toEqual([["suffocating"], 0]);
    await rounds(table, { d100: [21, 31] });
    expect(system(table, "foe").fatigue).toBe(1);
    await rounds(table, { d100: [10] });
    expect(statuses(table, "foe")).toEqual([]);

    // With Toughness Bonus 3, breath lasts 6 rounds and life 3 more.
    await use();
    const states = [];
    for (let round = 1; round <= 9; round++) {
      const card = await table.script({ d100: [100, 1] }).wait(5);
      if (card) await table.resolve(card);
      states.push(statuses(table, "foe").join());
    }
    expect(states).toEqual([...Array(5).fill("suffocating"), ...Array(3).fill("suffocating,unconscious"), "dead"]);
  });

  power("enhanced-senses", async ({ table, begin, needs }) => {
    await table.answer(await table.answer(await begin({ over: 5 }), "psyker", "0"), "psyker", "2");
    const by = ["sight", "hearing", "smell"].map((sense) => needs("perception", "psyker", sense));
    expect(await Promise.all(by)).toEqual([60, 30, 60]);
  });

  power("hammerhand", async ({ table, use, strike }) => {
    await use();
    await strike({ d10: [5] });
    expect(harm(table, "foe")).toBe(5 + 12 - 3);
    expect(await refusalOf(table.perform("psyker", "attack", { item: table.give("psyker", "staff") }))).toMatch(
      /unarmed/,
    );
  });

  power("regenerate", async ({ table, use }) => {
    Object.assign(system(table, "psyker"), { wounds: { value: 0, max: 10 }, critical: 3, fatigue: 2 });
    await use({ d5: [2] });
    await rounds(table, { d5: [4] });
    expect(system(table, "psyker")).toMatchObject({ wounds: { value: 3 }, critical: 0, fatigue: 0 });
  });

  power("shape-flesh", async ({ table, begin, needs, strike }) => {
    for (const option of ["0", "1", "2"]) await table.answer(await begin(), "psyker", option);
    await strike({ d10: [5] });
    await table.perform("psyker", "harm", { amount: "10" });
    expect([harm(table, "foe"), harm(table, "psyker"), await needs("disguise")]).toEqual([5, 5, 25]);
  });

  power("toxic-siphon", async ({ table, use }) => {
    for (const uuid of ["foe", "friend"]) await afflict(table, uuid, "poisoned");
    await use(BOTH);
    expect([statuses(table, "foe"), statuses(table, "friend")]).toEqual([[], ["poisoned"]]);
    expect(await refusalOf(use({ targets: ["stranger"] }))).toMatch(/out of range/);

    // The friend is out of the psyker's reach, and touches the foe.
    move(table, "friend", 5);
    expect(await refusalOf(use({ targets: ["friend"] }))).toMatch(/out of range/);
    await table.startCombat("psyker", "friend", "foe");
    await use({ ...BOTH, over: 5 });
    await table.nextTurn();
    expect(statuses(table, "friend")).toEqual(["retching"]);
    expect(await refusalOf(table.perform("friend", "innateAttack"))).toBe("This character cannot act (Retching).");
    await table.nextTurn();
    expect(statuses(table, "friend")).toEqual([]);
  });
});

describe("Divination", () => {
  power("divine-shot", async ({ table, use }) => {
    await use();
    const shot = { item: table.give("psyker", "laspistol"), targets: ["stranger"] };
    const card = await table.script({ d100: [99], d10: [5] }).perform("psyker", "attack", shot);
    expect(table.lines(card, "question")).toEqual([]);
    await table.apply(card);
    expect(harm(table, "stranger")).toBe(4);
    expect(await refusalOf(table.perform("psyker", "attack", shot))).toMatch(/out of range/);
  });

  /** How many things a reading tells on a failure, a bare pass, and a pass by two degrees. */
  async function readings({ table, use }) {
    table.give("psyker", "psyniscience");
    const counts = [];
    for (const roll of [31, 30, 10]) {
      const lines = table.lines(await use({ d100: [roll] }), "text");
      counts.push(lines.filter(({ text }) => typeof text === "string").length);
    }
    return counts;
  }

  power("dowsing", async ({ table, begin }) => {
    table.give("psyker", "psyniscience");
    const card = await table.answer(await begin({ d100: [40] }), "psyker", "1", { tick0: 1, tick1: 1 });
    expect([amounts(table, card), targets(table, card)]).toEqual([[3], [30 + 10 + 5 + 5]]);
    expect(texts(table, card)).toEqual([
      "Modifiers: Well known +10, A piece of it in hand +5, Nearer +5",
      "GM decides: The true direction, and a rough distance.",
    ]);
    const again = await table
      .script({ d100: [10] })
      .answer(await takeUp(table, "Dowse again"), "psyker", "2", { tick2: 1 });
    expect([targets(table, again), texts(table, again).at(-1)]).toEqual([[10], "GM decides: A rough direction."]);
  });

  power("personal-augury", async (tools) => {
    expect(await readings(tools)).toEqual([0, 1, 3]);
  });

  power(
    "soul-sight",
    async ({ table, use, needs }) => {
      table.give("psyker", "psyniscience");
      for (const known of ["fire-bolt", "spasm"]) table.give("foe", known);
      const figures = (card, reader = "psyker") =>
        textsFor(table, reader, card).filter((text) => /^(?!GM).*:/.test(text));
      const all = [
        "Kind: Person, Health: Hurt, Psyker: Yes",
        "Wounds: 7 of 12, Fatigue: 1, Disciplines: Pyromancy",
        "Insanity: 14, Psy Rating: 2, Tainted: Yes",
        "Corruption: 23, Minor powers: Spasm",
      ];
      expect(figures(await use({ d100: [41] }))).toEqual([]);
      expect([figures(await use({ d100: [40] })), await needs("fellowship")]).toEqual([all.slice(0, 1), 30]);
      expect([figures(await use({ d100: [30] })), await needs("fellowship")]).toEqual([all.slice(0, 2), 40]);
      expect(figures(await use({ d100: [20] }))).toEqual(all.slice(0, 3));
      expect(await refusalOf(takeUp(table, "Read an aura"))).toBe(
        "Target a token first, and then click “Read an aura”.",
      );
      const card = await use({ d100: [10] });
      expect([figures(card), textsFor(table, "friend", card)]).toEqual([all, []]);
      const next = await takeUp(table.script({ d100: [40] }), "Read an aura", { targets: ["friend"] });
      expect(figures(next)).toEqual(["Kind: Person, Health: Unhurt, Psyker: No"]);
    },
    {
      psyker: { characteristics: { perception: 40 } },
      foe: { wounds: { value: 7, max: 12 }, fatigue: 1, insanity: 14, corruption: 23, psyRating: 2 },
    },
  );

  power("far-sight", async ({ shown, needs }) => {
    expect([await shown({ over: 20 }), await needs("willpower")]).toEqual([[16_000], 10]);
  });

  power("glimpse", async ({ table, use, needs }) => {
    await use();
    expect([await needs("awareness"), await needs("perception")]).toEqual([45, 30]);
    await table.perform("psyker", "test", { stat: "awareness" });
    expect(await needs("awareness")).toBe(15);
  });

  power("precognitive-dodge", async ({ use, toHit }) => {
    await use();
    expect([await toHit("foe", "psyker"), await toHit("foe", "psyker", "knife")]).toEqual([30, 30]);
  });

  power("precognitive-strike", async ({ table, use, needs }) => {
    await table.startCombat("psyker", "foe");
    await use();
    for (let turn = 0; turn < 2; turn++) await table.nextTurn();
    expect([await needs("weaponSkill"), await needs("ballisticSkill")]).toEqual([50, 50]);
    await table.nextTurn();
    expect(await needs("weaponSkill")).toBe(30);
  });

  power("preternatural-awareness", async ({ table, use, needs }) => {
    await use({ over: 10 });
    expect([await needs("awareness"), table.rules.initiative(table.actor("psyker"))]).toEqual([35, "1d10 + 11.3"]);
  });

  power("psychometry", async ({ table, shown }) => {
    async function clues(count) {
      const found = {};
      for (let round = 1; round <= count; round++) {
        const card = await table.wait(5);
        const [clue] = card ? texts(table, card).filter((text) => text.startsWith("GM")) : [];
        if (clue) found[round] = clue;
      }
      return found;
    }
    expect(await shown()).toEqual([10]);
    table.script({ d10: Array(30).fill(10) });
    expect(await clues(20)).toEqual({
      10: "GM decides: The first clue, their strongest feeling.",
      20: "GM decides: The second clue, a blurred figure.",
    });
    expect(await shown({ over: 20 })).toEqual([3]);
    table.script({ d10: Array(30).fill(10) });
    const quick = await clues(18);
    expect([Object.keys(quick).join(), quick[15], quick[18]]).toEqual([
      "3,6,9,12,15,18",
      "GM decides: The fifth clue, their name.",
      "GM decides: One more clue of any kind.",
    ]);
  });
});

describe("Pyromancy", () => {
  power("blinding-flash", async ({ table, use, needs, toHit }) => {
    move(table, "foe", 16);
    await use({ over: 10, d100: [30, 31], d10: [2] });
    expect(table.actor("foe").effects[0]).toMatchObject({ statuses: ["blinded"], ends: { time: 2 * 3 * 5 } });
    expect([await needs("perception", "foe", "sight"), await toHit("foe", "psyker")]).toEqual([0, 10]);
  });

  power("burning-fist", async ({ table, use, strike }) => {
    await use();
    system(table, "foe").characteristics.agility = 40;
    await strike({ d10: [5], d100: [41] });
    expect([harm(table, "foe"), statuses(table, "foe")]).toEqual([5, ["onFire"]]);
    await rounds(table, { d10: [7], d100: [10] });
    expect([harm(table, "foe"), system(table, "foe").fatigue, statuses(table, "foe")]).toEqual([9, 1, ["onFire"]]);
  });

  power("call-flame", async ({ table, use, strike }) => {
    await use();
    await strike({ d5: [5] });
    expect(harm(table, "foe")).toBe(5 - 3 + 3 + 2 - 3);
  });

  power("douse-flames", async ({ table, use }) => {
    move(table, "foe", 25);
    await afflict(table, "foe", "onFire");
    await use({ over: 5 });
    expect(statuses(table, "foe")).toEqual([]);
    expect(await refusalOf(table.perform("foe", "attack", { item: table.give("foe", "hand-flamer") }))).toMatch(
      /doused/,
    );
  });

  power("fire-bolt", async ({ table, use }) => {
    await use({ ...BOTH, over: 5, d100: [40, NO_DODGE, 31, 41], d10: [6] });
    expect([harm(table, "foe"), statuses(table, "foe"), harm(table, "friend")]).toEqual([8, ["onFire"], 0]);
  });

  power("fire-storm", async ({ table, use }) => {
    move(table, "foe", 50);
    move(table, "friend", 44);
    await use({ over: 5, d10: [1, 2, 3, 4], d100: [1, 1] });
    expect(["psyker", "friend", "foe"].map((uuid) => harm(table, uuid))).toEqual([0, 5, 9]);
  });

  power("holocaust", async ({ table, use }) => {
    move(table, "friend", 7);
    table.give("foe", "carapace");
    await use({ d10: [1, 2, 3, 4], d100: [1] });
    await rounds(table, { d10: [6, 1, 1, 1, 1], d100: [1] });
    expect(["psyker", "friend", "foe"].map((uuid) => harm(table, uuid))).toEqual([7, 0, 14]);
    await table.perform("psyker", "end", { effect: sustained(table)[0].id });
    await use({ sustain: false, d10: [1, 1, 1, 1], d100: [1] });
    await table.wait(5);
    expect([harm(table, "psyker"), harm(table, "foe")]).toEqual([7, 18]);
  });

  power("incinerate", async ({ table, use }) => {
    await use({ d10: [4], d100: [1] });
    await rounds(table, {});
    await rounds(table, {});
    expect(harm(table, "foe")).toBe(5 + 6 + 7);
    await table.answer(await table.wait(5), "psyker", "1");
    expect(sustained(table)).toEqual([]);
  });

  power("sculpt-flame", async ({ table, begin }) => {
    const card = await table.resolve(await table.answer(await begin({ over: 15, d100: [31] }), "psyker", "1"));
    expect([amounts(table, card), statuses(table, "foe")]).toEqual([[16], ["onFire"]]);
  });

  power("wall-of-fire", async ({ table, use }) => {
    table.give("foe", "carapace");
    const card = await use({ ...BOTH, d100: [51, 30, 50], d10: [5] });
    expect([texts(table, card)[0], targets(table, card)]).toEqual(["Along a line of 40 m", [50, 30, 50]]);
    expect([harm(table, "foe"), harm(table, "friend")]).toEqual([7, 0]);

    // Crossing allows no leap, and the wall burns however far away its caster is.
    move(table, "friend", 70);
    const crossing = await takeUp(table.script({ d100: [31], d10: [6] }), "Burn those who cross", {
      targets: ["friend"],
    });
    await table.resolve(crossing);
    expect([targets(table, crossing), harm(table, "friend"), statuses(table, "friend")]).toEqual([[30], 8, ["onFire"]]);
  });
});

describe("Telekinetics", () => {
  power("catch-projectiles", async ({ table, use }) => {
    await use();
    const fire = async (weapon, attackMode, roll) => {
      table.script({ d100: [roll, NO_DODGE], d10: [5] });
      await table.resolve(
        await table.perform("foe", "attack", { item: table.give("foe", weapon), attackMode, targets: ["psyker"] }),
      );
    };
    await fire("lasgun", "standardAttack", 60);
    await fire("autogun", "fullAuto", 40);
    expect([harm(table, "psyker"), table.actor("psyker").effects]).toEqual([5 + 5, []]);
  });

  power("fling", async ({ table, begin }) => {
    const card = await begin({ over: 5, d100: [40, NO_DODGE], d10: [5] });
    expect(table.lines(card, "question")[0].question.amounts[0].max).toBe(40);
    await table.resolve(await table.answer(card, "psyker", "confirm", { amount: 34 }));
    expect(harm(table, "foe")).toBe(5 + 6 - 3);
  });

  power("force-barrage", async ({ table, use }) => {
    const card = await use({ over: 5, d100: [41, 41, 41, 41, 40, NO_DODGE], d10: [5] });
    expect([targets(table, card), harm(table, "foe")]).toEqual([[40, 40, 40, 40, 40, 15], 6]);
  });

  power("force-bolt", async ({ table, use }) => {
    await use({ over: 10, d100: [40, NO_DODGE], d10: [5] });
    await use({ d100: [40, 15] });
    expect(harm(table, "foe")).toBe(5 + 4 + 2 - 3);
  });

  power("precision-telekinesis", async ({ table, use }) => {
    const card = await table.answer(await table.answer(await use(), "psyker", "takeUp"), "psyker", "5");
    expect([targets(table, card), texts(table, card)]).toEqual([[20], ["Modifiers: Hard −20"]]);
    expect(targets(table, await table.resolve(await takeUp(table, "Try a delicate task")))).toEqual([40]);
  });

  power("psychic-blade", async ({ table, use, strike }) => {
    table.give("foe", "carapace");
    await use();
    expect(targets(table, await strike({ d10: [5] }, 35))[0]).toBe(40);
    expect(harm(table, "foe")).toBe(5 + 8 - 3);
  });

  power("psychic-crush", async ({ table, use }) => {
    await use({ d100: [30, 10] });
    await use({ d100: [10, 20], d10: [5] });
    expect(harm(table, "foe")).toBe(5 + 4 + 2 * 2 - 3);
  });

  power("push", async ({ table, use }) => {
    await use({ over: 5, d100: [30, 31] });
    expect([statuses(table, "foe"), system(table, "foe").fatigue]).toEqual([["prone"], 2]);
  });

  power("telekinesis", async ({ shown }) => {
    expect(await shown()).toEqual([20]);
  });

  power("telekinetic-shield", async ({ table, use }) => {
    table.give("psyker", "flak-coat");
    await use({ over: 10 });
    await table.perform("psyker", "harm", { amount: "10" });
    expect(harm(table, "psyker")).toBe(10 - 3 - 3 - 2);
  });
});

describe("Telepathy", () => {
  power("beastmaster", async ({ table, use }) => {
    await use();
    expect([statuses(table, "foe"), sustained(table)]).toEqual([[], []]);
    system(table, "foe").kind = "beast";
    await use();
    expect(statuses(table, "foe")).toEqual(["controlled"]);
    const order = async (roll) =>
      table.script({ d100: [roll] }).resolve(await takeUp(table, "Order it against its nature"));
    expect([texts(table, await order(31)).at(-1), statuses(table, "foe")]).toEqual(["Obeys.", ["controlled"]]);
    await order(30);
    expect([statuses(table, "foe"), table.actor("psyker").effects]).toEqual([[], []]);
  });

  power("compel", async ({ table, begin }) => {
    const card = await table.resolve(await table.answer(await begin({ over: 10, d100: [50, 51] }), "psyker", "1"));
    expect([targets(table, card), statuses(table, "foe")]).toEqual([[50, 50], ["controlled"]]);
  });

  power("dominate", async ({ table, use, needs }) => {
    await use({ d100: [41] });
    expect(sustained(table)).toEqual([]);
    await use({ d100: [40, 31] });
    expect([statuses(table, "foe"), await needs("strength", "foe")]).toEqual([["controlled"], 20]);
    const order = await table.script({ d100: [20] }).resolve(await takeUp(table, "Order self-destruction"));
    expect([targets(table, order), statuses(table, "foe"), sustained(table)]).toEqual([[20], [], []]);
  });

  power("inspire", async ({ table, use }) => {
    await afflict(table, "friend", "pinned");
    await use({ targets: ["friend"] });
    expect(statuses(table, "friend")).toEqual([]);
    system(table, "foe").fearRating = 2;
    const tests = async () => table.lines(await table.perform("foe", "frighten", { targets: ["friend"] }), "question");
    expect(await tests()).toHaveLength(0);
    move(table, "friend", 7);
    expect(await tests()).toHaveLength(1);
  });

  power("mind-scan", async ({ table, begin }) => {
    Object.assign(system(table, "foe"), { insanity: 14, corruption: 23 });
    const card = await table.resolve(await table.answer(await begin({ d100: [30, 31] }), "psyker", "1"));
    const whispered = (read) =>
      textsFor(table, "psyker", read).filter((text) => !textsFor(table, "friend", read).includes(text));
    expect([targets(table, card), whispered(card)]).toEqual([
      [30, 30],
      ["Health: Unhurt, Wounds: 100 of 100, Insanity: 14", "GM decides: Who they are, and their temper."],
    ]);
    const deeper = async () => whispered(await rounds(table, { d100: [30, 31] }));
    expect(await deeper()).toEqual(["Corruption: 23", "GM decides: What they are thinking now."]);
    expect(await deeper()).toEqual(["GM decides: The last 12 hours, and any passwords."]);
    await rounds(table, { d100: [31] });
    expect(table.actor("foe").effects).toEqual([]);
  });

  power("projection", async ({ table, use, begin }) => {
    await table.resolve(await table.answer(await begin({ d100: [41] }), "psyker", "1"));
    expect(statuses(table, "psyker")).toEqual([]);
    await use({ targets: ["stranger"] });
    expect(statuses(table, "psyker")).toEqual(["sustaining", "unconscious"]);
  });

  power(
    "psychic-shriek",
    async ({ table, use }) => {
      move(table, "foe", 20);
      await use({ over: 10, d100: [31] });
      expect([system(table, "foe").fatigue, system(table, "friend").fatigue]).toEqual([4, 0]);
    },
    { foe: { characteristics: { toughness: 50 } } },
  );

  power("see-me-not", async ({ table, begin }) => {
    table.add("hound", { characteristics: { intelligence: 10 } });
    const card = await begin({ targets: ["foe", "friend", "hound"], over: 5, d100: [21, 21] });
    await table.resolve(await table.answer(card, "psyker", "spend", { harder: 1 }));
    expect(targets(table, card)).toEqual([20, 30]);
    expect(["foe", "friend", "hound"].map((uuid) => table.actor(uuid).effects.length)).toEqual([1, 0, 0]);
  });

  power("telepathy", async ({ shown }) => {
    expect(await shown()).toEqual([4000]);
  });

  power("terrify", async ({ table, use }) => {
    const card = await use({ over: 10, d100: [31, 11] });
    expect([card.outcome.draws[0], statuses(table, "foe")]).toMatchObject([{ role: "shock", total: 31 }, ["shaken"]]);
  });
});
