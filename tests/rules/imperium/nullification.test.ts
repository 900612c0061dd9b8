import { beforeEach, describe, expect, test } from "vitest";
import { setUp } from "./support.ts";

let table, psyker, cast, afflict, system, statuses, said, refuses;
beforeEach(async () => void ({ table, psyker, cast, afflict, system, statuses, said, refuses } = await setUp()));

const rival = (name, { nullifies = "askAboutAnyone", ...given } = {}) =>
  psyker(name, { system: { nullifies }, side: -1, ...given });
const asked = (card) => table.lines(card, "question").map(({ question }) => question.actor);

describe("before the roll", () => {
  beforeEach(() => void psyker("A", { player: true }));

  test("everyone is asked at once, nothing is rolled meanwhile, and the margins add up", async () => {
    ["B", "C", "D"].forEach((name) => rival(name));
    const card = await cast("A", { d100: [50, 45, 25] });
    expect([asked(card), table.rolls]).toEqual([["B", "C", "D"], []]);
    await table.answer(card, "C", "psyker");
    await table.answer(card, "B", "psyker");
    expect(card.outcome.success).toBeUndefined();
    await table.answer(card, "D", "decline");
    expect(card.outcome).toMatchObject({ nullified: 25, target: 25, success: true });
  });

  test("a nullifier suffers its own overload and perils, without the GM's click", async () => {
    rival("B");
    const card = await table.answer(await cast("A", { d100: [66, 10, 50], d10: [9] }), "B", "psyker");
    expect([system("B").lostWillpower, statuses("B"), statuses("A")]).toEqual([9, ["stunned"], []]);
    expect(card.outcome).toMatchObject({ target: 50, warp: "none" });
  });

  test("a sorcerer may nullify by sorcery, at sorcery's price", async () => {
    rival("B", { abilities: ["psyker", "sorcerer"] });
    const card = await table.answer(await cast("A", { d100: [44, 1] }), "B", "sorcery");
    expect([card.outcome.nullified, system("B").insanity, statuses("B")]).toEqual([16, 1, []]);
  });

  test("nobody is asked who could not or would not", async () => {
    table.add("blunt");
    rival("wyrd", { abilities: ["wyrd"] });
    rival("unwilling", { nullifies: "neverNullifies" });
    rival("ally", { nullifies: "askAboutEnemies", side: 1 });
    rival("distant", { at: [31, 0] });
    table.settings.nullifyReach = 30;
    await afflict(rival("stunned"), "stunned");
    expect(await cast("A", { d100: [10] })).toMatchObject({ state: "done", outcome: { success: true } });
  });

  test("the caster can go on without someone absent, whose late answer changes nothing", async () => {
    rival("B", { player: true });
    const card = await cast("A", { d100: [10] });
    const [{ key }] = table.lines(card, "question");
    const reply = (actor, choice) => ({
      replies: [{ key, answer: { choice, amounts: {}, faces: [] }, speaksFor: (other) => other === actor }],
    });
    await table.advance(card, reply("A", "psyker"));
    expect(asked(card)).toEqual(["B"]);
    table.away.add("B");
    await table.advance(card, reply("A", "psyker"));
    expect(said(card)).toContain("card.wentOn");
    await table.advance(card, reply("B", "psyker"));
    expect([card.state, card.outcome.target, table.rolls.length]).toEqual(["done", 50, 1]);
  });

  test.each(["unconscious", "dead"])("a caster who becomes %s while the card waits fails", async (status) => {
    rival("B");
    const card = await cast("A", { d100: [10] });
    await afflict("A", status);
    await table.answer(card, "B", "decline");
    expect([card.state, card.outcome.success, table.rolls]).toEqual(["done", false, []]);
    expect(said(card)).toContain("imperium.card.casterFell");
  });

  test.each([
    ["stunned", () => afflict("B", "stunned")],
    ["killed", () => afflict("B", "dead")],
    ["deleted", () => table.actors.delete("B")],
  ])("one who has been %s since the offer rolls nothing, and the cast goes on", async (_, happen) => {
    rival("B");
    const card = await cast("A", { d100: [10] });
    await happen();
    await table.answer(card, "B", "psyker");
    expect([card.state, card.outcome.target, table.rolls.length]).toEqual(["done", 50, 1]);
    expect(said(card)).toContain("card.reactionLapsed");
  });

  test("automatic application does not decline for the GM", async () => {
    rival("B");
    expect(asked(await table.advance(await cast("A", {}), { automatic: true }))).toEqual(["B"]);
  });

  describe("a hidden psyker", () => {
    const seen = (card) => JSON.stringify(table.seenBy("A", card));

    test("neither delays a player's cast nor shows on it", async () => {
      const alone = seen(await cast("A", { d100: [10] }));
      rival("Lurker", { hidden: true });
      const card = await cast("A", { d100: [10] });
      expect([card.state, seen(card)]).toEqual(["done", alone]);
      expect(asked(card)).toEqual(["Lurker"]);
    });

    test("is offered the attempt, which shows nothing if it fails and counts if it succeeds", async () => {
      rival("Lurker", { hidden: true });
      const [failed, spoilt] = [await cast("A", { d100: [40] }), await cast("A", { d100: [40] })];
      const before = seen(failed);
      await table.script({ d100: [35] }).answer(spoilt, "Lurker", "psyker");
      expect(spoilt.outcome).toMatchObject({ target: 25, success: false });
      expect(seen(spoilt)).not.toContain("Lurker");
      await table.script({ d100: [62] }).answer(failed, "Lurker", "psyker");
      expect([asked(failed), seen(failed)]).toEqual([[], before]);
    });

    test("counts against a power that has landed, once that is undone and applied again", async () => {
      psyker("B", { player: true, power: { persists: "untilEnded" } });
      system("A").nullifies = "neverNullifies";
      rival("Lurker", { hidden: true });
      const card = await cast("B", { d100: [40] });
      await table.script({ d100: [35] }).answer(card, "Lurker", "psyker");
      expect([card.outcome.success, system("B").effects.length]).toEqual([true, 1]);
      expect(said(card)).toContain("card.lateReaction");
      await table.apply(await table.undo(card));
      expect([card.outcome.success, system("B").effects, card.state]).toEqual([false, [], "done"]);
      expect(said(card)).not.toContain("card.lateReaction");
    });

    test("loses the offer once time has passed", async () => {
      rival("Lurker", { hidden: true });
      const card = await cast("A", { d100: [40] });
      await table.wait(5);
      await table.script({ d100: [10] }).answer(card, "Lurker", "psyker");
      expect([card.outcome.success, asked(card)]).toEqual([true, []]);
    });

    test("nullifies unnamed by a standing choice", async () => {
      rival("Lurker", { hidden: true, nullifies: "alwaysAgainstEnemies" });
      const card = await cast("A", { d100: [40, 10] });
      expect([card.state, card.outcome.target]).toEqual(["done", 30]);
      expect(seen(card)).not.toContain("Lurker");
    });

    test("is asked when the GM is the one casting", async () => {
      rival("Lurker", { hidden: true });
      expect(asked(await cast(psyker("npc"), {}))).toEqual(["Lurker"]);
    });
  });
});

describe("an ongoing power", () => {
  let request;
  beforeEach(async () => {
    psyker("A", { power: { difficulty: 15, persists: "untilEnded" } });
    await cast("A", { d100: [10] });
    request = { holder: "A", effect: system("A").effects[0].id };
  });
  const nullify = (actor, faces = {}, options = {}) =>
    table.script(faces).perform(actor, "nullify", { ...request, ...options });

  test("ends on a Willpower test less its Difficulty", async () => {
    const card = await table.apply(await nullify(rival("B"), { d100: [45] }));
    expect([card.outcome.target, system("A").effects]).toEqual([45, []]);
    await refuses("effectGone", () => nullify("B"));
  });

  test("survives a failure, which overloads", async () => {
    await table.apply(await nullify(rival("B"), { d100: [46], d10: [3] }));
    expect([statuses("A"), system("B").lostWillpower]).toEqual([["sustaining"], 3]);
  });

  test("has its Difficulty halved for sorcery", async () => {
    expect((await nullify(rival("B", { abilities: ["sorcerer"] }), { d100: [1] })).outcome.target).toBe(52);
  });

  test("can be nullified only by another psyker", async () => {
    table.add("blunt");
    rival("B");
    await refuses("cannotNullify", () => nullify("blunt"));
    await refuses("ownPower", () => nullify("A"));
    await refuses("nullifyMethod", () => nullify("B", {}, { method: "sorcery" }));
  });

  test("takes an action, which a caster in a ritual does not have", async () => {
    await table.perform(rival("B"), "beginRitual", { item: "spell" });
    await refuses("inRitual", () => nullify("B"));
  });

  test("is listed on a player's sheet unless its caster is hidden", () => {
    rival("B", { player: true });
    const listed = () => JSON.stringify(table.sheet("B").tabs).includes(request.effect);
    expect(listed()).toBe(true);
    table.tokens.get("A").hidden = true;
    expect(listed()).toBe(false);
  });
});
