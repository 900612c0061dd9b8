import { holdsCopy, type Item } from "../../core/actor.ts";
import { refuse } from "../../core/refusal.ts";
import { change, newId, pin, read, say, type Rule } from "../../core/rule.ts";
import { verb, type Scope } from "../../core/scope.ts";
import { field } from "../../core/shape.ts";
import { t } from "../../core/text.ts";

/** Gives the subject a copy of an item. */
export function* giveItem(item: Item, { subject }: Scope): Rule {
  const id = yield* newId();
  yield* change(subject, t("dh.traits.gains", { name: item.name }), (draft) => {
    draft.items = [...draft.items, { ...item, id }];
  });
}

/** Gives the subject a copy of an item from a compendium or the world, for good. */
export const grant = verb({
  fields: { grantedItem: field.link("Item"), evenIfHeld: field.flag() },
  *run({ grantedItem, evenIfHeld }, scope) {
    const uuid = grantedItem || refuse("dh.refusal.nothingToGrant", { name: scope.origin.name });
    const item = yield* pin(
      `item ${uuid}`,
      async ({ world }) => (await world.item(uuid)) ?? refuse("refusal.itemMissing", { uuid }),
    );
    const held = !evenIfHeld && (yield* read("held", scope.subject, (actor) => holdsCopy(actor, item)));
    yield* held ? say(t("dh.traits.alreadyHas", { name: item.name })) : giveItem(item, scope);
  },
});
