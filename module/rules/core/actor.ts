import type { Effect } from "./effects.ts";
import { slugify } from "./ids.ts";
import type { OutsideChange } from "./outside.ts";
import { field, type Data } from "./shape.ts";

/** One use of something that is limited in each round, turn or phase. */
export interface Attempt {
  id: string;
  kind: string;
  period: string;
}

/** Every ruleset's actors have these. */
export const commonActor = {
  effects: field.records<Effect>(),
  attempts: field.records<Attempt>(),
  notes: field.html(),
};

/** Every ruleset's items have these. */
export const commonItem = {
  /** Stays the same when the item is renamed or translated. */
  identifier: field.text(),
  /** Made up for this system, because the source refers to it without giving it. */
  house: field.flag(),
  description: field.html(),
};

export const modifierMode = field.choice("add", "times", "set");

export type CommonSystem = Data<typeof commonActor>;
export type CommonItemSystem = Data<typeof commonItem>;

export interface Item<S = CommonItemSystem> {
  id: string;
  name: string;
  img: string;
  type: string;
  system: S;
}

/** An actor as it is stored. A change may edit `system`, edit an item's `system`, and add or remove items. */
export interface ActorData<S = CommonSystem> {
  uuid: string;
  name: string;
  img: string;
  type: string;
  system: S;
  items: Item[];
}

/** An actor as rules see it. */
export interface Actor<S = CommonSystem> extends ActorData<S> {
  /** What acts on it now: its own effects that are still in force, and any area that it stands in. */
  effects: Effect[];
  statuses: string[];
  /** `system` holds these already, except those to statistics, which count as modifiers. */
  outsideChanges?: OutsideChange[];
}

export const itemsOf = <S>(actor: ActorData, type: string): Item<S>[] =>
  actor.items.filter((item) => item.type === type) as Item<S>[];

/** What makes two items copies of one thing, on one actor or on several. */
export const identityOf = ({ name, system }: Item): string => system.identifier || slugify(name);

/** The `origin` of the effects that an item begins. */
export const originOf = ({ id, system }: Item): string => system.identifier || id;

/** Blank items, which have no identifier yet, are never copies. */
export const holdsCopy = ({ items }: ActorData, { type, system: { identifier } }: Item): boolean =>
  identifier !== "" && items.some((item) => item.type === type && item.system.identifier === identifier);

export const attemptsIn = (actor: ActorData, kind: string, period: string): number =>
  actor.system.attempts.filter((attempt) => attempt.kind === kind && attempt.period === period).length;

/** Several rounds' worth, so that rewinding a round gives no attempt back. */
const REMEMBERED_ATTEMPTS = 40;

export function recordAttempt(draft: ActorData, attempt: Attempt): void {
  draft.system.attempts = [...draft.system.attempts, attempt].slice(-REMEMBERED_ATTEMPTS);
}
