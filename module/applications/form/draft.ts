import { same } from "../../rules/core/same.ts";
import { describeProblem, inspect, type Problem, type Vocabulary } from "../../rules/core/parse.ts";
import { refuse, Refusal } from "../../rules/core/refusal.ts";
import type { Field, Shape } from "../../rules/core/shape.ts";
import { blank, blankStep, fieldAt, followed, valueAt, withValue, type Values } from "./paths.ts";

export interface Store {
  shape: Shape;
  vocabulary: Vocabulary;
  read(): object;
  /** Given the top-level fields that changed. */
  write(changes: Values): unknown;
}

type Edit = [path: string, value: unknown];

/** The state of one form. Every sound edit is stored at once; an unsound one is held here, as typed, until mended. */
export class Draft {
  readonly store: Store;
  /** The paths of the steps that are unfolded. */
  open = new Set<string>();
  #typed = new Map<string, unknown>();
  /** The changes on their way to the store. A window can be drawn at any moment of their journey. */
  #writing: Values = {};
  #queue: Promise<unknown> = Promise.resolve();

  constructor(store: Store) {
    this.store = store;
  }

  get #stored(): Values {
    const source: Values = { ...this.store.read(), ...this.#writing };
    const given = Object.fromEntries(Object.keys(this.store.shape).map((name) => [name, source[name]]));
    return inspect(this.store.shape, given, this.store.vocabulary).data;
  }

  /** What the form shows: the stored data, under whatever has been typed over it. */
  get view(): { data: Values; problems: Problem[]; unsaved: string[] } {
    const data = overlay(this.#stored, [...this.#typed]);
    return { data, problems: this.#problems(data), unsaved: [...this.#typed.keys()] };
  }

  /** Resolves once every edit so far has been dealt with. */
  get idle(): Promise<unknown> {
    return this.#queue;
  }

  field(path: string, data = this.#stored): Field | undefined {
    return fieldAt(this.store.shape, data, path, this.store.vocabulary);
  }

  set(path: string, value: unknown): Promise<void> {
    return this.#enqueue(async () => {
      this.#typed.set(path, value);
      await this.#save(this.#stored);
    });
  }

  /** Adds an entry to a list or, with a verb, a step to a list of consequences. */
  add(list: string, verb = ""): Promise<void> {
    return this.#enqueue(async () => {
      const { vocabulary } = this.store;
      const found = this.field(list);
      if (found?.kind === "consequences" && !verb) refuse("ui.form.noVerb");
      const entries = valueAt(this.#stored, list) as unknown[];
      const entry = found?.kind === "list" ? blank(found.of, vocabulary) : blankStep(verb, vocabulary);
      const data = this.#withList(list, [...entries, entry]);
      this.open.add(`${list}.${entries.length}`);
      await this.#save(data);
    });
  }

  /** Moves an entry along its list, or with null removes it. */
  move(list: string, index: number, by: number | null): Promise<void> {
    return this.#enqueue(async () => {
      const entries = valueAt(this.#stored, list) as unknown[];
      if (!(index in entries)) return;
      const order = [...entries.keys()].toSpliced(index, 1);
      if (by !== null) order.splice(Math.max(0, index + by), 0, index);
      const data = this.#withList(
        list,
        order.map((old) => entries[old]),
      );
      this.open = new Set([...this.open].flatMap((path) => followed(path, list, order)));
      const held = [...this.#typed].flatMap(([path, value]) =>
        followed(path, list, order).map((to): Edit => [to, value]),
      );
      await this.#save(data, held);
    });
  }

  #withList(list: string, entries: unknown[]): Values {
    const data = withValue(this.#stored, list, entries);
    const problems = this.#problems(data);
    const problem = problems.at(-1);
    if (problem && problems.length > this.#problems(this.#stored).length) throw new Refusal(describeProblem(problem));
    return data;
  }

  /** Held values are tried together first: a renamed variable and the formulas that use it are only sound as a set. */
  async #save(base: Values, held: Edit[] = [...this.#typed]): Promise<void> {
    const faulty = this.#problems(overlay(base, held)).map(({ path }) => path);
    const accepted = new Set<string>();
    let data = base;
    for (const edits of [held.filter(([path]) => !faulty.includes(path)), ...held.map((edit) => [edit])]) {
      const candidate = overlay(data, edits);
      const known = this.#problems(data).map(({ path }) => path);
      const spoils = ({ path }: Problem): boolean => !known.includes(path) || edits.some(([edited]) => edited === path);
      if (this.#problems(candidate).some(spoils)) continue;
      data = candidate;
      for (const [path] of edits) accepted.add(path);
    }
    const stillHeld = held.filter(([path]) => !accepted.has(path));
    await this.#write(data, stillHeld);
  }

  async #write(data: Values, stillHeld: Edit[]): Promise<void> {
    const [stored, typed] = [this.#stored, this.#typed];
    const changes = Object.entries(data).filter(([name, value]) => !same(value, stored[name]));
    this.#typed = new Map(stillHeld);
    this.#writing = Object.fromEntries(changes);
    try {
      if (changes.length) await this.store.write(Object.fromEntries(changes));
    } catch (error) {
      this.#typed = typed;
      throw error;
    } finally {
      this.#writing = {};
    }
  }

  #problems(data: Values): Problem[] {
    return inspect(this.store.shape, data, this.store.vocabulary).problems;
  }

  /** Lists are stored whole, so each edit must start from what the last one stored. */
  #enqueue(edit: () => Promise<void>): Promise<void> {
    const done = this.#queue.then(edit);
    this.#queue = done.catch(() => undefined);
    return done;
  }
}

const overlay = (data: Values, edits: Edit[]): Values =>
  edits.reduce((result, [path, value]) => withValue(result, path, value), data);
