/* Watches the server's own documents. It shares no code with the system, and remembers what the system forgets. */
import { Account } from "./account.ts";
import { Reader, settingIn } from "./stored.ts";

const ROUND_SECONDS = 5;
const GAMEMASTER = 4;
const UNFINISHED = ["new", "writing", "undoing"];

/**
 * A run that follows an answer or a tick goes further than the card had shown. Any other may land only what the card
 * showed when it last stood still.
 */
function surprises(lines, card, shown) {
  // A refused card shows no result. A GM who overrides the refusal plays it afresh, as by a click on the sheet.
  if (!shown || shown.state === "refused") return [];
  // So does trying again a card that a problem stopped before it had shown anything.
  if (shown.problems.length && !shown.changes.length) return [];
  if (shown.answers !== card.answers || shown.ticks !== card.ticks) return [];
  // So does the card of a round, when another turn brings more.
  if (card.events > shown.events) return [];
  // So does one that no longer waits for a reaction.
  if (shown.questions.some(({ key }) => !card.questions.some((question) => question.key === key))) return [];
  const pending = shown.changes
    .filter(({ applied }) => !applied)
    .map(({ actor, text }) => JSON.stringify([actor, text]));
  return lines.flatMap(({ actor, text }) => {
    const index = pending.indexOf(JSON.stringify([actor, text]));
    if (index >= 0) pending.splice(index, 1);
    return index >= 0 || text === null ? [] : `it applied ${JSON.stringify(text)}, which it had not shown`;
  });
}

export class Observer {
  problems = [];
  writes = 0;
  actors = new Map();
  cards = new Map();
  /** Every version of each card, for a failure's report. */
  history = {};
  #reader = new Reader();
  #accounts = new Map();
  /** Each card as it last stood still, for anyone to read. */
  #shown = new Map();
  #collections;

  /** For a new cast, whose actors may have the ids of the last. */
  forget() {
    for (const memory of [this.#accounts, this.#shown]) memory.clear();
    this.history = {};
    this.#reader.forget();
    this.see(this.#collections);
  }

  /** After every write. */
  see(collections, writes) {
    this.writes++;
    this.#reader.note(writes);
    this.#collections = collections;
    const earlier = this.actors;
    this.actors = this.#reader.actors(collections);
    this.cards = this.#reader.cards(collections);
    for (const card of this.cards.values()) {
      const versions = (this.history[card.id] ??= []);
      if (versions.at(-1) !== card) versions.push(card);
      if (!UNFINISHED.includes(card.state)) this.#shown.set(card.id, card);
      else if (!this.#shown.has(card.id)) this.#shown.set(card.id, undefined);
    }
    const cards = { get: (id) => this.#cardToCompare(id) };
    for (const [uuid, actor] of this.actors) {
      if (!this.#accounts.has(uuid)) this.#accounts.set(uuid, new Account(actor));
      const account = this.#accounts.get(uuid);
      // A token that is unlinked again has its old records, over a base actor that has moved on.
      if (!earlier.has(uuid)) account.actor = actor;
      if (account.actor === actor) continue;
      this.problems.push(...account.see(actor, cards).map((problem) => `${actor.name}: ${problem}`));
      const writer = collections.User.find(({ _id }) => _id === actor.writer);
      if (writer && writer.role !== GAMEMASTER && !actor.owners.includes(writer._id))
        this.problems.push(`${actor.name} was written by ${writer.name}, who does not own it`);
    }
  }

  /** Null for a card that has been deleted, and undefined for one that was never posted. */
  #cardToCompare(id) {
    const card = this.cards.get(id);
    if (!card) return this.#shown.has(id) ? null : undefined;
    return { ...card, surprises: (lines) => surprises(lines, card, this.#shown.get(id)) };
  }

  /** Whether a line of a card has landed, as far as this observer has seen. */
  hasLanded({ id }, { actor, key }) {
    return this.#accounts.get(actor)?.holds(id, key) ?? false;
  }

  cardlessWrites() {
    return Object.fromEntries([...this.#accounts].map(([uuid, { cardless }]) => [uuid, cardless]));
  }

  /** What is wrong once everyone who is `online` has caught up and no write fails. */
  atRest(online) {
    const problems = [];
    const collections = this.#collections;
    const refereed = collections.User.some(({ _id, role }) => role === GAMEMASTER && online.includes(_id));
    const isAttended = ({ owners }) => refereed || owners.some((owner) => online.includes(owner));
    for (const actor of [...this.actors.values()].filter(isAttended))
      problems.push(...this.#checkActor(actor).map((problem) => `${actor.name}: ${problem}`));
    for (const card of this.cards.values()) {
      if (!refereed && (card.blind || !online.includes(card.author))) continue;
      const found = this.#checkCard(card);
      problems.push(...found.map((problem) => `The ${card.state} ${card.action} card ${card.id} ${problem}`));
    }
    // Only a GM can delete a token, or another's message.
    if (!refereed) return problems;
    for (const { _id, name, flags } of collections.Scene.flatMap(({ tokens }) => tokens)) {
      const summons = flags?.psykana?.summonedBy;
      if (summons?.token.endsWith(_id) && !this.#holds(summons)) problems.push(`${name} was not dismissed`);
    }
    if (collections.ChatMessage.some(({ type }) => type === "reply")) problems.push("A reply was left behind");
    return problems;
  }

  /** An effect whose holder has been cut and pasted is looked for by its id. */
  #holds({ actor, id }) {
    const holders = this.actors.has(actor) ? [this.actors.get(actor)] : [...this.actors.values()];
    return holders.some(({ system }) => system.effects.some((effect) => effect.id === id));
  }

  #checkActor({ system: { effects }, icons }) {
    const found = [];
    const now = settingIn(this.#collections, "core.time") + settingIn(this.#collections, "psykana.clockOffset");
    const asking = ({ action, state }) => action === "lethal" && state === "waiting";
    // Time stands still for an effect while the GM is asked whether it may kill.
    const held = [...this.cards.values()].some(asking);
    for (const { origin, source, ends } of effects) {
      if (source && !this.#holds(source)) found.push(`${origin} outlives its source`);
      if (ends && ends.time + ROUND_SECONDS <= now && !held) found.push(`${origin} outlives its time`);
    }
    const wanted = [...new Set(effects.flatMap(({ area, statuses = [] }) => (area ? [] : statuses)))].sort().join();
    const shown = icons.toSorted().join();
    if (wanted !== shown) found.push(`has the statuses [${wanted}] but the icons [${shown}]`);
    return found;
  }

  #checkCard(card) {
    const found = [];
    if (card.silent || UNFINISHED.includes(card.state)) found.push("was never finished");
    for (const line of card.changes.filter(({ actor }) => this.actors.has(actor))) {
      const takenWithCause = line.permanent && card.closed;
      if (line.applied !== this.hasLanded(card, line) && !takenWithCause)
        found.push(`says that step ${line.key} is ${line.applied ? "" : "not "}applied`);
    }
    const changed = [...this.actors.keys()].some((uuid) => this.#accounts.get(uuid).hasPartOf(card.id));
    if (changed && card.state === "undone") found.push("has left changes behind");
    return found;
  }
}
