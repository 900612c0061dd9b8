/* What the player who owns the actor `outsider` can see. */
import { expect } from "vitest";
import { WorldView } from "../../module/rules/core/world-view.ts";
import { walk } from "../../module/rules/core/card/lines.ts";
import { visibleTo } from "../../module/rules/core/card/visible.ts";

const GM = { gm: true, owns: () => true, knows: () => false };

export function chatOf(table) {
  return table.cards.map((card) => table.seenBy("outsider", card)).filter(({ blank }) => !blank);
}

export function sheetOf(table, uuid) {
  const view = new WorldView(table.world, table.reader("outsider"));
  return table.rules.sheet(view.actor(uuid), view, {});
}

export function expectQuestionsSeen(table) {
  for (const card of table.cards) {
    const waiting = [...table.lines(card, "question"), ...table.lines(card, "change").filter(({ text }) => text)];
    for (const { key, question, actor = question.actor } of waiting.filter(({ applied }) => !applied)) {
      // A roll mode can keep even the GM from reading the whole of a card.
      const seen = table.actors.get(actor)?.player ? table.seenBy(actor, card) : visibleTo(GM, card, "own");
      expect([...walk(seen.lines)].map((line) => line.key)).toContain(key);
    }
  }
}
