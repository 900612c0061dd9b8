/* Presses the buttons of sheets and of the overview, with what a user might enter in the dialog and on the map. */
import { perspective } from "../../module/engine/readers.ts";
import { callOf, tablesFor } from "../../module/rules/core/action.ts";
import { catalogueOf } from "../../module/rules/core/catalogue.ts";
import { WorldView } from "../../module/rules/core/world-view.ts";
import { scene, standing } from "./stage.ts";

const ATTACKS = ["attack", "innateAttack"];
export const KINDS_OF_CLICK = {
  power: (action) => action === "manifest",
  attack: (action) => ATTACKS.includes(action),
  other: (action) => action !== "manifest" && !ATTACKS.includes(action),
};

/** Every button that a sheet's view holds, however deep. */
const buttonsIn = (node) =>
  typeof node?.action === "string"
    ? [node]
    : Object.values(node && typeof node === "object" ? node : {}).flatMap(buttonsIn);

/** A sheet is not always read afresh, so some clicks are on buttons that have gone stale. */
const sheets = new WeakMap();
async function buttonsOf(actor, stale) {
  if (!sheets.has(actor) || !stale) {
    const { rules, world } = await actor.game();
    const seen = new WorldView(world, perspective());
    // A sheet needs its tables only for odds.
    const view = rules.sheet(seen.actor(actor.uuid), seen, {});
    const byHand = [{ action: "harm", options: { amount: "1d5" } }];
    sheets.set(
      actor,
      [...buttonsIn(view), ...byHand].filter(({ gm }) => game.user.isGM || !gm),
    );
  }
  return sheets.get(actor);
}

/** Sound words for the options that take any. */
const WORDS = {
  otherWeapon: (actor) => actor.items.filter(({ type }) => type === "dhWeapon").map(({ id }) => id),
  opposedBy: () => ["strength", "awareness"],
  reason: () => ["The vault"],
};

function optionsFor(shape, actor, random) {
  const values = {
    flag: () => random.chance(0.5),
    number: ({ min = 0, max = Infinity }) => Math.min(max, Math.max(min, 1 + random.below(4))),
    choice: ({ choices }) => random.pick(choices),
  };
  const valueOf = (name, field) => (WORDS[name] ? random.pick(WORDS[name](actor)) : values[field.kind]?.(field));
  const changed = Object.entries(shape).filter(() => random.chance(0.25));
  const entries = changed.map(([name, field]) => [name, valueOf(name, field)]);
  return Object.fromEntries(entries.filter(([, value]) => value !== undefined));
}

const visibleTokens = () => scene().tokens.filter((token) => token.actor && (game.user.isGM || !token.hidden));

function pointNearToken(random) {
  const { x, y } = random.pick(visibleTokens()) ?? { x: 0, y: 0 };
  return { x: x + random.below(150), y: y + random.below(150) };
}

const catalogues = {};

/** Fills the dialog's lists in turn, because a pick in one can bring another. */
async function pickFromLists(intent, rules, view, random) {
  const action = rules.actions[intent.action];
  const catalogue = await (catalogues[action.lists] ??= catalogueOf(view.world, action.lists));
  const tables = await tablesFor(action, view);
  for (let index = 0; ; index++) {
    const { lists = [] } = action.prompt(callOf(intent, rules, view), tables, catalogue);
    const list = lists[index];
    if (!list) return;
    list.chosen = random.some(list.rows, list.count).map(({ value }) => value);
    const values = lists.filter(({ option }) => option === list.option).flatMap(({ chosen }) => chosen);
    intent.options[list.option] = action.options[list.option].kind === "list" ? values : (values[0] ?? "");
  }
}

/** Adds what the dialog, the map and the selected tokens would. The action itself refuses what makes no sense. */
async function complete(intent, { rules, world }, random) {
  const [action, view] = [rules.actions[intent.action], new WorldView(world, perspective())];
  const { options } = intent;
  try {
    if (action.lists) await pickFromLists(intent, rules, view, random);
    if (random.chance(0.6) && action.aim?.(callOf(intent, rules, view)))
      Object.assign(options, { point: pointNearToken(random), toward: pointNearToken(random) });
  } catch (error) {
    // Only a refusal has a text.
    if (!error.text) throw error;
  }
  if (!action.together || random.chance(0.75)) return;
  const others = random.some(
    standing().filter(({ isOwner }) => isOwner),
    3,
  );
  options.actors = [...new Set([intent.actor, ...others.map(({ uuid }) => uuid)])];
}

const someTargets = (random, counts) =>
  random.some(visibleTokens(), random.pick(counts)).map(({ actor }) => actor.uuid);
const someMode = (random) => (random.chance(0.85) ? "public" : random.pick(["gm", "blind", "self"]));

function isInDebt({ snapshot: { system } }) {
  const {
    earlierExperience: { earned, spent },
    experienceLog,
  } = system;
  return (
    experienceLog.reduce((sum, { kind, amount }) => sum + (kind === "award" ? amount : -amount), earned - spent) < 0
  );
}

/** A `plain` click is public, from a fresh sheet, overrides no rule, and can be undone at once. */
export async function click(random, wanted, { plain = false } = {}) {
  const actor = random.pick(standing().filter(({ isOwner }) => isOwner));
  if (!actor) return false;
  const buttons = await buttonsOf(actor, !plain && random.chance(0.5));
  const action = random.pick([...new Set(buttons.map((button) => button.action))].filter(wanted));
  const button = random.pick(buttons.filter((each) => each.action === action));
  if (!button || (plain && action === "refund" && isInDebt(actor))) return false;
  const played = await actor.game();
  const options = { ...optionsFor(played.rules.actions[action].options, actor, random), ...button.options };
  const [targets, item = ""] = [someTargets(random, [0, 1, 1, 1, 1, 2]), button.item];
  await complete({ ruleset: actor.ruleset.id, action, actor: actor.uuid, item, targets, options }, played, random);
  const mode = plain ? "public" : someMode(random);
  // As a macro does it, because a click may wait for a point on the map or a word in the dialog.
  const override = action === "end" || (game.user.isGM && !plain && random.chance(0.6));
  const card = await actor.perform(action, { ...options, targets, mode, item, override });
  const kind = `${action}${options.point ? "OnMap" : ""}${options.actors?.length > 1 ? "Together" : ""}`;
  return `${card ? kind : `refused ${kind}`} ${actor.name} ${actor.items.get(item)?.name ?? ""} ${card?.id ?? ""}`;
}

/** One of the buttons that the GM's overview has for the whole party. */
export async function clickForParty(random) {
  const [actor] = standing();
  const { partyButtons = [], actions } = (await actor?.ruleset.load()) ?? {};
  const { action } = random.pick(partyButtons) ?? {};
  if (!action) return false;
  const shape = actions[action].options;
  const card = await game.system.api.party(action, {
    ...optionsFor(shape, actor, random),
    ...(shape.stat && { stat: random.pick(["awareness", "toughness", "medicae"]) }),
    ruleset: actor.ruleset.id,
    targets: someTargets(random, [0, 0, 3]),
    mode: someMode(random),
    override: random.chance(0.3),
  });
  return `${card ? action : `refused ${action}`} ${card?.id ?? ""}`;
}
