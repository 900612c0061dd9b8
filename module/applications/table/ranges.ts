/** Edits to a table's ranges, given in order, that open no gap and no overlap where there was none. */

export type Range = [from: number, to: number];

const isWide = ([from, to]: Range): boolean => to > from;

const shifted = ([from, to]: Range, by: number): Range => [from + by, to + by];

/** The ranges with a new one at `index`. It takes any numbers that are free there, or else one from the nearest row that can spare it. */
export function withRow(ranges: Range[], index: number, [lowest, highest]: Range): Range[] {
  const [above, below] = [ranges.slice(0, index), ranges.slice(index)];
  const from = (above.at(-1)?.[1] ?? lowest - 1) + 1;
  const to = (below[0]?.[0] ?? highest + 1) - 1;
  if (from <= to) return [...above, [from, to], ...below];
  const [upper, lower] = [above.findLastIndex(isWide), below.findIndex(isWide)];
  if (upper >= 0 && (lower < 0 || index - 1 - upper <= lower)) {
    const moved = above.map((range, at): Range =>
      at === upper ? [range[0], range[1] - 1] : shifted(range, at > upper ? -1 : 0),
    );
    return [...moved, [from - 1, from - 1], ...below];
  }
  const moved = below.map((range, at): Range =>
    at === lower ? [range[0] + 1, range[1]] : shifted(range, lower < 0 || at < lower ? 1 : 0),
  );
  return [...above, [from, from], ...moved];
}

const touch = (first: Range | undefined, second: Range | undefined): boolean =>
  first !== undefined && first[1] + 1 === second?.[0];

/** The ranges without one. A neighbour takes its numbers. */
export function withoutRow(ranges: Range[], index: number): Range[] {
  const [above, gone, below] = [ranges[index - 1], ranges[index], ranges[index + 1]];
  if (above && gone && touch(above, gone)) return ranges.toSpliced(index - 1, 2, [above[0], gone[1]]);
  if (gone && below && touch(gone, below)) return ranges.toSpliced(index, 2, [gone[0], below[1]]);
  return ranges.toSpliced(index, 1);
}

/** The ranges with one changed. A neighbour that touched it follows, unless that would leave it no numbers. */
export function withRange(ranges: Range[], index: number, [from, to]: Range): Range[] {
  return ranges.map((range, at): Range => {
    if (at === index) return [from, to];
    if (at === index - 1 && touch(range, ranges[index]) && range[0] < from) return [range[0], from - 1];
    return at === index + 1 && touch(ranges[index], range) && range[1] > to ? [to + 1, range[1]] : range;
  });
}
