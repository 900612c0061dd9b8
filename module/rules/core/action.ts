import type { Actor, ActorData, CommonItemSystem, CommonSystem, Item } from "./actor.ts";
import { aimOptions, hasPoint, pointIn, vetPoint, type Aim } from "./aim.ts";
import type { Patch } from "./card/patches.ts";
import type { Catalogue } from "./catalogue.ts";
import { healsDead, type Targeting } from "./targeting.ts";
import type { Odds } from "./odds.ts";
import { parse } from "./parse.ts";
import { reasonAgainst, refuse, Refusal } from "./refusal.ts";
import type { Rule } from "./rule.ts";
import type { Rules, Ruleset } from "./ruleset.ts";
import type { Scope } from "./scope.ts";
import type { Data, Shape } from "./shape.ts";
import type { WorldView } from "./world-view.ts";
import type { Table } from "./tables.ts";
import type { Phrase, Text } from "./text.ts";
import type { Prompt } from "./views.ts";
import type { Point } from "./zones.ts";

/** What a user asked for. It is all that a card claims; the rest is worked out from the documents and the dice. */
export interface Intent {
  ruleset: string;
  action: string;
  /** Blank for an action that has no single actor. */
  actor: string;
  /** The id of one of the actor's items, or blank. */
  item: string;
  targets: string[];
  options: Record<string, unknown>;
}

/** An intent, looked up in the world as it is now. */
export interface Call<S extends CommonSystem = CommonSystem, I = CommonItemSystem, O = Record<string, unknown>> {
  rules: Rules;
  view: WorldView;
  /** Reading it refuses when there is none, as reading `item` does. */
  actor: Actor<S>;
  item: Item<I>;
  targets: string[];
  /** Where it was placed on the map. It then has no targets. */
  point?: Point | undefined;
  options: O;
}

/** Something that a user can do, which ends in a card. */
export interface Action<
  S extends CommonSystem = CommonSystem,
  I = CommonItemSystem,
  O extends Shape = Shape,
  P = unknown,
> {
  options: O;
  /** The subtype of the item that it needs, or the subtypes that will do. */
  item?: string | string[];
  /** Roles of tables that must be sound before any die is rolled. */
  tables?: string[];
  /** The item subtypes that its dialog lists. */
  lists?: string[];
  /** Others may do it alongside the actor, on the same card. It then takes the option `actors`, their UUIDs. */
  together?: boolean;
  /** Only a GM may do it. */
  gm?: boolean;
  /** It posts no card unless there is more to tell than the change itself. */
  silent?: boolean;
  /** A game-icons name for the card, if not the picture of its item or actor. */
  icon?: string;
  /** The card's heading, if not the item's name. */
  title?(call: Call<S, I, Data<O>>): Text;
  /** What the caster places on the map, if anything. An action that has this also takes `aimOptions`. */
  aim?(call: Call<S, I, Data<O>>): Aim | undefined;
  /** The snapshot that the card keeps: small JSON. It refuses input that makes no sense, which no GM can override. */
  plan(call: Call<S, I, Data<O>>): P;
  /** Refuses when a rule forbids it now. A GM can override that. */
  check?(call: Call<S, I, Data<O>>): void;
  /** Refuses to undo what the card changed on an actor, when something later rests on that. */
  checkUndo?(actor: ActorData<S>, changes: Patch[], rules: Rules): void;
  /** `source()` gives the item as it is now, for its consequences, and refuses if it has been deleted. */
  run(plan: P, scope: Scope, source: () => Item<I>): Rule;
  odds?(plan: P, tables: Record<string, Table>, call: Call<S, I, Data<O>>): Odds;
  /** The options that a click starts from, where a macro's defaults would be rash. */
  advise?(call: Call<S, I, Data<O>>): Partial<Data<O>>;
  /** What the dialog needs to list who will be caught, and to doubt the targets. */
  targeting?(call: Call<S, I, Data<O>>): Targeting | undefined;
  /** The dialog. An action without one is done at once. */
  prompt?(call: Call<S, I, Data<O>>, tables: Record<string, Table>, catalogue: Catalogue): Prompt;
}

/** Binds a ruleset's actor and item types, and infers the options and the plan: `action<Psyker, Power>()({ … })`. */
export const action =
  <S extends CommonSystem = CommonSystem, I = CommonItemSystem>() =>
  <O extends Shape, P>(definition: Action<S, I, O, P>): Action =>
    (definition.aim
      ? { ...definition, options: { ...definition.options, ...aimOptions } }
      : definition) as unknown as Action;

export const actionOf = (rules: Rules, name: string): Action =>
  (Object.hasOwn(rules.actions, name) ? rules.actions[name] : undefined) ?? refuse("refusal.unknownAction", { name });

/** All who act, each of whom the card's author must own. */
export function performersOf({ action: name, actor, options: { actors } }: Intent, rules: Rules): string[] {
  const others = actionOf(rules, name).together && Array.isArray(actors) ? actors.map(String) : [];
  return [...new Set([actor, ...others])];
}

export function callOf(intent: Intent, rules: Rules, view: WorldView): Call {
  const { options: shape, item: itemType } = actionOf(rules, intent.action);
  const options = parse(shape, intent.options, rules);
  return {
    rules,
    view,
    targets: hasPoint(options) ? [] : intent.targets,
    options,
    get point() {
      return pointIn(options, intent.actor, view);
    },
    get actor() {
      return view.actor(intent.actor);
    },
    get item() {
      const item = view.stored(intent.actor)?.items.find(({ id }) => id === intent.item) ?? refuse("refusal.itemGone");
      return [itemType].flat().includes(item.type) ? item : refuse("refusal.wrongItem", { name: item.name });
    },
  };
}

export async function tablesFor({ tables = [] }: Action, view: WorldView): Promise<Record<string, Table>> {
  const entries = tables.map(async (role) => [role, await view.world.table(role)] as const);
  return Object.fromEntries(await Promise.all(entries));
}

/** Refuses bad input, and gives the rule that forbids the action now, if one does. Nothing is rolled or changed. */
export async function vet(
  intent: Intent,
  ruleset: Ruleset,
  rules: Rules,
  view: WorldView,
): Promise<Phrase | undefined> {
  const action = actionOf(rules, intent.action);
  const call = callOf(intent, rules, view);
  if (action.item) {
    const { name, type, system } = call.item;
    const problem = reasonAgainst(() => parse(ruleset.items[type] ?? {}, system, rules));
    if (problem) throw new Refusal({ key: "invalid.in", args: { name, problem } });
  }
  action.plan(call);
  const { point } = call;
  const misplaced = point && vetPoint(action.aim?.(call), point, intent.actor, view, ruleset.unit);
  await tablesFor(action, view);
  const use = call.targets.some((uuid) => !view.alive(uuid)) ? action.targeting?.(call) : undefined;
  return reasonAgainst(() => action.check?.(call)) ?? (use && healsDead(use)) ?? misplaced;
}
