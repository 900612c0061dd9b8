/* What a reader takes a card's change lines to mean, and whether an actor bears that out. */

const amountOf = (text) => Number(String(text).replace("−", "-"));
const nameOf = (label) => label.key.replace("label.", "");

/** Wounds count less Critical damage, and Psi-points with those that wargear stores. */
const COUNTERS = {
  wounds: "wounds.value",
  fate: "fate.value",
  fateMaximum: "fate.max",
  maxWounds: "wounds.max",
  suppressed: "suppressed.value",
  psychicPoints: "psychicPoints.value",
  psiPoints: "psiPoints.value",
  psiMaximum: "psiPoints.max",
};

const modelsIn = ({ wounds, models = 1 }) => Math.min(models, Math.ceil(wounds.value / Math.ceil(wounds.max / models)));

/** By a line's key: the counter that it speaks of, and by how much it says that this moves. */
const AMOUNTS = {
  "change.counter": ({ counter, amount }) =>
    nameOf(counter) === "willpower"
      ? ["lostWillpower", -amountOf(amount)]
      : [COUNTERS[nameOf(counter)] ?? nameOf(counter), amountOf(amount)],
  "dh.harm.taken": ({ count }) => ["wounds.value", -count],
  "dh.harm.healed": ({ count }) => ["wounds.value", count],
  "dh.injury.weakened": ({ stat, count }) => [`characteristics.${nameOf(stat)}`, -count],
  "dh.career.award.earned": ({ amount }) => ["experience", amount],
  "dh.career.award.earnedFor": ({ amount }) => ["experience", amount],
  "dh.career.creation.made": ({ amount }) => ["experience", amount],
  "imperium.change.wounded": ({ lost }) => ["wounds.value", -lost],
  "wargame.wounded": ({ count }) => ["wounds.value", -count],
  "wargame.healed": ({ count }) => ["wounds.value", count],
  "blackReach.supplied": ({ count }) => ["suppressed.value", -count],
  "gemini.change.spent": ({ count }) => ["psiPoints.value", -count],
  "gemini.change.spentHouse": ({ count }) => ["psiPoints.value", -count],
  "gemini.change.augmented": ({ count }) => ["psiPoints.value", -count],
  "gemini.change.bought": ({ points }) => ["extraPoints", points],
  "gemini.change.rerolled": ({ points }) => ["extraPoints", points],
};

/** By the key of a purchase's name: the counters that it raises. */
const PURCHASES = {
  "dh.career.advance.name": ({ stat, size }) => [
    [`characteristics.${nameOf(stat)}`, size],
    [`advances.${nameOf(stat)}`, 1],
  ],
  "dh.career.psy.name": () => [["psyRating", 1]],
};

const raisedBy = (name) => PURCHASES[name.key]?.(name.args) ?? [];

function amountsIn({ key, args }) {
  if (key === "dh.career.bought") return [["experience", -args.cost], ...raisedBy(args.name)];
  if (key === "dh.career.refund.done")
    return [["experience", args.amount], ...args.names.flatMap(raisedBy).map(([name, amount]) => [name, -amount])];
  return key in AMOUNTS ? [AMOUNTS[key](args)] : [];
}

const CHARACTERISTICS =
  "weaponSkill ballisticSkill strength toughness agility intelligence perception willpower fellowship";
const ROLLED_AT_CREATION = [
  ...CHARACTERISTICS.split(" ").map((name) => `characteristics.${name}`),
  ...["wounds.value", "wounds.max", "fate.value", "fate.max", "thrones", "psyRating"],
];

const holds = ({ items }, name) => items.some((item) => item.name === name);

/** Lines that say where counters end up, and not by how much they move: those counters, and the test. */
const RESULTS = {
  "aps.restored": [["psychicPoints.value"], () => true],
  "dh.career.creation.made": [
    ROLLED_AT_CREATION,
    ({ career, world }, _before, after) => holds(after, career) && holds(after, world),
  ],
  "wargame.slain": [
    ["wounds.value"],
    ({ count }, before, after) => modelsIn(before.system) - modelsIn(after.system) >= count,
  ],
  "gemini.change.charged": [["psiPoints.value"], () => true],
  "gemini.change.generated": [
    ["psiPoints.value", "psiPoints.max"],
    ({ count }, _before, after) => after.system.psiPoints.max === count,
  ],
};

function numbersIn(node, path = "", found = {}) {
  for (const [name, value] of Object.entries(node)) {
    if (typeof value === "number") found[path + name] = value;
    else if (value && typeof value === "object" && !Array.isArray(value)) numbersIn(value, `${path}${name}.`, found);
  }
  return found;
}

const storedPoints = ({ items }, other) =>
  items
    .filter(({ _id }) => other.items.some((item) => item._id === _id))
    .reduce((sum, { system }) => sum + (system.storedPoints?.value ?? 0), 0);

function countersOf(actor, other) {
  const { critical = 0, ...counters } = numbersIn(actor.system);
  counters["wounds.value"] -= critical;
  if ("psiPoints.value" in counters) counters["psiPoints.value"] += storedPoints(actor, other);
  for (const { kind, amount } of actor.system.experienceLog ?? [])
    counters.experience = (counters.experience ?? 0) + (kind === "award" ? amount : -amount);
  return { experience: 0, ...counters };
}

/** How far each counter has really moved. */
export function movements(before, after) {
  const [from, to] = [countersOf(before, after), countersOf(after, before)];
  return Object.fromEntries(Object.keys(to).map((name) => [name, to[name] - (from[name] ?? 0)]));
}

/** How far these lines say that each counter moves. */
export function amountsShown(lines) {
  const amounts = {};
  for (const [name, amount] of lines.flatMap(({ text }) => amountsIn(text ?? {}))) {
    if (name) amounts[name] = (amounts[name] ?? 0) + amount;
  }
  return amounts;
}

export const setOutright = (lines) => lines.flatMap(({ text }) => RESULTS[text?.key]?.[0] ?? []);

export const missingFrom = (actor, other) =>
  other.system.effects.filter(({ id }) => !actor.system.effects.some((effect) => effect.id === id));

const same = (first, second) => JSON.stringify(first) === JSON.stringify(second);

/** Whether a line that names an effect's statuses and modifiers names this one's. */
function describes({ key, args }, { name, statuses = [], modifiers = [], light }) {
  if (key.startsWith("label.")) return same(statuses, [nameOf({ key })]);
  const parts = [...statuses, ...modifiers.map(({ stat, value }) => `${stat} ${value}`)];
  if (light !== undefined) parts.push(`light ${light}`);
  const told = args.what.map((part) => {
    if (part.key === "change.light") return `light ${part.args.length.args.length}`;
    if (part.key?.startsWith("modifier.")) return `${nameOf(part.args.stat)} ${amountOf(part.args.value)}`;
    return part.key?.startsWith("label.") ? nameOf(part) : part;
  });
  return same(told, parts) || same(args.what, [name]);
}

const namesAnEffect = (text) => /^label\.|^change\.(effect|area)$/.test(text.key);

/** These are told of in words of their own, and not by their parts. */
const isToldFreely = ({ root, data, sharedWith, offer }) => Boolean(root || data || sharedWith || offer);

/** These put rounds into a clip or empty it, and name no number. */
const REFILLS = ["dh.weapon.reloaded", "dh.weapon.cleared", "dh.injury.ammunitionLost"];

/** Clips must lose the rounds that the lines say were fired, and no others. */
function shotsAmiss(texts, before, after) {
  if (texts.some(({ key }) => REFILLS.includes(key))) return [];
  const roundsIn = ({ items }, id) => items.find(({ _id }) => _id === id)?.system.clip?.value;
  const fired = after.items.reduce((sum, { _id }) => sum + (roundsIn(before, _id) - roundsIn(after, _id) || 0), 0);
  const shown = texts.reduce((sum, { key, args }) => sum + (key === "dh.weapon.fired" ? args.count : 0), 0);
  return fired === shown ? [] : [`fired ${fired} rounds, and the card showed ${shown}`];
}

/** The ways in which an actor's change differs from these lines, which one write has applied. */
export function differences(lines, before, after) {
  const texts = lines.flatMap(({ text }) => text ?? []);
  const found = shotsAmiss(texts, before, after);
  const [shown, outright] = [amountsShown(lines), setOutright(lines)];
  for (const [name, moved] of Object.entries({ ...shown, ...movements(before, after) })) {
    if (moved !== (shown[name] ?? 0) && !outright.includes(name))
      found.push(`${name} moved by ${moved}, and the card showed ${shown[name] ?? "nothing"}`);
  }
  for (const { key, args } of texts) {
    if (RESULTS[key]?.[1](args, before, after) === false) found.push(`${key} did not come true`);
  }

  const [gained, lost] = [missingFrom(before, after), missingFrom(after, before)];
  const ends = texts.filter(({ key }) => key === "change.ends").map(({ args }) => args.name);
  const begins = texts.filter(namesAnEffect);
  // An effect that only pictures a counter comes and goes with it.
  const pictures = ({ origin }) => origin in after.system;
  for (const effect of gained.filter((each) => !pictures(each))) {
    const told = isToldFreely(effect) ? texts.length : begins.some((text) => describes(text, effect));
    if (!told) found.push(`gained ${effect.origin}, which the card did not show`);
  }
  for (const text of begins) {
    const held = after.system.effects.some((effect) => describes(text, effect) || isToldFreely(effect));
    // One write can begin an effect and end it again.
    if (!held && !ends.length) found.push(`did not gain ${JSON.stringify(text)}`);
  }
  for (const effect of lost.filter((each) => !pictures(each))) {
    const replaced = gained.some(({ origin }) => origin === effect.origin);
    if (!replaced && !ends.some((name) => same(name, effect.name)))
      found.push(`lost ${effect.origin}, which the card did not show`);
  }
  return found;
}
