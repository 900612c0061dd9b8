import { expect } from "vitest";
import { power } from "./power-checks.ts";
import {
  afflict,
  enact,
  english,
  harm,
  itemOf,
  move,
  plain,
  statuses,
  system,
  takeUp,
  targets,
  textsFor,
  texts,
} from "./support.ts";

const effectNames = (table, uuid) => table.actor(uuid).effects.map(({ name }) => english(name));

power("call-creatures", async ({ table, use, shown }) => {
  expect(await shown({ d10: [7, 2, 3] })).toEqual([7, 5]);
  expect(texts(table, await use({ over: 10 }))).toContain("Range: 3000 m");
});

power("call-item", async ({ table, use }) => {
  expect(texts(table, await use())).toEqual(["The marked object appears in the psyker’s hand."]);
});

power("chameleon", async ({ use, needs, toHit }) => {
  await use();
  expect([await needs("concealment"), await toHit("foe", "psyker")]).toEqual([15 + 30, 60 - 20]);
});

power("deja-vu", async ({ table, use }) => {
  await table.startCombat("psyker", "foe");
  await use({ d100: [31] });
  await table.nextTurn();
  expect(effectNames(table, "foe")).toEqual(["Repeats the last action"]);
  await table.nextTurn();
  expect(effectNames(table, "foe")).toEqual([]);
});

power("distort-vision", async ({ table, use, toHit }) => {
  await use();
  expect(statuses(table, "psyker")).toEqual(["unseen"]);
  expect([await toHit("foe", "psyker"), await toHit("foe", "psyker", "knife")]).toEqual([30, 0]);
  await table.wait(5);
  expect(statuses(table, "psyker")).toEqual([]);
});

power("dull-pain", async ({ table, use }) => {
  system(table, "friend").fatigue = 3;
  await use({ targets: ["friend"], over: 5 });
  expect(system(table, "friend").fatigue).toBe(1);
});

power("fearful-aura", async ({ table, use, needs }) => {
  expect(targets(table, await use({ d100: [1, 1] }))).toEqual([20, 20]);
  expect(targets(table, await use({ over: 10, d100: [11, 1, 1] }))).toEqual([10, 10]);
  expect(await needs("strength", "foe")).toBe(20);
});

power("flash-bang", async ({ table, use }) => {
  expect(targets(table, await use({ over: 10, d100: [40, 41] }))).toEqual([40, 40]);
  expect([statuses(table, "friend"), statuses(table, "foe")]).toEqual([[], ["stunned"]]);
});

power("float", async ({ table, use }) => {
  await use();
  expect(statuses(table, "psyker")).toContain("levitating");
  expect(targets(table, await enact(table, [{ do: "fall", height: 20 }], { d100: [30] }))).toEqual([30]);
  expect(harm(table, "psyker")).toBe(0);
});

power("forget-me", async ({ table, begin }) => {
  const card = await begin({ over: 15, targets: ["foe", "friend"], d100: [31, 30], d10: [1, 2] });
  await table.resolve(await table.answer(card, "psyker", "spend", { more: 1, longer: 1, harder: 1 }));
  expect(targets(table, card)).toEqual([30, 30]);
  expect(table.actor("foe").effects[0].ends.time).toBe(180);
  expect(table.actor("friend").effects).toEqual([]);
});

power(
  "healer",
  async ({ table, use }) => {
    const patient = { targets: ["friend"] };
    await use({ ...patient, d5: [5] });
    expect(system(table, "friend")).toMatchObject({ critical: 0, wounds: { value: 3 } });
    await use({ ...patient, d100: [30], d5: [4] });
    await use({ ...patient, d100: [31], d5: [2] });
    expect(system(table, "friend").wounds.value).toBe(5);
    await table.wait(6 * 3600);
    expect(targets(table, await use(patient))).toEqual([]);
  },
  { friend: { wounds: { value: 0, max: 10 }, critical: 2 } },
);

power("inflict-pain", async ({ use, needs }) => {
  await use({ over: 10, targets: ["foe", "friend"], d100: [31, 30] });
  expect([await needs("agility", "foe"), await needs("agility", "friend")]).toEqual([20, 30]);
});

power("inspiring-aura", async ({ use, needs }) => {
  await use();
  const against = (uuid) => Promise.all(["fear", "pinning", ""].map((threat) => needs("willpower", uuid, threat)));
  expect([await against("friend"), await against("foe")]).toEqual([
    [50, 50, 30],
    [30, 30, 30],
  ]);
});

power("knack", async ({ table, use, needs }) => {
  await use();
  expect([await needs("intelligence"), await needs("weaponSkill"), await needs("dodge")]).toEqual([40, 30, 15]);
  await table.perform("psyker", "test", { stat: "intelligence" });
  expect(await needs("intelligence")).toBe(30);
});

power("lucky", async ({ table, use }) => {
  await use();
  const card = await table.script({ d100: [90, 5] }).perform("psyker", "test", { stat: "agility" });
  expect((await table.answer(card, "psyker", "luck")).outcome.passed).toBe(true);
  expect(table.actor("psyker").effects).toEqual([]);
  await use();
  table.script({ d100: [4, 100], d10: [1, 9] });
  const shot = await table.perform("psyker", "attack", { item: table.give("psyker", "laspistol"), targets: ["foe"] });
  await table.apply(await table.answer(await table.answer(shot, "foe"), "psyker", "luck"));
  expect(harm(table, "foe")).toBe(9 + 2 - 3);
});

power("precognition", async ({ use, needs }) => {
  await use();
  expect([await needs("dodge"), await needs("parry"), await needs("weaponSkill")]).toEqual([25, 40, 30]);
});

power("psychic-stench", async ({ shown }) => {
  expect(await shown({ d10: [8] })).toEqual([8]);
});

power("resist-possession", async ({ table, use }) => {
  await use();
  await table.wait(3595);
  await table.resolve(
    await table.script({ d100: [99, 10] }).perform("psyker", "draw", { table: "perils", totals: [91] }),
  );
  expect(statuses(table, "psyker")).toEqual([]);
  await table.wait(5);
  expect(table.actor("psyker").effects).toEqual([]);
});

power("sense-presence", async ({ table, use }) => {
  move(table, "foe", 60);
  table.add("servitor", { kind: "machine" });
  table.add("lurker", {}, { at: [6, -8], hidden: true });
  const card = await use();
  expect(textsFor(table, "psyker", card)).toEqual(["Senses 2 presences: 2 m to the west, 10 m to the north-east."]);
  expect([textsFor(table, "friend", card), JSON.stringify(card).includes("lurker")]).toEqual([[], false]);
  expect(texts(table, await use({ over: 5 })).at(-1)).toMatch(/north-east, 60 m to the east\.$/);

  for (const uuid of ["friend", "lurker"]) move(table, uuid, 61);
  expect(texts(table, await takeUp(table, "Sense again")).at(-1)).toBe("Senses one presence: 60 m to the east.");
});

power("spasm", async ({ table, begin }) => {
  const gun = table.give("foe", "laspistol");
  const loaded = itemOf(table, "foe", gun).clip.value;
  // The foe fails to resist, and hits at point blank. The psyker, who is nearest, fails to dodge.
  const card = await begin({ over: 5, d100: [21, 60, 100], d10: [8] });
  await table.resolve(await table.answer(card, "psyker", "spend", { harder: 1 }));
  expect([targets(table, card), statuses(table, "foe")]).toEqual([[20, 60, 15], ["prone"]]);
  expect([harm(table, "psyker"), itemOf(table, "foe", gun).clip.value]).toEqual([8 + 2 - 3, loaded - 1]);
});

power("spectral-hands", async ({ shown }) => {
  expect(await shown()).toEqual([40]);
});

power("staunch-bleeding", async ({ table, use }) => {
  for (const uuid of ["friend", "foe"]) await afflict(table, uuid, "bloodLoss");
  await use({ targets: ["friend", "foe"] });
  expect([statuses(table, "friend"), statuses(table, "foe")]).toEqual([[], ["bloodLoss"]]);
});

power("torch", async ({ table, use }) => {
  const light = () => table.actor("psyker").effects.flatMap((effect) => effect.light ?? []);
  await use();
  expect(light()).toEqual([6]);
  await use({ over: 20 });
  expect(light()).toEqual([24]);
});

power("touch-of-madness", async ({ use, needs }) => {
  const card = await use({ d100: [31, 1] });
  expect([card.outcome.draws[0].role, await needs("fellowship", "foe")]).toEqual(["trauma", 20]);
});

power("trick", async ({ table, use, needs }) => {
  const gambling = async () => (await use(), needs("gamble"));
  expect(await gambling()).toBe(40);
  table.give("psyker", "gamble");
  expect(await gambling()).toBe(50);
  itemOf(table, "psyker", "gamble").training = "trained20";
  expect(await gambling()).toBe(50);
});

power("unnatural-aim", async ({ table, use, toHit }) => {
  await use();
  expect(await toHit("psyker", "foe")).toBe(60);
  move(table, "foe", 100);
  expect(await toHit("psyker", "foe")).toBe(60);
  await table.wait(10);
  expect(await toHit("psyker", "foe")).toBe(0);
});

power("wall-walk", async ({ table, use }) => {
  const card = await use({ d100: [30, 31] });
  expect([card.state, targets(table, card)]).toEqual(["done", []]);
  await table.answer(card, "psyker", "takeUp");
  expect([targets(table, card), texts(table, card)]).toEqual([[30], ["Steps across without slowing."]]);
  expect(texts(table, await takeUp(table, "Change surface"))).toEqual([
    "Through Wall Walk.",
    "Does not make the step.",
  ]);
});

power("warp-howl", async ({ table, use }) => {
  move(table, "foe", 60);
  await use({ over: 5 });
  expect([statuses(table, "foe"), statuses(table, "stranger")]).toEqual([["deafened"], []]);
});

power(
  "weaken-veil",
  async ({ table, use }) => {
    const item = table.give("foe", { system: { threshold: 10 } });
    const own = plain(table);
    await use();
    expect(await table.odds("foe", item)).toEqual({ success: 0.6, phenomena: 0.3, perils: 0.078 });
    expect((await table.odds("psyker", own, { dice: 1 })).phenomena).toBe(0.3);
    expect((await table.script({ d10: [8], d100: [1] }).manifest("foe", item)).outcome.phenomena).toHaveLength(1);
    move(table, "foe", 31);
    expect(await table.odds("foe", item)).toEqual({ success: 0.4, phenomena: 0.1, perils: 0.026 });
  },
  { foe: { psyRating: 1 } },
);

power("weapon-jinx", async ({ table, use }) => {
  table.add("servitor", { kind: "machine" }, { at: [50, 0] });
  for (const item of ["lasgun", "laspistol", "autogun"]) table.give("foe", item);
  const jammed = () => table.actor("foe").items.filter((item) => item.system.jammed).length;
  await use({ d100: [41] });
  expect([statuses(table, "servitor"), jammed()]).toEqual([["stalled"], 0]);
  await use({ over: 5, d100: [40] });
  expect(jammed()).toBe(2);
});

power(
  "white-noise",
  async ({ table, use }) => {
    table.give("foe", "psyniscience");
    await use();
    const card = await table.script({ d10: [1] }).manifest("psyker", plain(table), { dice: 1 });
    expect(targets(table, await table.answer(card, "foe", "detect"))).toEqual([30 - 20]);
  },
  { foe: { psyRating: 1 } },
);

power("wither", async ({ shown }) => {
  expect(await shown({ over: 5, d10: [1, 2, 3, 4] })).toEqual([10, 10]);
});
