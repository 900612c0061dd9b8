/* Watches the server's own documents. It shares no code with the system, and remembers what the system forgets. */
import { applyChanges } from "../../sandbox/common/changes.ts";

const LEDGER_LENGTH = 50;
const ROUND_SECONDS = 5;

const flat = (lines) => lines.flatMap((line) => [line, ...flat(line.lines ?? [])]);
const changesOn = (card) => flat(card?.system.lines ?? []).filter(({ kind }) => kind === "change");
const repeated = (list) => list.find((entry, index) => list.indexOf(entry) !== index);
const cardsIn = ({ ChatMessage }) => new Map(ChatMessage.filter(({ type }) => type === "card").map((m) => [m._id, m]));

/** Every actor by UUID, an unlinked token's included. */
function actorsIn({ Actor, Scene }) {
  const actors = new Map(Actor.map((actor) => [`Actor.${actor._id}`, actor]));
  for (const scene of Scene) {
    for (const { _id, name, actorId, actorLink, delta } of scene.tokens) {
      const base = actors.get(`Actor.${actorId}`);
      if (actorLink || !base) continue;
      const { ledger = [], effects = [], ...own } = delta?.system ?? {};
      const system = structuredClone(base.system);
      applyChanges(system, own);
      const icons = delta?.effects ?? [];
      const actor = { name, system: { ...system, ledger, effects }, effects: icons };
      actors.set(`Scene.${scene._id}.Token.${_id}.Actor.${actorId}`, actor);
    }
  }
  return actors;
}

/** Every number outside a list, by its path. */
function countersOf(node, path = "system", found = {}) {
  for (const [name, value] of Object.entries(node)) {
    if (typeof value === "number") found[`${path}.${name}`] = value;
    else if (value && typeof value === "object" && !Array.isArray(value)) countersOf(value, `${path}.${name}`, found);
  }
  return found;
}

export class Observer {
  problems = [];
  writes = 0;
  #accounts = new Map();

  /** After every write. */
  see(collections) {
    this.writes++;
    const actors = actorsIn(collections);
    const cards = cardsIn(collections);
    for (const uuid of this.#accounts.keys()) if (!actors.has(uuid)) this.#accounts.delete(uuid);
    for (const [uuid, { name, system }] of actors) {
      const fail = (problem) => this.problems.push(`${name}: ${problem}`);
      const counters = countersOf(system);
      if (!this.#accounts.has(uuid)) {
        this.#accounts.set(uuid, {
          counters,
          ledger: [],
          applied: new Map(),
          kept: new Set(),
          undoneEffects: new Set(),
        });
      }
      const account = this.#accounts.get(uuid);
      this.#audit(account, system.ledger ?? [], counters, cards, fail);
      const effects = (system.effects ?? []).map(({ id }) => id);
      if (repeated(effects)) fail(`holds the effect ${repeated(effects)} twice`);
      // An effect that only shows a counter comes and goes with it, under one id.
      const lasting = (system.effects ?? []).filter(({ origin }) => !(origin in system));
      if (lasting.some(({ id }) => account.undoneEffects.has(id))) fail("holds an effect of a card that was undone");
    }
  }

  /** Counters move by exactly the receipts that came and went, and no step comes twice without an undo between. */
  #audit(account, ledger, counters, cards, fail) {
    const expected = { ...account.counters };
    const book = (receipt, sign) => {
      for (const { path, delta, added } of receipt) {
        if (delta !== undefined && path.join(".") in expected) expected[path.join(".")] += sign * delta;
        if (added && path.join(".") === "system.effects") account.undoneEffects[sign < 0 ? "add" : "delete"](added);
      }
    };
    let [undoing, unreceipted] = [false, false];
    const underWay = ({ card }) => ["writing", "undoing"].includes(cards.get(card)?.system.state);
    const oldestFinished = account.ledger.find((entry) => !underWay(entry))?.card;
    for (const { card, receipt } of account.ledger) {
      if (ledger.some((entry) => entry.card === card)) continue;
      if (card === oldestFinished && ledger.length === LEDGER_LENGTH) continue;
      if (cards.has(card) && cards.get(card).system.state !== "undoing") fail(`lost the receipt of ${card}`);
      book(receipt, -1);
      account.applied.delete(card);
      undoing = true;
    }
    for (const { card, steps, receipt } of ledger) {
      const earlier = account.ledger.find((entry) => entry.card === card) ?? { steps: [], receipt: [] };
      if (steps.length === earlier.steps.length) continue;
      book(receipt.slice(earlier.receipt.length), 1);
      const applied = account.applied.get(card) ?? account.applied.set(card, new Set()).get(card);
      const kept = changesOn(cards.get(card)).flatMap((line) => (line.kept ? [line.key] : []));
      for (const step of steps.slice(earlier.steps.length)) {
        if (applied.has(step) || account.kept.has(card + step)) fail(`step ${step} of ${card} was applied twice`);
        applied.add(step);
        if (kept.includes(step)) account.kept.add(card + step);
        // What the passage of time does survives undo, so it has no receipt.
        unreceipted ||= kept.includes(step) || !cards.has(card);
      }
    }
    for (const [path, value] of Object.entries(counters)) {
      const limit = Math.max(counters[path.replace(/value$/, "max")], account.counters[path]);
      const stopped = undoing && (expected[path] < 0 ? value === 0 : expected[path] > limit && value === limit);
      if (!(path in expected) || value === expected[path] || stopped || unreceipted) continue;
      fail(`${path} went from ${account.counters[path]} to ${value}, but the receipts say ${expected[path]}`);
    }
    account.counters = counters;
    account.ledger = ledger.map(({ card, steps, receipt }) => ({ card, steps, receipt }));
  }

  /** What is wrong once a GM's client has caught up and no write fails. */
  atRest(collections) {
    const problems = [];
    const actors = actorsIn(collections);
    const now = Number(collections.Setting.find(({ key }) => key === "core.time").value);
    const holds = ({ actor, id }) => actors.get(actor)?.system.effects?.some((effect) => effect.id === id);
    for (const { name, system, effects: icons = [] } of actors.values()) {
      const fail = (problem) => problems.push(`${name}: ${problem}`);
      const { effects = [] } = system;
      for (const { origin, source, ends } of effects) {
        if (source && !holds(source)) fail(`${origin} outlives its source`);
        if (ends && ends.time + ROUND_SECONDS <= now) fail(`${origin} outlives its time`);
      }
      const wanted = [...new Set(effects.flatMap(({ area, statuses }) => (area ? [] : statuses)))].sort().join();
      const shown = icons
        .flatMap(({ statuses = [] }) => statuses)
        .sort()
        .join();
      if (wanted !== shown) fail(`has the statuses [${wanted}] but the icons [${shown}]`);
    }
    for (const { name, flags } of collections.Scene.flatMap(({ tokens }) => tokens)) {
      if (flags?.psykana?.summonedBy && !holds(flags.psykana.summonedBy)) problems.push(`${name} was not dismissed`);
    }
    if (collections.ChatMessage.some(({ type }) => type === "reply")) problems.push("A reply was left behind");
    for (const card of cardsIn(collections).values()) this.#checkCard(card, problems);
    return problems;
  }

  #checkCard(card, problems) {
    const { state, action, silent } = card.system;
    const fail = (problem) => problems.push(`The ${state} ${action} card ${card._id} ${problem}`);
    if (silent || ["new", "writing", "undoing"].includes(state)) fail("was never finished");
    for (const { key, actor, applied } of changesOn(card)) {
      const account = this.#accounts.get(actor);
      const truth = account?.applied.get(card._id)?.has(key) || account?.kept.has(card._id + key);
      if (account && applied !== truth) fail(`says that step ${key} is ${applied ? "" : "not "}applied`);
    }
    const changed = [...this.#accounts.values()].some(({ applied }) => applied.has(card._id));
    if (changed && state === "undone") fail("has left changes behind");
  }
}
