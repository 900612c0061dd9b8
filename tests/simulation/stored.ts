/* Reads the server's own documents, with none of the system's code. */
import { syntheticSource } from "../../sandbox/common/delta.ts";
import { OUTSIDE } from "./users.ts";

const OWNER = 3;

/** A token that has written records of its own reads only those. A copy has its original's effects, and no receipts. */
function readActor(uuid, source, written, more) {
  const { records: _records, holder: _holder, ledger: _ledger, format: _format, ...fields } = source.system;
  const { records = {}, holder = "" } = written;
  const entries = Object.values(records)
    .map((json) => JSON.parse(holder === uuid ? json : json.replaceAll(`"${holder}"`, `"${uuid}"`)))
    .sort((first, second) => first[2] - second[2]);
  const lists = { effects: [], receipts: [] };
  for (const [, list, , record] of entries) (lists[list] ??= []).push(record);
  const { receipts, ...others } = lists;
  return {
    uuid,
    name: source.name,
    system: { ...structuredClone(fields), ...others },
    receipts: holder === uuid ? receipts : [],
    items: structuredClone(source.items.map(({ _id, name, system }) => ({ _id, name, system }))),
    icons: (source.effects ?? []).flatMap(({ name, statuses = [] }) => (name === OUTSIDE ? [] : statuses)),
    owners: Object.keys(source.ownership ?? {}).filter((user) => source.ownership[user] === OWNER),
    ...more,
  };
}

/** Keeps what was read of each document for as long as it is unchanged, because most writes change only one. */
export class Reader {
  #known = new Map();

  /** The ids of the documents that the last writes reached, and of their parents. Undefined stands for all. */
  #touched;

  note(writes) {
    const idsIn = ({ parentUuid, data }) => [...(parentUuid?.split(".") ?? []), ...data.map(({ _id }) => _id)];
    this.#touched = writes && new Set(writes.flatMap(idsIn));
  }

  #once(key, ids, sources, read) {
    const known = this.#known.get(key);
    if (known && this.#touched && !ids.some((id) => this.#touched.has(id))) return known.value;
    const json = JSON.stringify(sources);
    if (known?.json !== json) this.#known.set(key, { json, value: read() });
    return this.#known.get(key).value;
  }

  /** Every actor by UUID, an unlinked token's included. `own` changes only when the actor itself is written. */
  actors({ Actor, Scene }) {
    const actors = new Map();
    for (const base of Actor) {
      const uuid = `Actor.${base._id}`;
      const more = () => ({ own: JSON.stringify(base.system), writer: base._stats?.lastModifiedBy });
      const actor = this.#once(uuid, [base._id], base, () => readActor(uuid, base, base.system, more()));
      actors.set(uuid, actor);
    }
    for (const [scene, token] of Scene.flatMap(({ _id, tokens }) => tokens.map((each) => [_id, each]))) {
      const base = Actor.find(({ _id }) => _id === token.actorId);
      if (token.actorLink || !base) continue;
      const uuid = `Scene.${scene}.Token.${token._id}.Actor.${base._id}`;
      const written = token.delta?.system?.holder ? token.delta.system : base.system;
      const more = () => ({ name: `${token.name}'s token`, own: JSON.stringify(token.delta?.system ?? {}) });
      const read = () => readActor(uuid, syntheticSource(base, token), written, more());
      actors.set(uuid, this.#once(uuid, [token._id, base._id], [token.delta, base], read));
    }
    return actors;
  }

  cards({ ChatMessage }) {
    const cards = ChatMessage.filter(({ type }) => type === "card");
    return new Map(cards.map((card) => [card._id, this.#once(card._id, [card._id], card, () => readCard(card))]));
  }

  forget() {
    this.#known.clear();
  }
}

/** A card's lines, without their sections. */
function readCard({ _id: id, author, blind, system }) {
  const { parts, state, action, silent, cause } = system;
  const withLabels = (_name, value) => (value?.$ ? { key: `label.${value.$}`, fallback: value.$ } : value);
  const part = (key) => JSON.parse(parts[key] ?? "null", withLabels);
  const linesOf = (name) => part(`l${name}`).flatMap((line) => (typeof line === "string" ? linesOf(line) : line));
  const lines = linesOf("").map((line) => ({ ...line, applied: `a${line.key}` in parts }));
  const ofKind = (...kinds) => lines.filter(({ kind }) => kinds.includes(kind));
  return {
    ...{ id, author, blind, state, action, silent, cause },
    changes: ofKind("change"),
    questions: ofKind("question"),
    problems: ofKind("problem"),
    rolls: ofKind("roll", "amount").map(({ faces, total, success }) => JSON.stringify([faces, total, success])),
    answers: Object.entries(parts).filter(([key, json]) => key[0] === "j" && json.startsWith('{"choice"')).length,
    events: Object.entries(parts).filter(([key, json]) => key[0] === "h" && "event" in JSON.parse(json)).length,
    ticks: JSON.stringify(Object.entries(parts).filter(([key]) => key[0] === "t")),
    closed: part("dclosed"),
    undoAsked: part("dundoAsked"),
  };
}

export function settingIn({ Setting }, name) {
  return JSON.parse(Setting.find(({ key }) => key === name)?.value ?? "null");
}
