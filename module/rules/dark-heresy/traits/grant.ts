import { holdsCopy, identityOf, type Item } from "../../core/actor.ts";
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

const grantedItem = field.link("Item");

function linked(uuid: string, { origin }: Scope): Rule<Item> {
  if (!uuid) refuse("dh.refusal.nothingToGrant", { name: origin.name });
  return pin(`item ${uuid}`, async ({ world }) => (await world.item(uuid)) ?? refuse("refusal.itemMissing", { uuid }));
}

/** Gives the subject a copy of an item from a compendium or the world, for good. */
export const grant = verb({
  fields: { grantedItem, evenIfHeld: field.flag() },
  *run(step, scope) {
    const item = yield* linked(step.grantedItem, scope);
    const held = !step.evenIfHeld && (yield* read("held", scope.subject, (actor) => holdsCopy(actor, item)));
    yield* held ? say(t("dh.traits.alreadyHas", { name: item.name })) : giveItem(item, scope);
  },
});

/** Takes away the subject's newest copy of an item, if they have one. */
export const revoke = verb({
  fields: { grantedItem },
  *run(step, scope) {
    const item = yield* linked(step.grantedItem, scope);
    const isCopy = (other: Item): boolean => other.type === item.type && identityOf(other) === identityOf(item);
    const id = yield* read("held", scope.subject, ({ items }) => items.findLast(isCopy)?.id ?? null);
    if (!id) return;
    yield* change(scope.subject, t("dh.traits.loses", { name: item.name }), (draft) => {
      draft.items = draft.items.filter((other) => other.id !== id);
    });
  },
});
