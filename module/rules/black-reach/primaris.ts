import { identityOf, itemsOf, originOf, type Actor, type ActorData, type Item } from "../core/actor.ts";
import { slugify } from "../core/ids.ts";
import { refuse } from "../core/refusal.ts";
import { branch, change, loadItem, newId, read, type Rule } from "../core/rule.ts";
import type { Scope } from "../core/scope.ts";
import { t } from "../core/text.ts";
import { checkUnknown } from "../wargame/casting.ts";
import { recall } from "../wargame/in-play.ts";
import { POWER, type Power, type Unit } from "./ruleset.ts";

const POWERS_FOR_PRIMARIS = 2;

export const powersOf = (actor: ActorData): Item<Power>[] => itemsOf<Power>(actor, POWER);

/** Disciplines are typed by hand, so case and spacing do not count. */
const kindred = (actor: ActorData, { discipline }: Power): Item<Power>[] =>
  powersOf(actor).filter(({ system }) => slugify(system.discipline) === slugify(discipline));

function earned(actor: ActorData, power: Power): boolean {
  const known = kindred(actor, power).filter(({ system }) => !system.primaris);
  const different = new Set(known.map(identityOf));
  return slugify(power.discipline) !== "" && different.size >= POWERS_FOR_PRIMARIS;
}

export function checkPrimaris(actor: ActorData, { name, system }: Item<Power>): void {
  if (system.primaris && !earned(actor, system)) refuse("blackReach.refusal.primaris", { name });
}

export function admit(actor: Actor<Unit>, item: Item): void {
  checkUnknown(actor, item);
  checkPrimaris(actor, item as Item<Power>);
}

interface Owed {
  link: string;
  discipline: string;
}

function owed(actor: ActorData<Unit>): Owed[] {
  const byDiscipline = new Map<string, Owed>();
  for (const { system: power } of powersOf(actor)) {
    const { primarisPower: link, discipline } = power;
    if (!link || actor.system.brokenLinks.includes(link) || !earned(actor, power)) continue;
    if (!kindred(actor, power).some(({ system }) => system.primaris)) {
      byDiscipline.set(slugify(discipline), { link, discipline });
    }
  }
  return [...byDiscipline.values()];
}

/** Only a copy that was granted is ever taken away, never one that somebody made. */
const forfeit = (actor: ActorData): Item<Power>[] =>
  powersOf(actor).filter(({ system }) => system.granted && system.primaris && !earned(actor, system));

export const awaitsPrimaris = (actor: ActorData<Unit>): boolean => owed(actor).length + forfeit(actor).length > 0;

const PERMANENT = { permanent: true };

function* grant({ link, discipline }: Owed, actor: string): Rule {
  // The link counts as broken until it has loaded, so a missing power is not asked for again and again.
  yield* change<Unit>(actor, null, ({ system }) => void system.brokenLinks.push(link), PERMANENT);
  const power = yield* loadItem<Power>(link, POWER);
  const item = { ...power, id: yield* newId(), system: { ...power.system, discipline, primaris: true, granted: true } };
  const add = (draft: ActorData<Unit>): void => {
    draft.system.brokenLinks = draft.system.brokenLinks.filter((other) => other !== link);
    draft.items.push(item);
  };
  yield* change(actor, t("blackReach.granted", { name: power.name, discipline }), add, PERMANENT);
}

export function* settlePrimaris(scope: Scope): Rule {
  const { gains, losses } = yield* read("primaris", scope.subject, (actor: Actor<Unit>) => ({
    gains: owed(actor),
    losses: forfeit(actor).map((power) => ({ id: power.id, name: power.name, origin: originOf(power) })),
  }));
  for (const gain of gains) yield* branch(grant(gain, scope.subject));
  for (const { id, name, origin } of losses) {
    const remove = (draft: ActorData): void => {
      draft.items = draft.items.filter((item) => item.id !== id);
    };
    yield* change(scope.subject, t("blackReach.withdrawn", { name }), remove, PERMANENT);
    yield* recall(origin, scope);
  }
}
