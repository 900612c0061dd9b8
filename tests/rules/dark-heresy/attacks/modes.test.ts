import { expect, test } from "vitest";
import { turnLeft } from "../../../../module/rules/dark-heresy/round.ts";
import {
  afflict,
  choicesFor,
  harm,
  itemOf,
  move,
  refusalOf,
  statuses,
  targetFor,
  targets,
  termsOf,
  texts,
} from "../support.ts";
import { addFoe, armed, warningsOf } from "./support.ts";

const halvesLeft = (table) => turnLeft(table.actor("psyker"), table.view).halves;

test.each([
  ["sword", "standardAttack", 30, 1],
  ["sword", "allOutAttack", 50, 0],
  ["sword", "chargeAttack", 40, 0],
  ["sword", "guardedAttack", 20, 0],
  ["sword", "calledShot", 10, 0],
  ["autogun", "standardAttack", 30, 1],
  ["autogun", "semiAuto", 40, 0],
  ["autogun", "fullAuto", 50, 0],
])("%s, %s: needs %i and leaves %i Half Actions", async (weapon, attackMode, needed, left) => {
  const { table, attack } = await armed([weapon], { far: weapon === "autogun", fighting: true });
  expect([(await attack({ d100: [90] }, { attackMode })).outcome.target, halvesLeft(table)]).toEqual([needed, left]);
});

test.each([
  ["noAim", 30, 1, []],
  ["halfAim", 40, 0, []],
  ["fullAim", 50, 0, ["dh.turn.tooMuch"]],
])("a shot with %s declared needs %i and leaves %i Half Actions", async (aim, needed, left, warnings) => {
  const { table, attack, prompt } = await armed(["autogun"], { far: true, fighting: true });
  expect((await prompt({ aim })).warnings.map(({ key }) => key)).toEqual(warnings);
  const card = await attack({ d100: [90] }, { aim });
  expect([card.outcome.target, halvesLeft(table)]).toEqual([needed, left]);
  await table.undo(card);
  expect(halvesLeft(table)).toBe(2);
});

test("an aim that was taken as an action is not paid for again", async () => {
  const { table, attack } = await armed(["autogun"], { far: true });
  await table.startCombat("psyker");
  await table.perform("psyker", "aim", { spending: "fullAction" });
  await table.nextTurn();
  expect([(await attack({ d100: [90] }, { aim: "fullAim" })).outcome.target, halvesLeft(table)]).toEqual([50, 1]);
});

test("a weapon with no single shot fires a burst as its usual attack", async () => {
  const { attack } = await armed(["heavy-stubber"], { far: 60 });
  expect((await attack({ d100: [90] })).outcome.target).toBe(50);
  expect(await refusalOf(attack({}, { attackMode: "standardAttack" }))).toMatch(/no such attack/);
});

test("the dialog warns of a second attack", async () => {
  const { attack, prompt } = await armed(["sword"], { fighting: true });
  expect(warningsOf(await prompt())).toEqual([]);
  await attack({ d100: [90] });
  expect((await prompt()).warnings.map(({ key }) => key)).toEqual(["dh.turn.secondAttack"]);
});

test("a called shot lands where it was called", async () => {
  const { attack } = await armed(["sword"]);
  expect((await attack({ d100: [5] }, { attackMode: "calledShot", location: "leftLeg" })).outcome.location).toBe(
    "leftLeg",
  );
});

test("an all-out attack allows no reaction until the attacker's next turn", async () => {
  const { table, attack } = await armed(["sword"]);
  const reactions = async () =>
    choicesFor(table, await table.script({ d100: [1] }).perform("foe", "innateAttack", { targets: ["psyker"] }));
  await table.startCombat("psyker", "foe");
  await attack({ d100: [90] }, { attackMode: "allOutAttack" });
  await table.nextTurn();
  expect(await reactions()).toEqual([]);
  await table.nextTurn();
  expect(await reactions()).toEqual(["parry", "dodge", "none"]);
});

test("a guarded attack adds 10 to Dodge and Parry until the next turn, and a charge leaves its mark", async () => {
  const { table, attack } = await armed(["sword"]);
  const defences = async () => [await targetFor(table, "psyker", "dodge"), await targetFor(table, "psyker", "parry")];
  await table.startCombat("psyker", "foe");
  await attack({ d100: [90] }, { attackMode: "guardedAttack" });
  expect(await defences()).toEqual([25, 40]);
  await table.nextTurn(2);
  await attack({ d100: [90] }, { attackMode: "chargeAttack" });
  expect([await defences(), statuses(table, "psyker")]).toEqual([[15, 30], ["charging"]]);
});

test("the dialog warns of a charge that is too long", async () => {
  const { table, prompt } = await armed(["sword"], { far: 12 });
  expect(warningsOf(await prompt({ attackMode: "chargeAttack" }))).toEqual([]);
  move(table, "foe", 13);
  expect(warningsOf(await prompt({ attackMode: "chargeAttack" }))).toEqual([expect.stringMatching(/can charge/)]);
});

test("modifiers stop at 60 either way", async () => {
  const { prompt, needs } = await armed(["autogun"]);
  const best = { attackMode: "fullAuto", aim: "fullAim" };
  expect([await needs(best), termsOf(await prompt(best))["Limit of ±60"]]).toEqual([90, -10]);
  expect(await needs({ modifier: -100 })).toBe(-30);
});

test.each([
  ["long-las", "noAim", 40],
  ["long-las", "halfAim", 60],
  ["musket", "fullAim", 30],
  ["lasgun", "fullAim", 50],
])("%s with %s needs %i at 50 m", async (weapon, aim, needed) => {
  expect(await (await armed([weapon], { far: true })).needs({ aim })).toBe(needed);
});

test("a defensive weapon attacks at −10", async () => {
  expect(await (await armed(["shield"])).needs()).toBe(20);
});

test("scatter adds a hit for every two degrees, at point blank only", async () => {
  const { table, attack } = await armed(["shotgun"]);
  expect((await attack({ d100: [15] })).outcome.hits).toBe(3);
  move(table, "foe", 4);
  expect((await attack({ d100: [1] })).outcome.hits).toBe(1);
});

test.each([
  ["swift-attack", "swiftAttack", [30, 30]],
  ["lightning-attack", "lightningAttack", [30, 30, 30]],
])("%s rolls each attack apart, and needs the talent", async (talent, attackMode, rolls) => {
  const { table, attack } = await armed(["sword"]);
  expect(await refusalOf(attack({}, { attackMode }))).toMatch(/needs the talent/);
  table.give("psyker", talent);
  const card = await attack({ d100: [5, 90, 90] }, { attackMode });
  expect([targets(table, card), card.outcome.hits]).toEqual([rolls, 1]);
});

test("an aim helps only the first of several attacks", async () => {
  const { table, attack } = await armed(["sword", "swift-attack"]);
  expect(targets(table, await attack({ d100: [90, 90] }, { attackMode: "swiftAttack", aim: "halfAim" }))).toEqual([
    40, 30,
  ]);
});

test.each([
  [[], [10, -10]],
  [["ambidextrous"], [20, 20]],
  [["gunslinger"], [20, 0]],
  [
    ["gunslinger", "ambidextrous"],
    [30, 30],
  ],
])("two pistols with %j need %j", async (talents, needed) => {
  const { table, attack } = await armed(["laspistol", "autopistol", "two-weapon-wielder", ...talents], {
    far: true,
    fighting: true,
  });
  const card = await attack({ d100: [90, 90] }, { otherWeapon: "autopistol" });
  const clips = ["laspistol", "autopistol"].map((id) => itemOf(table, "psyker", id).clip.value);
  expect([targets(table, card), clips, halvesLeft(table)]).toEqual([needed, [29, 17], 0]);
});

test("Lightning Attack with two weapons is three blows and one, and Gunslinger does not help swords", async () => {
  const { table, attack } = await armed(["sword", "knife", "two-weapon-wielder", "lightning-attack", "gunslinger"]);
  const card = await attack({ d100: [90, 90, 90, 90] }, { attackMode: "lightningAttack", otherWeapon: "knife" });
  expect(targets(table, card)).toEqual([10, 10, 10, -10]);
});

test("two weapons need the talent, two free hands and a mode that allows them", async () => {
  const { table, attack } = await armed(["sword", "knife", "staff"]);
  expect(await refusalOf(attack({}, { otherWeapon: "knife" }))).toMatch(/Two-Weapon Wielder/);
  table.give("psyker", "two-weapon-wielder");
  expect(await refusalOf(attack({}, { otherWeapon: "staff" }))).toMatch(/no suitable weapon/);
  expect(await refusalOf(attack({}, { otherWeapon: "knife", attackMode: "chargeAttack" }))).toMatch(/two weapons/);
});

test.each([
  ["dual-shot", "dualShot", ["laspistol", "stub-revolver"], 60, 5 + 2 - 3 + (6 + 3 - 3)],
  ["dual-strike", "dualStrike", ["sword", "knife"], 30, 5 + 3 - 3 + (4 + 3 - 3)],
])("%s hits with both weapons on one roll", async (talent, attackMode, weapons, needed, dealt) => {
  const { table, attack } = await armed([...weapons, talent]);
  const card = await attack({ d100: [4, 99, 99], d10: [5, 6], d5: [4] }, { attackMode });
  expect([targets(table, card), card.outcome.hits]).toEqual([[needed], 2]);
  await table.resolve(card);
  expect(harm(table, "foe")).toBe(dealt);
});

test("a single attack at two targets is refused, with the reason", async () => {
  const { table, attack } = await armed(["sword"]);
  addFoe(table, "second", [0, 2]);
  expect(await refusalOf(attack({}, { targets: ["foe", "second"] }))).toMatch(/takes one target, and 2 are targeted/);
  expect(table.rolls).toEqual([]);
});

test("a burst's hits are dealt round targets within 2 m of the first", async () => {
  const { table, attack } = await armed(["autogun"], { far: true });
  addFoe(table, "second", [52, 0]);
  const burst = { attackMode: "fullAuto", targets: ["foe", "second"] };
  const card = await table.resolve(await attack({ d100: [30, 99, 99], d10: [1, 2, 4] }, burst));
  expect([card.outcome.hits, harm(table, "foe"), harm(table, "second")]).toEqual([3, 3, 4]);
  move(table, "second", 53);
  expect(await refusalOf(attack({}, burst))).toBe("second is more than 2 m from foe, so one burst cannot reach both.");
});

test("several attacks are dealt round the targets, and one undo takes them all back", async () => {
  const { table, attack } = await armed(["sword", "lightning-attack"]);
  addFoe(table, "second", [0, 2]);
  const before = table.snapshot();
  const card = await attack({ d100: [4, 4, 4] }, { attackMode: "lightningAttack", targets: ["foe", "second"] });
  await table.script({ d100: [99, 99, 99], d10: [1, 2, 4] }).resolve(card);
  expect([harm(table, "foe"), harm(table, "second")]).toEqual([5, 2]);
  await table.undo(card);
  expect(table.snapshot()).toEqual(before);
});

test("a flame rolls nothing to hit, and a grenade that misses scatters", async () => {
  const { table, attack } = await armed(["flamer", "frag-grenade"], { far: 8 });
  const flame = await attack({ d10: [1] });
  expect([targets(table, flame), itemOf(table, "psyker", "flamer").clip.value]).toEqual([[], 2]);
  const thrown = await attack({ d100: [90], d5: [2], d8: [1] }, { item: "frag-grenade" });
  expect([thrown.outcome.zones[0].at.x, texts(table, thrown)]).toEqual([10, ["Within 4 m"]]);
});

test("a power whose area is centred on a target warns of a second target", async () => {
  const { table } = await armed(["sword"]);
  const consequences = [{ do: "area", around: "target", radius: "1", then: [{ do: "damage", amount: "1" }] }];
  const item = table.give("psyker", { system: { threshold: 5, aimedAt: "foe", consequences } });
  const doubts = (aimed) => table.forecast("psyker", item, { targets: aimed }).doubts.map(({ key }) => key);
  expect([doubts(["foe"]), doubts(["foe", "friend"])]).toEqual([[], ["targeting.oneCentre"]]);
});

test("the grappled cannot attack, and the prone cannot charge", async () => {
  const { table, attack } = await armed(["sword"]);
  await afflict(table, "psyker", "prone");
  expect(await refusalOf(attack({}, { attackMode: "chargeAttack" }))).toMatch(/Prone/);
  expect(await refusalOf(attack({}))).toBe("not refused");
  await afflict(table, "psyker", "grappled");
  expect(await refusalOf(attack({}))).toMatch(/Grappled/);
});
