/** A Map that iterates over its values, as Foundry's does. */
export class Collection<T> {
  readonly #entries: Map<string, T>;

  constructor(entries?: Iterable<readonly [string, T]>) {
    this.#entries = new Map(entries);
  }

  [Symbol.iterator](): MapIterator<T> {
    return this.#entries.values();
  }

  get size(): number {
    return this.#entries.size;
  }

  get contents(): T[] {
    return [...this];
  }

  get(id: string | null | undefined, { strict = false } = {}): T | undefined {
    const entry = this.#entries.get(id ?? "");
    if (strict && entry === undefined) throw new Error(`The key ${id} does not exist in the ${this.constructor.name}`);
    return entry;
  }

  getName(name: string): T | undefined {
    return this.find((entry) => (entry as { name?: string }).name === name);
  }

  has(id: string): boolean {
    return this.#entries.has(id);
  }

  set(id: string, entry: T): this {
    this.#entries.set(id, entry);
    return this;
  }

  delete(id: string): boolean {
    return this.#entries.delete(id);
  }

  clear(): void {
    this.#entries.clear();
  }

  keys(): MapIterator<string> {
    return this.#entries.keys();
  }

  values(): MapIterator<T> {
    return this.#entries.values();
  }

  entries(): MapIterator<[string, T]> {
    return this.#entries.entries();
  }

  find(test: (entry: T, index: number) => unknown): T | undefined {
    return this.values().find(test);
  }

  filter(test: (entry: T, index: number) => unknown): T[] {
    return this.contents.filter(test);
  }

  some(test: (entry: T, index: number) => unknown): boolean {
    return this.values().some(test);
  }

  map<U>(convert: (entry: T, index: number) => U): U[] {
    return this.contents.map(convert);
  }

  reduce<U>(fold: (sum: U, entry: T, index: number) => U, initial: U): U {
    return this.contents.reduce(fold, initial);
  }

  forEach(visit: (entry: T) => void): void {
    for (const entry of this) visit(entry);
  }

  toJSON(): T[] {
    return this.contents;
  }
}
