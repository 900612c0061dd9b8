interface Read {
  key: string;
  actor: string;
  /** Something that cannot be taken back has followed from it. */
  fixed: boolean;
  /** A change that has yet to land follows from it. */
  awaited: boolean;
  /** Only changes to its own actor follow from it. */
  aside: boolean;
}

/** What one branch has read of actors. It also depends on all that its parents had read. */
export interface ReadChain {
  reads: Read[];
  parent: ReadChain | undefined;
}

function* inChain(chain: ReadChain | undefined): Generator<Read> {
  for (; chain; chain = chain.parent) yield* chain.reads;
}

/**
 * Finds which of a card's reads are open, and so must be made again before anything lands. A read is open while a
 * change to its actor, or one that follows from it, has yet to land. A test, an answer or an applied change closes it.
 */
export class Reads {
  readonly #byActor = new Map<string, Read[]>();
  readonly #pending = new Set<string>();

  note(chain: ReadChain, made: Omit<Read, "fixed">): void {
    const read = { ...made, fixed: false };
    chain.reads.push(read);
    if (!this.#byActor.get(read.actor)?.push(read)) this.#byActor.set(read.actor, [read]);
  }

  /** With an actor, also closes what other branches have read of it so far. */
  close(chain: ReadChain, actor = ""): void {
    for (const read of [...inChain(chain), ...(this.#byActor.get(actor) ?? [])]) read.fixed = true;
  }

  keepOpen(chain: ReadChain, actor: string): void {
    this.#pending.add(actor);
    for (const read of inChain(chain)) read.awaited ||= !read.aside;
  }

  awaits(actor: string | undefined): boolean {
    return actor !== undefined && this.#pending.has(actor);
  }

  get open(): Set<string> {
    const all = [...this.#byActor.values()].flat();
    const open = all.filter(({ fixed, awaited, actor }) => !fixed && (awaited || this.#pending.has(actor)));
    return new Set(open.map(({ key }) => key));
  }
}
