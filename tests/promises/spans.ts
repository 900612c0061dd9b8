import { settle } from "./support.ts";

/** A step is in seconds, or in combat in turns. */
export async function pass(table, steps) {
  for (const step of steps) {
    const since = table.cards.length;
    await (table.clock.combats.length ? table.nextTurn(step) : table.wait(step));
    await settle(table, since);
  }
  return table.snapshot().sort((first, second) => first.uuid.localeCompare(second.uuid));
}

export function cut(span, points) {
  const marks = [...new Set([...points.map((point) => 1 + (point % span)), span])].sort((a, b) => a - b);
  return marks.map((mark, index) => mark - (marks[index - 1] ?? 0));
}
