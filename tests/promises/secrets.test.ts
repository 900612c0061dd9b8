import { describe, expect, test } from "vitest";
import { walk } from "../../module/rules/core/card/lines.ts";
import { visibleTo } from "../../module/rules/core/card/visible.ts";
import { WorldView } from "../../module/rules/core/world-view.ts";
import { cast, english, refusalOf, statuses, sustained, system } from "../rules/dark-heresy/support.ts";
import { acolytes, changes, drawPeril, drawRow, questions, secretly, titleFor } from "./support.ts";

const BLIND = { ...secretly(), blind: true };

const hide = (table, uuid) => Object.assign(table.tokens.get(uuid), { hidden: true });
const chatOf = (table, uuid) => table.cards.map((card) => table.seenBy(uuid, card)).filter(({ blank }) => !blank);
const effectsSeen = (table, reader, uuid) =>
  new WorldView(table.world, table.reader(reader)).actor(uuid).effects.map(({ name }) => english(name));

describe("what follows from a secret is secret", () => {
  test("the upkeep of a private power, by hand or in time, and its dropping", async () => {
    const table = await acolytes({ psyker: { characteristics: { willpower: 90 } } });
    await cast(table, "chameleon", secretly("psyker"));
    const [{ id: effect }] = sustained(table);
    await table.perform("psyker", "upkeep", { effect });
    await table.wait(50);
    await table.wait(600);
    const dropped = await table.perform("psyker", "end", { effect });
    expect(changes(table.seenBy("psyker", dropped))).toEqual(["psyker: Chameleon ends"]);
    expect([chatOf(table, "psyker").length, chatOf(table, "friend")]).toEqual([5, []]);
  });

  test.each([50, 80])("a secret repeat does not sum up a public upkeep in a jump of %i seconds", async (seconds) => {
    async function lastSeen(secret) {
      const table = await acolytes({ psyker: { characteristics: { willpower: 90 } } });
      await cast(table, "chameleon", { id: "public" });
      const repeat = [{ do: "counter", counter: "insanity", amount: "1" }];
      const whispers = { do: "effect", lasts: "minutes", duration: "5", repeat };
      if (secret) await table.apply(await drawRow(table, "foe", [whispers], secretly()));
      await table.script({ d10: [7, 8, 9] }).wait(seconds);
      const chat = chatOf(table, "friend");
      const rolls = table.lines(chat.at(-1), "roll").map(({ faces }) => faces);
      return { titles: chat.map(({ title }) => english(title)), rolls, insanity: system(table, "foe").insanity };
    }
    const seen = { titles: ["Chameleon", "Upkeep"], rolls: [[7, 8, 9]] };
    expect(await lastSeen(false)).toEqual({ ...seen, insanity: 0 });
    expect(await lastSeen(true)).toEqual({ ...seen, insanity: seconds / 5 });
  });

  test.each([3, 10, 12])(
    "nor does it change the cards of an upkeep and of an effect that lasts %i rounds",
    async (rounds) => {
      async function seen(secret) {
        const table = await acolytes({ psyker: { characteristics: { willpower: 90 } } });
        await cast(table, "chameleon", { id: "power" });
        const stun = { do: "effect", statuses: ["stunned"], duration: `${rounds}` };
        await drawRow(table, "friend", [stun], { id: "stun" });
        const whispers = { do: "effect", lasts: "untilEnded", repeat: [{ do: "heal", amount: "1" }] };
        if (secret) await drawRow(table, "foe", [whispers], secretly());
        await table.script({ d10: [7, 8, 9] }).wait(65);
        return chatOf(table, "friend");
      }
      const chat = await seen(true);
      expect(chat).toEqual(await seen(false));
      expect(chat.slice(2).flatMap((card) => [...walk(card.lines)].flatMap(({ faces = [] }) => faces))).toEqual([
        7, 8, 9,
      ]);
    },
  );

  test("the end of a blind power that a public Soul Sear breaks", async () => {
    const table = await acolytes();
    await table.apply(await cast(table, "chameleon", BLIND));
    const card = await drawPeril(table, "psyker", "soul-sear");
    const seared = ["psyker: Corruption +1", "psyker: Soul seared (1 hour)", "psyker: Corruption +5"];
    expect(changes(table.seenBy("friend", card))).toEqual(seared);
    expect(changes(table.seenBy("psyker", card))).toEqual(seared.toSpliced(2, 0, "psyker: Unknown influence ends"));
    expect(changes(card)).toContain("psyker: Chameleon ends");
  });

  test("the name of a blind Weaken Veil, on the sheets of those within it", async () => {
    const table = await acolytes();
    await table.apply(await cast(table, "weaken-veil", BLIND));
    expect(table.actor("friend").effects.map(({ name }) => name)).toEqual(["Weaken Veil"]);
    expect(effectsSeen(table, "friend", "friend")).toEqual(["Unknown influence"]);
    expect(new WorldView(table.world, table.reader("friend")).actor("psyker").statuses).toEqual([]);
  });

  test("the name of a hidden wyrd's White Noise", async () => {
    const table = await acolytes();
    hide(table, "psyker");
    await table.apply(await cast(table, "white-noise"));
    expect(effectsSeen(table, "friend", "friend")).toEqual(["Unknown influence"]);
    expect(JSON.stringify(table.sheet("friend"))).not.toContain("White Noise");
  });

  test("a hidden token's Daemonhost, and the Corruption that its ending brings", async () => {
    const table = await acolytes();
    hide(table, "foe");
    await table.resolve(await drawPeril(table.script({ d100: [99] }), "foe", "daemonhost", secretly("foe")));
    const [{ id: effect }] = system(table, "foe").effects;
    await table.resolve(await table.script({ d10: [1, 1, 1, 1] }).perform("foe", "end", { effect, override: true }));
    expect([system(table, "foe").corruption, chatOf(table, "friend")]).toEqual([5, []]);
  });

  test("an area that holds only a hidden token reads as an empty one", async () => {
    const area = { do: "area", radius: "5", who: "enemies", then: [{ do: "effect", statuses: ["stunned"] }] };
    const otherwise = [{ do: "tell", text: "Nobody is near." }];
    const [empty, haunted] = [await acolytes(), await acolytes()];
    empty.actors.delete("foe");
    hide(haunted, "foe");
    for (const table of [empty, haunted]) await table.resolve(await drawRow(table, "psyker", [{ ...area, otherwise }]));
    expect(statuses(haunted, "foe")).toEqual(["stunned"]);
    expect(JSON.stringify(chatOf(haunted, "friend"))).toContain("Nobody is near.");
    expect(chatOf(haunted, "friend")).toEqual(chatOf(empty, "friend"));
  });

  test("the upkeep of what an NPC sustains for the GM's eyes only", async () => {
    const table = await acolytes({ foe: { psyRating: 3, characteristics: { willpower: 90 } } });
    await table.script({ d10: [5] }).manifest("foe", table.give("foe", "chameleon"), { dice: 1, ...secretly() });
    expect((await table.wait(50)).outcome.kept).toEqual([true]);
    expect(chatOf(table, "friend")).toEqual([]);
  });

  test("until its card is revealed", async () => {
    const table = await acolytes({ psyker: { characteristics: { willpower: 90 } } });
    await cast(table, "chameleon", secretly("psyker"));
    const upkeep = await table.wait(50);
    const told = { ...table.reader("friend"), knows: ({ card }) => card === "secret" };
    expect(visibleTo(told, upkeep, "full")).toEqual(table.seenBy("psyker", upkeep));
    expect(titleFor(table, "psyker", upkeep)).toBe("Upkeep");
  });
});

describe("players still see what happens to them", () => {
  test("those caught in a hidden token's Warp Whispers get their own Roll button, and no other", async () => {
    const table = await acolytes();
    hide(table, "foe");
    const card = await drawPeril(table.script({ d10: [5, 5, 5, 5] }), "foe", "warp-whispers", secretly("foe"));
    expect(questions(table.seenBy("friend", card))).toEqual(["friend: Willpower test at −20"]);
    await table.script({ d100: [99], d10: [4] }).answer(card, "friend");
    expect(changes(table.seenBy("friend", card))).toEqual(["friend: Corruption +4"]);
    expect(JSON.stringify(table.seenBy("friend", card))).not.toMatch(/Whispers|foe/);
  });

  test("the target of a private Spasm gets its Roll button", async () => {
    const table = await acolytes();
    const card = await cast(table, "spasm", { targets: ["friend"], ...secretly("psyker") });
    const seen = table.seenBy("friend", card);
    expect([english(seen.title), questions(seen)]).toEqual(["Unknown influence", ["friend: Willpower test"]]);
    expect(table.seenBy("stranger", card).blank).toBe(true);
  });

  test("each round of a public Holocaust is public, though its caster holds a private power", async () => {
    const table = await acolytes();
    await cast(table, "chameleon", secretly("psyker"));
    await table.resolve(await cast(table, "holocaust", { d10: Array(8).fill(1), d100: [1, 1] }));
    const card = await table.script({ d10: Array(9).fill(1) }).wait(5);
    const seen = table.seenBy("stranger", card);
    expect([english(seen.title), changes(seen)]).toEqual([
      "Holocaust",
      ["psyker: 2 damage", "friend: 4 damage", "foe: 4 damage"],
    ]);
  });

  test("a psyker whose Vice Versa picks a hidden token sees her own swap and Insanity", async () => {
    const table = await acolytes();
    table.actors.delete("friend");
    hide(table, "foe");
    const card = await table.resolve(await drawPeril(table.script({ d10: [3], d5: [2, 4] }), "psyker", "vice-versa"));
    expect(changes(table.seenBy("psyker", card))).toEqual([
      "psyker: Corruption +1",
      "psyker: In another’s body, Strength, Toughness, Agility (3 rounds)",
      "psyker: Insanity +4",
    ]);
    expect(JSON.stringify(table.seenBy("psyker", card))).not.toContain('"foe"');
  });

  test("whoever must consent to a private attack sees what is asked of them", async () => {
    const table = await acolytes({ items: ["knife"] });
    const request = { item: "knife", targets: ["friend"], override: true, ...secretly("psyker") };
    const card = await table.script({ d100: [10, 99], d5: [4], d10: [4] }).perform("psyker", "attack", request);
    await table.advance(card, { resolveAll: true });
    const gm = { gm: true, owns: () => true, knows: () => false };
    for (const seen of [table.seenBy("friend", card), visibleTo(gm, card, "own")]) {
      expect(changes(seen)).toEqual(["friend: 4 damage"]);
    }
  });

  test("a second blind power in one round is refused, like a public one", async () => {
    const table = await acolytes();
    await table.startCombat("psyker", "foe");
    await cast(table, "chameleon", BLIND);
    expect(sustained(table)).toEqual([]);
    const refusal = await refusalOf(cast(table, "white-noise", { ...BLIND, id: "second" }));
    expect(refusal).toBe(english({ key: "dh.refusal.oncePerRound" }));
  });
});
