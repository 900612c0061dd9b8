/* Dark Heresy characters dealt from the packs, and so badly hurt that one hit brings a critical effect. */
import fc from "fast-check";
import { CHARACTERISTICS } from "../../module/rules/dark-heresy/shapes.ts";
import { offeredForParty, offeredTo, picker, press } from "./deeds.ts";
import { emptyTabletop, nth } from "./support.ts";

const ofType = (wanted) => (item) => item.type === wanted;
const weapon = (suits) => (item) => item.type === "dhWeapon" && suits(item.system);
const acts = ({ system }) =>
  ["onUse", "eachTurn", "onWounding", "whenHurt", "whenHarming"].some((name) => system[name]?.length) ||
  system.aura?.radius;

/** A character is dealt one item of each of these kinds. */
const HAND = [
  weapon(() => true),
  weapon(({ fullAuto }) => fullAuto),
  weapon(({ weaponClass = "meleeWeapon" }) => weaponClass === "meleeWeapon"),
  weapon(({ blast, flame }) => blast || flame),
  ...["dhArmour", "dhGear", "dhSkill", "dhTalent", "dhTalent", "dhTalent", "dhTrait", "dhPower"].map(ofType),
  acts,
  ({ system }) => system.identifier === "medicae",
];

let decks;

export function deal(table, name, seed, { system, ...token } = {}) {
  const pick = picker(`${seed} ${name}`);
  decks ??= HAND.map((suits) => table.shippedItems().filter(suits));
  const items = [...new Set(decks.map((deck) => pick(deck).system.identifier))];
  const given = {
    characteristics: Object.fromEntries(CHARACTERISTICS.map((each) => [each, pick([25, 35, 45, 60, 75])])),
    wounds: { value: pick([0, 1, 4, 12]), max: 12 },
    fate: { value: pick([0, 2]), max: 2 },
    fearRating: pick([0, 0, 0, 1]),
    psyRating: pick([1, 3]),
    corruption: pick([0, 9]),
    insanity: pick([0, 9]),
    earlierExperience: { earned: 3000, spent: 0 },
    ...system,
  };
  given.critical ??= given.wounds.value ? 0 : pick([0, 2]);
  table.add(name, given, { items, ...token });
  // Some guns start in need of a reload, or of clearing.
  for (const { system: gun } of table.actors.get(name).items.filter(weapon(({ clip }) => clip.max > 1))) {
    gun.clip.value -= pick([0, 0, 1]);
    gun.jammed = pick([false, false, false, false, false, true]);
  }
}

/** Two players' characters and two of the GM's, all within reach of one another. */
export const ROLES = {
  acolyte: { player: 1, at: [0, 0] },
  comrade: { player: 2, at: [0, 2] },
  cultist: { side: -1, at: [2, 0] },
  horror: { side: -1, at: [2, 2] },
};

export const FIGHTERS = Object.keys(ROLES);

export async function warband(seed, roles = ROLES) {
  const table = await emptyTabletop("dark-heresy");
  for (const [name, role] of Object.entries(roles)) deal(table, name, seed, role);
  return table;
}

/** What a sheet always offers can wait. What a situation has just brought, such as Escape, may not come again. */
const passing = (table, buttons) => buttons.filter(({ action }) => !table.everyday.has(action));

/** Notes what is on offer before play begins. */
export const beginPlay = (table, actors) =>
  Object.assign(table, {
    everyday: new Set(actors.flatMap((actor) => offeredTo(table, actor)).map(({ action }) => action)),
  });

const only =
  (...actions) =>
  (buttons) =>
    buttons.filter(({ action }) => actions.includes(action));

/** Each kind of deed narrows the buttons that are picked from. */
const DEEDS = {
  anything: (buttons) => buttons,
  passing: (buttons, table) => passing(table, buttons),
  wanted: (buttons, _, wanted) => only(...wanted)(buttons),
  attack: only("attack"),
  setUp: only("grapple", "overwatch", "suppressingFire", "takeCover", "use", "buyAdvance"),
};

export const deed = fc.record({
  kind: fc.constant("deed"),
  sort: fc.constantFrom("anything", "anything", "anything", "passing", "passing", "attack", "attack", "setUp"),
  nth,
});

export const aimedAt = (wanted, step) => ({ ...step, sort: "wanted", wanted });

/** One of the actors, or the GM for the party, presses a button. Each action is as likely as any other. */
export function chooseDeed(table, { sort, nth: seed, wanted }, actors, { gm = true } = {}) {
  const pick = picker(`${sort} ${seed}`);
  const asked = sort === "passing" || wanted ? actors : [pick(actors)];
  const all = [...asked.flatMap((actor) => offeredTo(table, actor)), ...(gm ? offeredForParty(table) : [])];
  const allowed = all.filter((button) => gm || !(button.gm || table.rules.actions[button.action].gm));
  const narrowed = DEEDS[sort](allowed, table, wanted);
  const buttons = narrowed.length ? narrowed : allowed;
  const action = pick([...new Set(buttons.map((button) => button.action))]);
  const button = pick(buttons.filter((each) => each.action === action));
  return { ...button, press: (targets, request) => press(table, button, targets, pick, request) };
}

/** The open questions of all cards, offers included. */
export const openQuestions = (table) =>
  table.cards
    .filter(({ state, closed }) => state !== "undone" && !closed)
    .flatMap((card) => table.lines(card, "question").map(({ question }) => ({ card, ...question })));
