/* One actor's history. Receipts say only which lines a write claims to apply; the amounts come from the card. */
import { amountsShown, differences, missingFrom, movements, setOutright } from "./shown.ts";

const RECEIPTS = 50;

function inheritedBy({ system, own }) {
  const written = JSON.parse(own);
  const isCounter = (value) => typeof value === "number" || typeof value?.value === "number";
  return Object.fromEntries(Object.entries(system).filter(([name, value]) => isCounter(value) && !(name in written)));
}

export class Account {
  actor;
  /** How often time has kept its books on this actor without a card. */
  cardless = 0;
  /** By card: the lines that have landed, and the effects that came and went with them. */
  #cards = new Map();
  /** The permanent lines that have ever landed. */
  #permanent = new Set();
  /** The counters that an undo has found at a limit. What did not fit is made up for by later undos. */
  #strained = new Set();
  #undoneEffects = new Set();

  constructor(actor) {
    this.actor = actor;
  }

  holds(card, key) {
    return Boolean(this.#cards.get(card)?.lines.some((line) => line.key === key)) || this.#permanent.has(card + key);
  }

  hasPartOf(card) {
    return Boolean(this.#cards.get(card)?.lines.some(({ permanent }) => !permanent));
  }

  /** Gives what is wrong with the write that made the actor so. */
  see(after, cards) {
    const earlier = this.actor;
    this.actor = after;
    // A token follows its base actor in whatever it has not written itself, and one batch can write them both.
    if (after.own === earlier.own) return [];
    const before = { ...earlier, system: { ...earlier.system, ...inheritedBy(after) } };
    const stepsOf = ({ receipts }, id) => receipts.find((receipt) => receipt.id === id)?.steps ?? [];
    const beyond = (actor, other) =>
      actor.receipts
        .map(({ id, steps }) => ({ id, keys: steps.filter((key) => !stepsOf(other, id).includes(key)) }))
        .filter(({ keys }) => keys.length);
    const [[landed], dropped] = [beyond(after, before), beyond(before, after)];
    const found = [];
    const ids = after.system.effects.map(({ id }) => id);
    if (new Set(ids).size < ids.length) found.push("holds an effect twice");
    if (landed) {
      if (dropped.length && before.receipts.length < RECEIPTS) found.push(`lost the receipt of ${dropped[0].id}`);
      found.push(...this.#land(landed, cards.get(landed.id), before, after));
    } else if (dropped.length) found.push(...this.#undo(dropped[0].id, cards.get(dropped[0].id), before, after));
    else found.push(...this.#unclaimed(cards, before, after));
    const lasting = after.system.effects.filter(({ origin }) => !(origin in after.system));
    if (lasting.some(({ id }) => this.#undoneEffects.has(id))) found.push("holds an effect of a card that was undone");
    return found;
  }

  /** What is left of an undone card goes when its cause is undone. Nothing else may change an actor without a line. */
  #unclaimed(cards, before, after) {
    const gone = before.receipts.find(({ id }) => !after.receipts.some((receipt) => receipt.id === id));
    if (gone && after.receipts.length < before.receipts.length)
      return this.#undo(gone.id, cards.get(gone.id), before, after);
    this.cardless++;
    return differences([], before, after).map((problem) => `with no card, ${problem}`);
  }

  #land({ id, keys }, card, before, after) {
    const found = [];
    const entry = this.#cards.get(id) ?? { lines: [], gained: [], unknown: false };
    this.#cards.set(id, entry);
    const lines = card?.changes.filter(({ key, actor }) => actor === after.uuid && keys.includes(key)) ?? [];
    for (const key of keys) if (this.holds(id, key)) found.push(`step ${key} of ${id} was applied twice`);
    for (const { key, permanent } of lines) if (permanent) this.#permanent.add(id + key);
    entry.lines.push(...lines);
    const gained = missingFrom(before, after).map((effect) => effect.id);
    entry.gained.push(...gained);
    for (const effect of gained) this.#undoneEffects.delete(effect);
    // Its card was deleted while the write was on its way.
    entry.unknown ||= card === null;
    if (card === null) return found;
    if (card && lines.length < keys.length) found.push(`took a step that is not on ${id}`);
    found.push(...(card?.surprises(lines) ?? []), ...differences(lines, before, after));
    return found.map((problem) => `${card?.action ?? "unposted"} card ${id}: ${problem}`);
  }

  #undo(id, card, before, after) {
    const found = [];
    const { lines = [], gained = [], unknown = true } = this.#cards.get(id) ?? {};
    const wholly = !after.receipts.some((receipt) => receipt.id === id);
    const taken = lines.filter(({ permanent }) => wholly || !permanent);
    const left = lines.filter((line) => !taken.includes(line));
    this.#cards.set(id, { lines: left, gained: [], unknown });
    for (const effect of missingFrom(before, after)) this.#undoneEffects.delete(effect.id);
    if (!lines.some(({ permanent }) => permanent)) for (const effect of gained) this.#undoneEffects.add(effect);
    if (unknown) return found;

    const [shown, outright] = [amountsShown(taken), setOutright(taken)];
    for (const [name, moved] of Object.entries(movements(before, after))) {
      const wanted = 0 - (shown[name] ?? 0);
      if (moved === wanted || outright.includes(name)) continue;
      const [group, part] = name.split(".");
      const { value = after.system[group], max, period } = part ? after.system[group] : {};
      const atLimit = wanted < moved ? value === 0 : value >= max || after.system.critical === 0;
      if (atLimit) this.#strained.add(name);
      // What was spent of one turn's allowance is not given back in another.
      if (!this.#strained.has(name) && !(period !== undefined && moved === 0))
        found.push(`${name} moved by ${moved}, and should have by ${wanted}`);
    }
    return found.map((problem) => `undoing the ${card?.action ?? "deleted"} card ${id}: ${problem}`);
  }
}
