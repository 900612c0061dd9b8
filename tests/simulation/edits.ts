/* What users do to documents behind the cards' backs. It runs in a page. A move that finds nothing to do gives false. */
import { scene, standing } from "./stage.ts";
import { OUTSIDE } from "./users.ts";

/** More than this would only slow the run. */
const MOST_TOKENS = 9;
const ADD = 2;

/** The same data with other amounts of damage, healing and points. */
const withOtherAmounts = (data, random) =>
  JSON.parse(JSON.stringify(data), (key, value) =>
    key === "amount" && typeof value === "string" ? String(1 + random.below(9)) : value,
  );

export async function editPower(random) {
  const actor = random.pick(standing().filter(({ isOwner }) => isOwner));
  const power = actor && random.pick(actor.items.filter(({ type }) => type === actor.ruleset.power));
  if (!power) return false;
  await power.update({ system: withOtherAmounts(power.toObject().system, random) });
  return `${actor.name} ${power.name}`;
}

/** Adds an ActiveEffect that moves a statistic and may bring a condition, or takes the last one away. */
export async function outsideEffect(random) {
  const actor = random.pick(standing().filter(({ isOwner }) => isOwner));
  if (!actor) return false;
  const old = actor.effects.find(({ name }) => name === OUTSIDE);
  if (old) return old.delete().then(() => `${actor.name} loses it`);
  const { statistics, statuses } = actor.ruleset;
  const numbers = Object.entries(actor.system[statistics]).filter(([, value]) => typeof value === "number");
  const [stat, value] = random.pick(numbers);
  const by = random.pick([-1, 1, 2]) * Math.ceil(value / 4);
  const changes = [{ key: `system.${statistics}.${stat}`, mode: ADD, value: String(by) }];
  const effect = { name: OUTSIDE, changes, statuses: random.some(Object.keys(statuses), random.pick([0, 0, 1])) };
  await actor.createEmbeddedDocuments("ActiveEffect", [effect]);
  return `${actor.name} ${stat} ${by} ${effect.statuses}`;
}

/** Puts a copy of a shipped table in its place. */
export async function importTable(random) {
  const ruleset = standing()[0]?.ruleset;
  const [role, uuid] = random.pick(Object.entries(ruleset?.tables ?? {})) ?? [];
  if (!role) return false;
  const table = await RollTable.create(game.tables.fromCompendium(await fromUuid(uuid)));
  await game.settings.set("psykana", `${ruleset.id}-table-${role}`, table.uuid);
  return role;
}

/** Each row does what the next did, with other amounts. */
export async function editTable(random) {
  const table = random.pick(game.tables.contents);
  if (!table) return false;
  const { results } = table.toObject();
  const updates = results.map(({ _id }, index) => {
    const consequences = results[(index + 1) % results.length].flags.psykana?.consequences ?? [];
    return { _id, flags: { psykana: { consequences: withOtherAmounts(consequences, random) } } };
  });
  await table.updateEmbeddedDocuments("TableResult", updates);
  return table.name;
}

/** Duplicates an actor, and gives the copy a token. */
export async function copyActor(random) {
  const token = random.pick(scene().tokens.filter(({ actor, actorLink }) => actor && actorLink));
  if (!token || scene().tokens.size >= MOST_TOKENS) return false;
  const copy = await Actor.create(token.actor.toObject());
  await scene().createEmbeddedDocuments("Token", [{ ...token.toObject(), actorId: copy.id, x: random.below(8) * 100 }]);
  return token.name;
}

export async function pasteToken(random, { cut }) {
  const token = random.pick(scene().tokens.contents);
  if (!token || (!cut && scene().tokens.size >= MOST_TOKENS)) return false;
  await scene().createEmbeddedDocuments("Token", [{ ...token.toObject(), x: random.below(8) * 100 }]);
  if (cut) await token.delete();
  return token.name;
}

/** A disguised token stays unlinked, because linking it is the GM's own way of giving its name away. */
export async function toggleLink(random) {
  const token = random.pick(scene().tokens.filter(({ name, actorId }) => game.actors.get(actorId)?.name === name));
  if (!token) return false;
  await token.update({ actorLink: !token.actorLink });
  return `${token.name} ${token.actorLink}`;
}
