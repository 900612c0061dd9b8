/* Games in which one thing happens at a time and no write fails, so that the whole result can be foretold. */
import { seeded } from "./random.ts";
import { GM, PLAYERS } from "./users.ts";

/** No card takes this many answers and acceptances. */
const MOST_CLICKS = 60;
const ID = /\b[A-Za-z0-9]{16}\d?\b/g;
/** A name can be as long as an id. Hardly any id falls into a few words. */
const WORDS = /^[a-z]{3,}([A-Z][a-z]{2,}){0,2}$/;

const byJson = (first, second) => (JSON.stringify(first) < JSON.stringify(second) ? -1 : 1);

/** Every actor as a player would describe it: without ids, which are random, or the order of its lists. */
export function portrait({ actors }) {
  const tidy = (key, value) => {
    if (typeof value === "string")
      return key === "_id" ? "" : value.replace(ID, (id) => (key !== "id" && WORDS.test(id) ? id : "id"));
    // Nothing depends on when a bare condition began, and a trigger may have had to bring it back.
    if (value?.statuses?.includes(value.origin) && !value.ends && !value.repeat) delete value.start;
    if (Array.isArray(value)) return value.length ? value.toSorted(byJson) : undefined;
    return value && typeof value === "object" ? Object.fromEntries(Object.entries(value).sort()) : value;
  };
  const described = [...actors.values()].map(({ name, uuid, system, items }) => {
    const byName = {};
    for (const item of items) (byName[item.name] ??= []).push(item);
    return [`${name} (${uuid})`, JSON.parse(JSON.stringify({ system, items: byName }), tidy)];
  });
  return Object.fromEntries(described);
}

/** Where two portraits differ. */
export function contrast(first, second, path = "") {
  const [was, is] = [first, second].map((value) => JSON.stringify(value));
  if (was === is) return [];
  if (![first, second].every((value) => value && typeof value === "object")) return [`${path}: ${was}, then ${is}`];
  return Object.keys({ ...first, ...second }).flatMap((key) => contrast(first[key], second[key], `${path}/${key}`));
}

/** The next click that one of these cards is waiting for, with whose it is. A GM clicks only what no player can. */
function nextClick(table, cards, seed, tried) {
  const { observer } = table;
  const userFor = (actor) => table.ownersOnline(actor)[0] ?? (table.online.includes(GM) ? GM : undefined);
  for (const card of cards.filter(({ state, closed }) => !closed && ["waiting", "done"].includes(state))) {
    for (const { key, question } of card.questions) {
      const user = userFor(question.actor);
      if (!user || question.reveals || (user === GM && question.optional) || tried.has(card.id + key)) continue;
      tried.add(card.id + key);
      return [user, "answerAs", { card: card.id, key, seed }];
    }
    const user = card.changes.map(({ actor, applied }) => !applied && userFor(actor)).find(Boolean);
    const seen = JSON.stringify([card.id, card.changes, observer.cards.get(card.id).questions]);
    if (user && !tried.has(seen) && tried.add(seen)) return [user, "accept", card.id];
  }
  return undefined;
}

/** Answers and accepts everything on the cards that are not among the `old`. */
async function seeThrough(table, old, seed) {
  const fresh = () => [...table.observer.cards.values()].filter(({ id }) => !old.has(id));
  const tried = new Set();
  for (let clicks = 0; clicks < MOST_CLICKS; clicks++) {
    await table.idle();
    const next = nextClick(table, fresh(), seed, tried);
    if (!next) break;
    await table.call(...next);
    table.note(next[0], `${next[1]} ${next[2].card ?? next[2]}`);
  }
  return fresh();
}

/** One click on a sheet, and all that it asks of anyone. Gives the cards that came of it. */
async function playOne(table, user, seed) {
  const old = new Set(table.observer.cards.keys());
  await Promise.all(table.online.map((each) => table.call(each, "fixDice", seed)));
  const line = await table.call(user, "act", seed);
  if (line) table.note(user, line);
  return seeThrough(table, old, seed);
}

/** A GM's undo or, with no GM, each owner's of their own part. */
async function undo(table, id) {
  const { observer } = table;
  const holder = () => {
    const card = observer.cards.get(id);
    const line = card?.changes.find((each) => each.applied && !each.permanent && observer.actors.has(each.actor));
    return line && (table.online.includes(GM) ? GM : table.ownersOnline(line.actor)[0]);
  };
  for (let clicks = 0; holder(); clicks++) {
    if (clicks > PLAYERS.length) return void observer.problems.push(`Card ${id} cannot be undone`);
    const user = holder();
    await table.call(user, "undo", id);
    table.note(user, `undo ${id}`);
    await table.idle();
  }
}

/** Experience cards can rest on one another, and then refuse to be undone out of turn. They go newest first. */
function undoOrder(cards, random) {
  const spends = ({ action }) => /^(award|buy|raisePsyRating|refund|createCharacter)/.test(action);
  const spending = cards.filter(spends);
  return random.some(cards, cards.length).map((card) => (spends(card) ? spending.pop() : card));
}

/** Plays a few cards on whatever has gone before, and undoes them in a random order. That must restore every actor. */
export async function undoInAnyOrder(table, random) {
  const { observer } = table;
  const [before, old, cardless] = [portrait(observer), new Set(observer.cards.keys()), observer.cardlessWrites()];
  for (let count = 2 + random.below(4); count > 0; count--)
    await playOne(table, random.pick(table.online), random.below(2 ** 30));
  const fresh = () => [...observer.cards.values()].filter(({ id }) => !old.has(id));
  // A card that has a cause goes with that cause. The second pass is for the cards that the first one's undos brought.
  const undone = new Set();
  for (let pass = 0; pass < 2; pass++) {
    const cards = fresh().filter(({ id, cause }) => !cause && !undone.has(id));
    for (const { id } of undoOrder(cards, random)) {
      undone.add(id);
      await undo(table, id);
    }
  }
  // What time brings for good is meant to stay, such as a turn that a unit has been caught up with.
  const stays = (uuid) =>
    observer.cardlessWrites()[uuid] !== cardless[uuid] ||
    fresh().some(({ changes }) =>
      changes.some(({ actor, applied, permanent }) => actor === uuid && applied && permanent),
    );
  const after = portrait(observer);
  for (const name of Object.keys({ ...before, ...after }).filter((each) => !stays(/\((.*)\)$/.exec(each)[1]))) {
    table.tally.restored = (table.tally.restored ?? 0) + 1;
    const found = contrast(before[name], after[name], name);
    observer.problems.push(...found.map((line) => `Undoing in any order did not restore ${line}`));
  }
}

/** Whether the GM is online before each move. */
export const PRESENCE = {
  always: () => true,
  never: () => false,
  sometimes: (move, moves) => Math.floor((move * 4) / moves) % 2 === 1,
};

/** The GM's coming may change no actor, and no roll that the players have seen. */
export async function joinUnnoticed(table) {
  const { observer } = table;
  const results = () => ({
    ...portrait(observer),
    ...Object.fromEntries([...observer.cards].map(([id, { rolls, state }]) => [id, { rolls, state }])),
  });
  const before = results();
  await table.rejoin(GM);
  await table.rest();
  observer.problems.push(...contrast(before, results()).map((line) => `The GM's coming changed ${line}`));
}

/** Two players play a seed's game. Gives how the actors stood after each move, which must be as `expected`. */
export async function playScript(table, { seed, moves, presence, expected }) {
  const { problems } = table.observer;
  const [random, portraits] = [seeded(seed), []];
  for (let move = 0; move < moves && !problems.length; move++) {
    const [wanted, present] = [PRESENCE[presence](move, moves), table.online.includes(GM)];
    if (wanted !== present) await (wanted ? joinUnnoticed(table) : table.leave(GM));
    const cards = await playOne(table, random.pick(PLAYERS), random.below(2 ** 30));
    for (const { id, state, action, problems: faults } of cards) {
      if (state !== "done" && !faults.length) problems.push(`The ${action} card ${id} is still ${state}`);
    }
    if (random.chance(0.2) && cards.length) await undo(table, cards[0].id);
    await table.rest();
    portraits.push(portrait(table.observer));
    const found = expected ? contrast(expected[move], portraits[move]) : [];
    problems.push(...found.map((line) => `With a GM, and with one who is ${presence} there, ${line}`));
  }
  if (!table.online.includes(GM)) await joinUnnoticed(table);
  return portraits;
}
