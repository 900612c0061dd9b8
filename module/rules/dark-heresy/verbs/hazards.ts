import { itemsOf, type ActorData, type Item } from "../../core/actor.ts";
import { change, read, say } from "../../core/rule.ts";
import { amountOf, enact, verb } from "../../core/scope.ts";
import { field } from "../../core/shape.ts";
import { label, t } from "../../core/text.ts";
import { isGun } from "../combat/weapons.ts";
import type { Character, Weapon } from "../shapes.ts";
import { modifiersTo } from "../statistics.ts";

/** What a fall adds to 1d10: 3 at three metres, and 2 more for each three after, up to a limit. */
const fallBonus = (metres: number): number => (metres >= 25 ? 20 : 1 + 2 * Math.floor(metres / 3));
const HARMLESS_BELOW = 3;

export const fall = verb({
  fields: { height: field.formula("3") },
  *run(step, scope) {
    const metres = yield* amountOf(step.height, scope, label("height"));
    yield* say(t(metres < HARMLESS_BELOW ? "dh.fall.harmless" : "dh.fall.from", { metres }));
    if (metres < HARMLESS_BELOW) return;
    const fail = [{ do: "damage", amount: `1d10 + ${fallBonus(metres)}`, type: "impact", ignoresArmour: true }];
    const modifier = yield* read(
      "arrestFall",
      scope.subject,
      (actor: Character) => modifiersTo(actor, "arrestFall")[0]?.value ?? null,
    );
    yield* enact(modifier === null ? fail : [{ do: "test", stat: "willpower", modifier: `${modifier}`, fail }], scope);
  },
});

/** Those in hand come first. */
const jammable = (actor: ActorData): Item<Weapon>[] =>
  itemsOf<Weapon>(actor, "dhWeapon")
    .filter(({ system }) => isGun(system) && !system.jammed && !system.destroyed)
    .sort((first, second) => Number(second.system.equipped) - Number(first.system.equipped));

/** Jams the subject's ranged weapons: all of them, or only one. */
export const jam = verb({
  fields: { onlyOne: field.flag() },
  *run({ onlyOne }, { subject }) {
    if (!(yield* read("jammable", subject, (actor) => jammable(actor).length))) return;
    yield* change(subject, t(onlyOne ? "dh.weapon.oneJams" : "dh.weapon.allJam"), (draft) => {
      for (const { system } of jammable(draft).slice(0, onlyOne ? 1 : undefined)) system.jammed = true;
    });
  },
});

/** Marks all that the subject carries as destroyed. Nothing is deleted. */
export const ruin = verb({
  fields: {},
  *run(_, { subject }) {
    yield* change(subject, t("dh.weapon.ruined"), (draft) => {
      const kit = ["dhWeapon", "dhArmour", "dhGear"].flatMap((type) => itemsOf<Partial<Weapon>>(draft, type));
      for (const { system } of kit) if (!system.natural) system.destroyed = true;
    });
  },
});
