import type { Actor, ActorData, CommonItemSystem, CommonSystem, Item } from "./actor.ts";
import type { Answer, Heading, Line, Question } from "./card/lines.ts";
import type { Instant } from "./clock.ts";
import { LIMITS } from "./limits.ts";
import { refuse, Refusal } from "./refusal.ts";
import type { WorldView } from "./world-view.ts";
import type { Table } from "./tables.ts";
import type { Text } from "./text.ts";

/**
 * A rule asks for what it needs and is answered by a driver: `card/runner.ts` at the table, `odds.ts` for the chances.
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
  moot?: (view: WorldView) => boolean;
}

export interface ChangeOptions {
  /** Stored cards find a change by the key of its text. One whose text has become a function gives that key here. */
  textKey?: string;
  /** Needs no consent while this holds, because it only clears away something that has already ended. */
  tidying?: (view: WorldView) => boolean;
  /** Survives undo. For the passage of time, which would otherwise happen again at once. */
  permanent?: boolean;
  /** It is the price of the attempt, so it lands at once even when the roll is blind. */
  cost?: boolean;
  /** The effects that it begins are for all to see, even if the card is a secret. */
  overt?: boolean;
}

/** What the card says of a change. A function is given the actor's data before and after, to say what really moved. */
export type ChangeText<S = CommonSystem> =
  Text | null | ((before: S, after: S, items: Record<"before" | "after", Item[]>) => Text | null);

export interface ChangeRequest extends ChangeOptions {
  kind: "change";
  actor: string;
  text: ChangeText;
  mutate(draft: ActorData, view: WorldView): unknown;
  wait: boolean;
}

export interface BranchOptions {
  /** Sets the branch apart on the card. */
  heading?: Heading;
  /** What kind of branch it is. Each kind is counted apart, so a new sibling of another kind changes none of its keys. */
  name?: string;
  /** It plays an event of the schedule, and so has the same dice and ids on any card. */
  event?: string;
  /** It runs with the clock at this instant. */
  at?: Instant;
  /** Tells it from its siblings. Needed when they can come and go, as the actors in an area can. */
  key?: string;
  /** Its key tells it from every branch of the card, so it keeps its dice whichever step starts it. */
  cardWide?: boolean;
  /** Changes to this actor need no consent, because its owner chose to take part. */
  consentOf?: string;
  /** Whether that owner made the choice in advance, on the actor's sheet. */
  standing?: (view: WorldView) => boolean;
  /** It is only previewed while a change to this actor has yet to land. */
  follows?: string | undefined;
  /** Every change waits for the GM's click, even with automatic application on. */
  manual?: boolean;
  /** A change that cannot be made at once is left out, because the actor's trigger would make it anyway. */
  optional?: boolean;
  /** It is not done while any branch within it has an open question for one of these. Null stands for the GM. */
  awaits?: (string | null)[];
  /** It does not start until every earlier branch of the card with this name has finished. */
  queue?: string;
  /** For skipped time: dice come from this seed and are not shown, and questions take their fallback. */
  seed?: number;
}

/** A `tentative` result follows from a change that has not landed. */
export type Progress<T> = { done: true; value: T; tentative: boolean } | { done: false };

export type Request =
  | DiceRequest
  | ChangeRequest
  | { kind: "show"; line: Line }
  | {
      kind: "look";
      name: string;
      about: string | null;
      aside?: boolean;
      look: (view: WorldView, facts: Record<string, unknown>) => unknown;
      revisable?: boolean;
    }
  | { kind: "source"; name: string; load: (view: WorldView) => unknown; title?: ((source: never) => Text) | undefined }
  | { kind: "table"; reference: string }
  | AskRequest
  | { kind: "roster"; candidates: string[] }
  | { kind: "id" }
  | { kind: "withdraw"; text: Text }
  | { kind: "join"; branches: Progress<unknown>[] }
  | ({ kind: "branch"; rule: Rule<unknown> } & BranchOptions);

export type RequestOf<K extends Request["kind"]> = Extract<Request, { kind: K }>;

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
  yield* show({ kind: "fact", facts: outcome });
}

/** Adds one entry to a list in the card's outcome. */
export function* reportEach(list: string, entry: unknown): Rule {
  yield* show({ kind: "fact", facts: { [list]: entry }, append: true });
}

/** What has been reported under this name so far. It is how a step tells the action that it is part of. */
export function* reported(name: string): Rule<unknown> {
  return yield { kind: "look", name, about: null, look: (_, facts) => facts[name] };
}

/** Looks at the world once and for all. The card stores what is returned under the name, so return little JSON. */
export function* look<T>(name: string, at: (view: WorldView) => T): Rule<T> {
  return (yield { kind: "look", name, about: null, look: at }) as T;
}

/** Like `look`, but it looks again on each run for as long as no later change of the card stands applied. */
export function* lookUntilLanded<T>(name: string, at: (view: WorldView) => T): Rule<T> {
  return (yield { kind: "look", name, about: null, look: at, revisable: true }) as T;
}

/**
 * Like `look`, for one actor. It is read again for as long as a change that follows from it has yet to land. From a
 * read that is `aside`, only changes to that actor follow, and not the rest of the rule.
 */
export function* read<S extends CommonSystem, T>(
  name: string,
  uuid: string,
  at: (actor: Actor<S>, view: WorldView) => T,
  { aside = false } = {},
): Rule<T> {
  return (yield { kind: "look", name, about: uuid, aside, look: (view) => at(view.actor<S>(uuid), view) }) as T;
}

/** Keeps a copy of content on the card, so that no edit or deletion changes it. With a `title`, edits are remarked on. */
export function* pin<T>(name: string, load: (view: WorldView) => T | Promise<T>, title?: (source: T) => Text): Rule<T> {
  return (yield { kind: "source", name, load, title }) as T;
}

/** The table in use for one of the ruleset's roles, or with this UUID. Once deleted it has only the rows that were drawn. */
export function* table(reference: string): Rule<Table> {
  const found = (yield { kind: "table", reference }) as Table | Refusal;
  const pinned = yield* pin(`table ${reference}`, () => {
    if (found instanceof Refusal) throw found;
    return { ...found, rows: [] };
  });
  return { ...pinned, rows: found instanceof Refusal ? [] : found.rows };
}

/** An item in a compendium or the world, which must be of this subtype. Give a copy a `newId` to put it on an actor. */
export const loadItem = <S = CommonItemSystem>(uuid: string, type: string): Rule<Item<S>> =>
  pin(`item ${uuid}`, async ({ world }) => {
    const item = (await world.item(uuid)) ?? refuse("refusal.itemMissing", { uuid });
    return item.type === type ? (item as Item<S>) : refuse("refusal.wrongItem", { name: item.name });
  });

/** Stops this branch until the question is answered. */
export function* ask(question: Question): Rule<Answer> {
  return (yield { kind: "ask", question }) as Answer;
}

/** Like `ask`, but gives null once the question is moot, as when what it offers has been spent on another card. */
export function* askUnless(moot: (view: WorldView) => boolean, question: Question): Rule<Answer | null> {
  return (yield { kind: "ask", question, moot }) as Answer | null;
}

/** Closes the questions that have become moot since they were asked in this run, and says this in their place. */
export function* withdrawMoot(text: Text): Rule {
  yield { kind: "withdraw", text };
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
 * Shows a change to an actor, and lands it once, as soon as it has consent. `mutate` edits a copy of the actor as it
 * is at that moment; the difference is the receipt for undo. With no text, the card does not list the change.
 */
export function* change<S extends CommonSystem>(
  actor: string,
  text: ChangeText<S>,
  mutate: (draft: ActorData<S>, view: WorldView) => void,
  options: ChangeOptions = {},
): Rule {
  yield { kind: "change", actor, text: text as ChangeText, mutate, wait: false, ...options };
}

/** Like `change`, and gives what `mutate` returned (JSON). Until it lands, the rest of the branch is only previewed. */
export function* commit<S extends CommonSystem, T>(
  actor: string,
  text: ChangeText<S>,
  mutate: (draft: ActorData<S>, view: WorldView) => T,
  options: ChangeOptions = {},
): Rule<T> {
  return (yield { kind: "change", actor, text: text as ChangeText, mutate, wait: true, ...options }) as T;
}

/** Runs a rule as far as it can go, and goes on even if it is waiting or was refused. */
export function* branch<T>(rule: Rule<T>, options: BranchOptions = {}): Rule<Progress<T>> {
  return (yield { kind: "branch", rule, ...options }) as Progress<T>;
}

/** Waits until branches that were started side by side have all finished. */
export function* join<T>(branches: Progress<T>[]): Rule<T[]> {
  const values = branches.flatMap((progress) => (progress.done ? [progress.value] : []));
  yield { kind: "join", branches };
  return values;
}

/** Runs a rule as a branch and waits for its result. */
export function* within<T>(rule: Rule<T>, options: BranchOptions): Rule<T> {
  const [value] = yield* join([yield* branch(rule, options)]);
  return value as T;
}
