/** A priority queue, which gives its least item first. */
export class Heap<T> {
  readonly #items: T[] = [];
  readonly #compare: (first: T, second: T) => number;

  constructor(compare: (first: T, second: T) => number) {
    this.#compare = compare;
  }

  get least(): T | undefined {
    return this.#items[0];
  }

  add(item: T): void {
    let index = this.#items.push(item) - 1;
    while (index > 0 && this.#raise(index)) index = (index - 1) >> 1;
  }

  removeLeast(): void {
    const items = this.#items;
    const last = items.pop();
    if (last === undefined || !items.length) return;
    items[0] = last;
    for (let child = 1; child < items.length; child = 2 * child + 1) {
      if (child + 1 < items.length && this.#precedes(child + 1, child)) child++;
      if (!this.#raise(child)) return;
    }
  }

  #precedes(first: number, second: number): boolean {
    return this.#compare(this.#items[first] as T, this.#items[second] as T) < 0;
  }

  /** Swaps an item with its parent if they are out of order, and gives whether they were. */
  #raise(index: number): boolean {
    const [items, parent] = [this.#items, (index - 1) >> 1];
    if (!this.#precedes(index, parent)) return false;
    [items[parent], items[index]] = [items[index] as T, items[parent] as T];
    return true;
  }
}
