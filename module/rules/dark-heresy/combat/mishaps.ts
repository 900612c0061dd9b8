import { memoise, oddsOf } from "../../core/odds.ts";
import { ask, branch, dice, say, type Rule } from "../../core/rule.ts";
import { amountOf, type Scope } from "../../core/scope.ts";
import { label, t } from "../../core/text.ts";
import { sufferWound } from "../harm/injury.ts";
import type { Weapon } from "../shapes.ts";
import { D100 } from "../trials/roll.ts";
import { editWeapon } from "./ammunition.ts";
import { isGun, type Arm } from "./weapons.ts";

type Mechanism = Pick<Weapon, "reliability" | "overheats">;

/** The lowest roll to hit that jams or overheats a weapon, and so misses; null if none does. */
export function jamsFrom(weapon: Weapon, shots: number): number | null {
  if (!isGun(weapon)) return null;
  if (weapon.overheats || weapon.reliability === "unreliable") return 91;
  return shots > 1 ? 94 : 96;
}

function* rollMishap({ reliability, overheats }: Mechanism): Rule<"overheat" | "jam" | "misfire"> {
  if (overheats) return "overheat";
  return reliability !== "reliable" || (yield* dice(1, 10)).total === 10 ? "jam" : "misfire";
}

/** A flame weapon makes no roll to hit, so it rolls a die of its own. */
export function* flameFails(): Rule<boolean> {
  return (yield* dice(1, 10)).total === 9;
}

function* rollsHigh(from: number): Rule<boolean> {
  return (yield* dice(D100.count, D100.sides)).total >= from;
}

const mishapChance = memoise((mechanism: Mechanism, from: number | "flame"): number => {
  function* harmed(): Rule<boolean> {
    const fails = yield* from === "flame" ? flameFails() : rollsHigh(from);
    return fails && (yield* rollMishap(mechanism)) !== "misfire";
  }
  return oddsOf(harmed, { chance: (result) => result }).chance;
});

/** The chance that one attack jams the weapon or, if it is one that overheats, overheats it. */
export function jamChance(weapon: Weapon, shots: number): number {
  const from = jamsFrom(weapon, shots);
  if (from === null) return 0;
  return mishapChance({ reliability: weapon.reliability, overheats: weapon.overheats }, weapon.flame ? "flame" : from);
}

/** What the odds call that chance. */
export const mishapName = ({ overheats }: Weapon): string => (overheats ? "overheats" : "jams");

/** The firer drops the weapon, or takes its damage on the arm that holds it. */
function* overheat({ id, name, system }: Arm, outer: Scope): Rule {
  const scope = { ...outer, subject: outer.caster };
  const choices = [
    { id: "drop", label: t("dh.weapon.drop") },
    { id: "hold", label: t("dh.weapon.hold") },
  ];
  const prompt = t("dh.weapon.overheats", { name });
  const { choice } = yield* ask({ actor: scope.caster, prompt, choices, fallback: "drop" });
  if (choice === "drop") return yield* editWeapon(id, t("dh.weapon.dropped"), scope, (held) => (held.equipped = false));
  const amount = Math.max(0, yield* amountOf(system.damage, scope, label("damage")));
  const blow = { amount, type: "energy", penetration: 0, ignoresArmour: false, ignoresToughness: false };
  yield* sufferWound({ ...blow, location: "rightArm" }, scope);
}

/** What a roll to hit of `jamsFrom` or more does to the caster's weapon. */
export function* sufferMishap(arm: Arm, scope: Scope): Rule {
  const mishap = yield* rollMishap(arm.system);
  if (mishap === "overheat") yield* branch(overheat(arm, scope), { name: mishap });
  else if (mishap === "misfire") yield* say(t("dh.weapon.misfires"));
  else yield* editWeapon(arm.id, t("dh.weapon.jams"), scope, (weapon) => (weapon.jammed = true));
}
