import type { Actor, ActorData, CommonItemSystem, CommonSystem, Item } from "./actor.ts";
import type { Answer, Heading, Line, Question } from "./card/lines.ts";
import { LIMITS } from "./limits.ts";
import { refuse } from "./refusal.ts";
import type { Stage } from "./stage.ts";
import type { Table } from "./tables.ts";
import type { Text } from "./text.ts";

/**
 * A rule asks for what it needs and is answered by a driver: `card/pass.ts` at the table, `odds.ts` for the chances.
 * A card runs its rule again from the top whenever something new arrives, with the earlier answers repeated from its
 * journal. So a rule must learn about the world only through these requests.
 */
export type Rule<T = void> = Generator<Request, T, unknown>;

export interface Pool {
  total: number;
  /** How many dice show one of the marked faces. */
  marked: number;
  /** For display only: the odds driver leaves it empty. */
  faces: number[];
}

export interface DiceRequest {
  kind: "dice";
  count: number;
  sides: number;
  mark: readonly number[];
}

export interface AskRequest {
  kind: "ask";
  question: Question;
  moot?: (stage: Stage) => boolean;
}

export interface ChangeOptions {
  /** Needs no consent, because it only tidies up something that has already ended. */
  tidying?: boolean;
  /** Survives undo. For the passage of time, which would otherwise happen again at once. */
  kept?: boolean;
}

export interface ChangeRequest extends ChangeOptions {
  kind: "change";
  actor: string;
  text: Text | null;
  mutate(draft: ActorData, stage: Stage): unknown;
  wait: boolean;
}

export interface BranchOptions {
  /** Sets the branch apart on the card. */
  heading?: Heading;
  /** Tells it from its siblings. Needed when they can come and go, as the actors in an area can. */
  key?: string;
  /** Its key tells it from every branch of the card, so it keeps its dice whichever step starts it. */
  cardWide?: boolean;
  /** Changes to this actor need no consent, because its owner chose to take part. */
  volunteer?: string;
  /** Every change waits for the GM's click, even with automatic application on. */
  manual?: boolean;
  /** A change that cannot be made at once is left out, because the actor's timekeeper would make it anyway. */
  optional?: boolean;
  /** It is not done while any branch within it has an open question for this actor or the GM. */
  awaits?: string;
  /** It does not start until every earlier branch of the card with this name has finished. */
  queue?: string;
  /** For skipped time: dice come from this seed and are not shown, and questions take their fallback. */
  seed?: number;
}

export type Progress<T> = { done: true; value: T } | { done: false };

export type Request =
  | DiceRequest
  | ChangeRequest
  | { kind: "show"; line: Line }
  | { kind: "report"; outcome: Record<string, unknown>; append: boolean }
  | { kind: "look"; about: string | null; look(stage: Stage, outcome: Record<string, unknown>): unknown }
  | { kind: "table"; reference: string }
  | { kind: "item"; uuid: string }
  | AskRequest
  | { kind: "roster"; candidates: string[] }
  | { kind: "id" }
  | { kind: "wait" }
  | ({ kind: "branch"; rule: Rule<unknown> } & BranchOptions);

export function* dice(count: number, sides: number, mark: readonly number[] = []): Rule<Pool> {
  if (!(count <= LIMITS.dice)) refuse("formula.tooManyDice", { limit: LIMITS.dice });
  if (count < 1) return { total: 0, marked: 0, faces: [] };
  return (yield { kind: "dice", count, sides, mark }) as Pool;
}

export function* show(line: Line): Rule {
  yield { kind: "show", line };
}

export const say = (text: Text, tone?: "good" | "bad" | "gm"): Rule => show({ kind: "text", text, tone });

/** Adds plain facts to the card's outcome, which macros and hooks read. */
export function* report(outcome: Record<string, unknown>): Rule {
  yield { kind: "report", outcome, append: false };
}

/** Adds one entry to a list in the card's outcome. */
export function* reportEach(list: string, entry: unknown): Rule {
  yield { kind: "report", outcome: { [list]: entry }, append: true };
}

/** What has been reported under this name so far. It is how a step tells the action that it is part of. */
export function* reported(name: string): Rule<unknown> {
  return yield { kind: "look", about: null, look: (_, outcome) => outcome[name] };
}

/** Looks at the world once. The card stores what is returned, so return little, and only JSON. */
export function* look<T>(at: (stage: Stage) => T): Rule<T> {
  return (yield { kind: "look", about: null, look: at }) as T;
}

/** Looks at one actor once. Prefer this to `look`: the GM's client then checks a player's copy of the answer. */
export function* read<S extends CommonSystem, T>(uuid: string, at: (actor: Actor<S>, stage: Stage) => T): Rule<T> {
  return (yield { kind: "look", about: uuid, look: (stage) => at(stage.actor<S>(uuid), stage) }) as T;
}

/** The table in use for one of the ruleset's roles, or the table with this UUID. */
export function* table(reference: string): Rule<Table> {
  return (yield { kind: "table", reference }) as Table;
}

/** An item in a compendium or the world, which must be of this subtype. Give a copy a `newId` to put it on an actor. */
export function* loadItem<S = CommonItemSystem>(uuid: string, type: string): Rule<Item<S>> {
  const item = ((yield { kind: "item", uuid }) as Item<S> | undefined) ?? refuse("refusal.itemMissing", { uuid });
  return item.type === type ? item : refuse("refusal.wrongItem", { name: item.name });
}

/** Stops this branch until the question is answered. */
export function* ask(question: Question): Rule<Answer> {
  return (yield { kind: "ask", question }) as Answer;
}

/** Like `ask`, but gives null once the question is moot, as when what it offers has been spent on another card. */
export function* askUnless(moot: (stage: Stage) => boolean, question: Question): Rule<Answer | null> {
  return (yield { kind: "ask", question, moot }) as Answer | null;
}

/** Shows the GM who is affected, and gives the list as the GM has ticked it. */
export function* roster(candidates: string[]): Rule<string[]> {
  return (yield { kind: "roster", candidates }) as string[];
}

/** An id that is the same on every run of this card, so that a retry creates nothing twice. */
export function* newId(): Rule<string> {
  return (yield { kind: "id" }) as string;
}

/**
 * Changes an actor, once, as soon as that is allowed, and goes on meanwhile. `mutate` edits a copy of the actor as it
 * is at that moment; the difference is the receipt for undo. With no text, the card does not list the change.
 */
export function* change<S extends CommonSystem>(
  actor: string,
  text: Text | null,
  mutate: (draft: ActorData<S>, stage: Stage) => void,
  options: ChangeOptions = {},
): Rule {
  yield { kind: "change", actor, text, mutate, wait: false, ...options };
}

/** Like `change`, but stops this branch until the change is made, and gives what `mutate` returned (JSON). */
export function* commit<S extends CommonSystem, T>(
  actor: string,
  text: Text | null,
  mutate: (draft: ActorData<S>, stage: Stage) => T,
  options: ChangeOptions = {},
): Rule<T> {
  return (yield { kind: "change", actor, text, mutate, wait: true, ...options }) as T;
}

/** Runs a rule as far as it can go, and goes on even if it is waiting or was refused. */
export function* branch<T>(rule: Rule<T>, options: BranchOptions = {}): Rule<Progress<T>> {
  return (yield { kind: "branch", rule, ...options }) as Progress<T>;
}

/** Waits until branches that were started side by side have all finished. */
export function* join<T>(branches: Progress<T>[]): Rule<T[]> {
  const values = branches.flatMap((progress) => (progress.done ? [progress.value] : []));
  if (values.length < branches.length) yield { kind: "wait" };
  return values;
}

/** Runs a rule as a branch and waits for its result. */
export function* within<T>(rule: Rule<T>, options: BranchOptions): Rule<T> {
  const [value] = yield* join([yield* branch(rule, options)]);
  return value as T;
}
