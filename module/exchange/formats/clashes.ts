import { fold } from "../../rules/core/spelling.ts";
import { mapped, type Job } from "./job.ts";

export const CLASH_CHOICES = ["keepBoth", "skip", "replace"] as const;

interface Named {
  name: string;
  type?: string;
}

/** Documents by name. Each is given out once, in the order in which they were added. */
class Names<Existing extends Named> {
  readonly #byKey = new Map<string, Existing[]>();
  readonly #typed: boolean;

  constructor(typed: boolean) {
    this.#typed = typed;
  }

  add(document: Existing): void {
    const key = this.#keyOf(document);
    if (!this.#byKey.get(key)?.push(document)) this.#byKey.set(key, [document]);
  }

  take(newcomer: Named): Existing | undefined {
    return this.#byKey.get(this.#keyOf(newcomer))?.shift();
  }

  #keyOf({ name, type = "" }: Named): string {
    return `${this.#typed ? type : ""} ${fold(name)}`;
  }
}

/** Gives a function that finds the document that has a newcomer's name, and its subtype too if `typed`. */
export function matchByName<Existing extends Named>(
  existing: Existing[],
  typed: boolean,
): (newcomer: Named) => Existing | undefined {
  const names = new Names<Existing>(typed);
  for (const document of existing) names.add(document);
  return (newcomer) => names.take(newcomer);
}

/** For each newcomer, the document that already has its name. No document is given twice. */
export function* findClashes<Existing extends Named>(
  incoming: Named[],
  existing: Existing[],
): Job<(Existing | undefined)[]> {
  const names = new Names<Existing>(true);
  yield* mapped(existing, (document) => names.add(document));
  return yield* mapped(incoming, (newcomer) => names.take(newcomer));
}

/** Gives a function that numbers a name, as in "Spasm (2)", so that it is like none taken so far. */
export function* renamer(taken: Named[]): Job<(name: string) => string> {
  const used = new Set(yield* mapped(taken, ({ name }) => fold(name)));
  const reached = new Map<string, number>();
  return (name) => {
    let number = reached.get(name) ?? 2;
    while (used.has(fold(`${name} (${number})`))) number++;
    reached.set(name, number);
    used.add(fold(`${name} (${number})`));
    return `${name} (${number})`;
  };
}
