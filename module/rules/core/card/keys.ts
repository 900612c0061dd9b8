import { stableId } from "../ids.ts";

const KEY_LENGTH = 10;

/** The key of the nth request of one kind in a branch. */
export const keyOf = (path: string, kind: string, nth: number): string =>
  stableId(path, kind, String(nth)).slice(0, KEY_LENGTH);

export const lookKind = (name: string, about: string | null): string => `look ${name} ${about ?? ""}`;

/** Names the requests of one branch. Each kind is counted apart, so a rule that gains a request keeps its other keys. */
export class Keys {
  readonly path: string;
  readonly #positional: boolean;
  readonly #counts = new Map<string, number>();
  #position = 0;

  /** Cards of format 1 are `positional`: they counted all of a branch's requests together. */
  constructor(path: string, positional: boolean) {
    this.path = path;
    this.#positional = positional;
  }

  /** `formerKind` is what format 1 called the request, if it had it. */
  next(kind: string, formerKind?: string): string {
    if (this.#positional && formerKind !== undefined) {
      return stableId(this.path, String(this.#position++), formerKind).slice(0, KEY_LENGTH);
    }
    const nth = this.#counts.get(kind) ?? 0;
    this.#counts.set(kind, nth + 1);
    return keyOf(this.path, kind, nth);
  }
}
