import { actionOf, callOf } from "../action.ts";
import { originOf, type Item } from "../actor.ts";
import { iconPath } from "../ids.ts";
import { withoutDefaults } from "../parse.ts";
import { refuse } from "../refusal.ts";
import { look, pin, type Rule } from "../rule.ts";
import type { Game } from "../ruleset.ts";
import { blankScope, CORE_VARIABLES, type Scope } from "../scope.ts";
import { withDefaults, type Shape } from "../shape.ts";
import { label } from "../text.ts";
import type { WorldView } from "../world-view.ts";
import type { Card } from "./card.ts";

type Snapshot = { plan: unknown } & Pick<Scope, "origin" | "variables" | "point">;

function snapshot(card: Card, { rules }: Game, view: WorldView): Snapshot {
  const action = actionOf(rules, card.action);
  const call = callOf(card, rules, view);
  const item: Item | undefined = action.item ? call.item : undefined;
  const name = action.title?.(call) ?? item?.name ?? label(card.action);
  const portrait = view.world.appearance(card.actor)?.img ?? iconPath("suspicious");
  const img = item?.img ?? (action.icon ? iconPath(action.icon) : portrait);
  const variables = { ...CORE_VARIABLES, ...(card.actor ? rules.variables(call.actor) : {}) };
  const origin = { identifier: item ? originOf(item) : card.action, name, img };
  return { plan: action.plan(call), origin, variables, point: call.point };
}

/** The item as it was when the card was posted, so that no later edit changes the card. */
function* pinnedItem(card: Card, { ruleset, rules }: Game, type: string | string[]): Rule<Item> {
  const shapeOf = (item: Item): Shape => ruleset.items[item.type] ?? {};
  const load = (view: WorldView): Item => {
    const { item } = callOf(card, rules, view);
    return { ...item, system: withoutDefaults(shapeOf(item), item.system, rules) as Item["system"] };
  };
  // Other items, such as a weapon with its clip, are changed by their own cards.
  const item = yield* pin("item", load, type === ruleset.power ? ({ name }) => name : undefined);
  return { ...item, system: withDefaults(shapeOf(item), item.system) as Item["system"] };
}

/** The whole rule of a card. It fills in `heading` as it starts. */
export function* cardRule(card: Card, game: Game, heading: Pick<Card, "title" | "img">): Rule {
  const action = actionOf(game.rules, card.action);
  const { plan, origin, variables, point } = yield* look("plan", (view) => snapshot(card, game, view));
  Object.assign(heading, { title: origin.name, img: origin.img });
  const item = action.item ? yield* pinnedItem(card, game, action.item) : undefined;
  const scope = { ...blankScope(game, card.actor), targets: point ? [] : card.targets, point, variables, origin };
  yield* action.run(plan, scope, () => item ?? refuse("refusal.itemGone"));
}
