/* What users do, each as one call of the public API. It runs in a page. A move that finds nothing to do gives false. */
import { click, clickForParty, KINDS_OF_CLICK } from "./clicks.ts";
import { copyActor, editPower, editTable, importTable, outsideEffect, pasteToken, toggleLink } from "./edits.ts";
import { scene, standing } from "./stage.ts";

const CARDS_KEPT = 12;
const FALLEN = ["dead", "unconscious", "catatonic", "lostSoul", "helpless", "stunned"];

const ids = (documents) => documents.map(({ id }) => id);
export const flat = (lines) => lines.flatMap((line) => [line, ...flat(line.lines ?? [])]);
export const cards = (...states) =>
  game.messages.filter((card) => card.isCard && card.visible && (!states.length || states.includes(card.state)));

/** A move on one card in one of these states, or now and then in any state, as from a stale chat log. */
const onCard = (states, act) => async (random) => {
  const card = random.pick(random.chance(0.1) ? cards() : cards(...states));
  return card !== undefined && (await act(card, random)) !== false && card.id;
};

/** A card may still name the actor of a token that has since been linked, and Foundry cannot look that up. */
function isOwned(actor) {
  const holder = fromUuidSync(actor.replace(/\.Actor\.\w+$/, ""));
  return holder?.isOwner && (holder.documentName === "Actor" || !holder.actorLink);
}

async function answer(random) {
  const mine = ({ actor }) => game.user.isGM || (actor !== null && isOwned(actor));
  const open = cards().flatMap((card) => card.questions.filter(mine).map((question) => ({ card, ...question })));
  if (!open.length) return false;
  const { card, key, choices } = random.pick(open);
  const { amounts = [] } = flat(card.card.lines).find((line) => line.key === key).question;
  const given = random.some(amounts, 1).map(({ id, max }) => [id, random.below(Math.min(max, 3) + 1)]);
  await card.answer(key, { choice: random.pick(choices), amounts: Object.fromEntries(given) });
  return card.id;
}

function tick(card, random) {
  const roster = random.pick(flat(card.card.lines).filter(({ kind }) => kind === "roster"));
  const actor = random.pick(standing());
  return Boolean(roster && actor) && card.tick(roster.key, [actor.uuid], random.chance(0.5));
}

async function read(card, _random) {
  const { textContent: text } = await card.renderHTML();
  const broken = /undefined|NaN|PSYKANA|\[object/.exec(text);
  const leaked = game.user.isGM ? undefined : globalThis.secretNames.find((name) => text.includes(name));
  if (broken || leaked) throw new Error(`Card ${card.id} shows "${leaked ?? broken}": ${text.replace(/\s+/g, " ")}`);
}

async function startOrEndCombat(random) {
  if (game.combats.size) return random.chance(0.3) && game.combats.contents[0].delete();
  const combat = await Combat.create({ scene: scene().id, active: true });
  const combatants = scene().tokens.map(({ id, actorId }) => {
    return { tokenId: id, actorId, sceneId: scene().id, initiative: random.below(1000) };
  });
  await combat.createEmbeddedDocuments("Combatant", combatants);
  return combat.startCombat();
}

const inCombat = (methods) => (random) => game.combats.contents[0]?.[random.pick(methods)]() ?? false;
const remove = (documents) => (random) => random.pick(documents())?.delete() ?? false;

async function toggleCondition(random) {
  const actor = random.pick(standing().filter(({ isOwner }) => isOwner));
  if (!actor) return false;
  const pool = actor.statuses.size && random.chance(0.8) ? [...actor.statuses] : Object.keys(actor.ruleset.statuses);
  await actor.toggleStatusEffect(random.pick(pool));
}

/** The rules refuse nearly all that the fallen try, so the GM keeps putting them back on their feet. */
async function revive(random) {
  const actor = random.pick(standing().filter(({ statuses }) => FALLEN.some((status) => statuses.has(status))));
  if (!actor) return false;
  for (const status of FALLEN) if (actor.statuses.has(status)) await actor.toggleStatusEffect(status);
  await actor.perform("harm", { amount: "15", healing: true, targets: [], override: true });
  return actor.name;
}

async function drawFromTable(random) {
  const actor = random.pick(standing());
  const table = actor && random.pick(Object.keys(actor.ruleset.tables));
  return Boolean(table) && ((await actor.perform("draw", { table }))?.id ?? false);
}

/** Name, weight, move. */
export const EVERYONE = [
  ["click", 14, (random) => click(random, KINDS_OF_CLICK.power)],
  ["click", 10, (random) => click(random, KINDS_OF_CLICK.attack)],
  ["click", 16, (random) => click(random, KINDS_OF_CLICK.other)],
  ["answer", 14, answer],
  ["retry", 1, onCard(["waiting"], (card) => card.retry())],
  ["read", 4, onCard([], read)],
  ["condition", 2, toggleCondition],
  ["editPower", 1, editPower],
  ["outsideEffect", 1.5, outsideEffect],
];

export const PLAYERS_ONLY = [
  ["accept", 10, onCard(["waiting"], (card) => card.apply())],
  ["takeBack", 4, onCard(["waiting", "done"], (card) => card.undo())],
  ["replay", 2, onCard(["undone"], (card) => card.apply())],
];

export const GM_ONLY = [
  ["apply", 10, onCard(["waiting", "refused"], (card) => card.apply())],
  ["resolve", 8, onCard(["waiting"], (card) => card.apply({ resolveAll: true }))],
  ["undo", 12, onCard(["waiting", "done"], (card) => card.undo())],
  ["reapply", 7, onCard(["undone"], (card) => card.apply())],
  ["tick", 6, onCard(["waiting", "undone"], tick)],
  ["click", 3, clickForParty],
  ["revive", 6, revive],
  ["draw", 2, drawFromTable],
  ["combat", 2, startOrEndCombat],
  ["turn", 8, inCombat(["nextTurn", "nextTurn", "nextRound"])],
  ["rewind", 3, inCombat(["previousTurn", "previousRound"])],
  ["time", 3, (random) => game.time.advance(random.pick([5, 5, 50, 50, 600, 86_400, -5, -50]))],
  ["move", 1, (random) => random.pick(scene().tokens.contents)?.update({ x: random.below(8) * 100 }) ?? false],
  ["deleteCard", 1, remove(cards)],
  ["deletePower", 0.3, remove(() => standing().flatMap(({ items }) => items.contents))],
  ["importTable", 0.5, importTable],
  ["editTable", 1, editTable],
  ["deleteTable", 0.2, remove(() => game.tables.contents)],
  ["copyActor", 0.3, copyActor],
  ["copyToken", 0.4, (random) => pasteToken(random, { cut: false })],
  ["cutToken", 0.4, (random) => pasteToken(random, { cut: true })],
  ["link", 0.5, toggleLink],
  ["deleteToken", 0.15, remove(() => scene().tokens.contents)],
  ["deleteActor", 0.1, remove(() => game.actors.contents)],
];

/** Keeps the chat log short, but for a few old cards, which outlive their receipts. */
export async function trimLog() {
  const old = cards().slice(3, -CARDS_KEPT);
  if (old.length) await ChatMessage.deleteDocuments(ids(old));
}

export async function clearScene() {
  await game.system.api.catchUp();
  if (game.combats.size) await Combat.deleteDocuments(ids(game.combats));
  if (game.messages.size) await ChatMessage.deleteDocuments(ids(game.messages));
  if (scene().tokens.size) await scene().deleteEmbeddedDocuments("Token", ids(scene().tokens));
  if (game.actors.size) await Actor.deleteDocuments(ids(game.actors));
  if (game.tables.size) await RollTable.deleteDocuments(ids(game.tables));
  for (const key of [...game.settings.settings.keys()].filter((name) => /^psykana\..*-table-/.test(name))) {
    const name = key.replace("psykana.", "");
    if (game.settings.get("psykana", name)) await game.settings.set("psykana", name, null);
  }
  // The rules' clock goes back to zero, which it would not for a mere change of date.
  await game.time.advance(-game.time.worldTime - game.settings.get("psykana", "clockOffset"), { psykanaByHand: true });
}

export async function setScene({ actors, tokens, grid, automatic }) {
  await game.settings.set("psykana", "automatic", automatic);
  await scene().update({ grid });
  await Actor.createDocuments(actors, { keepId: true });
  await scene().createEmbeddedDocuments("Token", tokens, { keepId: true });
}
