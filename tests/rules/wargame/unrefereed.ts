import { vet } from "../../../module/rules/core/action.ts";
import { newCard } from "../../../module/rules/core/card/card.ts";
import { Refusal } from "../../../module/rules/core/refusal.ts";

/**
 * Plays a tabletop with no GM online. Each player's client writes only to that player's actors, and only a card's
 * author can update it. A player is named by any actor of theirs.
 */
export function unrefereed(table) {
  table.refereed = false;
  const ownerOf = (uuid) => table.world.owner(uuid);
  const ownedLike = (uuid) => (other) => ownerOf(other) !== undefined && ownerOf(other) === ownerOf(uuid);
  const players = () => [...new Map(table.world.party().map((uuid) => [ownerOf(uuid), uuid])).values()];
  const sent = new Map();
  const clientOf = (uuid, card) => ({
    authorOwns: ownedLike(card.actor),
    writes: ownedLike(uuid),
    onlyAsShown: ownerOf(uuid) !== ownerOf(card.actor),
    replies: sent.get(card.id) ?? [],
  });

  /** Every client looks at the card, and its author's then reads their receipts. */
  async function circulate(card) {
    await table.advance(card, clientOf(card.actor, card));
    for (const uuid of players()) await table.advance(structuredClone(card), clientOf(uuid, card));
    return table.advance(card, clientOf(card.actor, card));
  }

  /** Each client plays what has fallen due for its own actors. */
  async function keepTime() {
    for (const uuid of players()) {
      const owns = ownedLike(uuid);
      await table.sweep({
        actors: [...table.actors.keys()].filter(owns),
        authority: { authorOwns: owns, writes: owns },
      });
    }
  }

  async function perform(actor, action, { item = "", targets = [], ...options } = {}) {
    const intent = { ruleset: table.ruleset.id, action, actor, item, targets, options };
    const rule = await vet(intent, table.ruleset, table.rules, table.view);
    if (rule) throw new Refusal(rule);
    const card = { ...newCard(`card${table.cards.length}`, intent), unattended: true };
    table.cards.push(card);
    await circulate(card);
    await keepTime();
    return card;
  }

  function reply(card, actor, answer, key) {
    sent.set(card.id, [...(sent.get(card.id) ?? []), { key, answer, speaksFor: ownedLike(actor) }]);
    return circulate(card);
  }

  function answer(card, actor, choice, more = {}) {
    const { key } = table.lines(card, "question").find(({ question }) => question.actor === actor);
    return reply(card, actor, { choice, amounts: {}, faces: [], ...more }, key);
  }

  async function accept(card, uuid) {
    const consent = [...table.actors.keys()].filter(ownedLike(uuid));
    await table.advance(structuredClone(card), { ...clientOf(uuid, card), consent });
    return circulate(card);
  }

  /** A GM's client comes online, and looks at every card that is still open. */
  async function gmJoins() {
    table.refereed = true;
    for (const card of table.cards.filter(({ state }) => state === "waiting")) {
      await table.advance(card, { authorOwns: ownedLike(card.actor), replies: sent.get(card.id) ?? [] });
    }
    await table.sweep();
  }

  const manifest = (actor, item, targets = []) => perform(actor, "manifest", { item, targets });
  return { perform, manifest, answer, accept, keepTime, gmJoins };
}
