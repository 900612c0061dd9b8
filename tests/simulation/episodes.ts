/* The two kinds of episode. Each depends on its own seed alone, and stops at its first problem. */
import { RULESETS } from "../../module/rules/rulesets.ts";
import { playersOnly } from "./cast.ts";
import { seeded } from "./random.ts";
import { playScript, undoInAnyOrder } from "./scripted.ts";
import { GM, USERS } from "./users.ts";

const DOCUMENTS = ["Actor", "Actor", "ChatMessage", "ChatMessage", "ActiveEffect", "Item", undefined];
const STEPS_BETWEEN_RESTS = 25;
const RESTS_BETWEEN_UNDOS = 4;
/** Loading a page costs as much as a hundred steps. */
const EPISODES_FOR_EACH_ABSENCE = 2;

export const rulesetOf = (seed) => RULESETS[seed % RULESETS.length];

async function play(table, user, random, steps) {
  const lines = await table.call(user, "play", { seed: random.below(2 ** 31), steps });
  for (const line of lines) table.note(user, line);
}

/** In the middle of whatever the user and the others are doing. */
async function disconnect(table, user, random) {
  const others = table.online.filter((other) => other !== user).map((other) => play(table, other, random, 2));
  const cutOff = play(table, user, random, 3).catch(() => {});
  await new Promise((resolve) => setTimeout(resolve, random.below(30)));
  await table.leave(user);
  await Promise.all([cutOff, ...others]);
}

/** One user takes a few steps, or all do at once. Now and then the server fails some of their writes. */
async function turn(table, random, steps) {
  const failing = random.chance(0.12);
  if (failing) {
    const rule = { documentName: random.pick(DOCUMENTS), skip: random.below(3), after: random.chance(0.4) };
    table.failWrites({ ...rule, times: 1 + random.below(2) });
  }
  const { online } = table;
  const users = random.chance(0.2) ? online : [random.pick([...online, online[0]])];
  if (users.length > 1) table.log.push("All at once:");
  await Promise.all(users.map((user) => play(table, user, random, Math.ceil(steps / users.length))));
  table.failWrites(null);
  return failing;
}

/** Everyone does anything, for about so many steps, while writes fail and users come and go. */
export async function randomPlay(table, seed, steps) {
  const [random, ruleset] = [seeded(seed), rulesetOf(seed)];
  const loadDice = async () => {
    for (const user of table.online) await table.call(user, "loadDice", random.below(2 ** 31));
  };
  await table.begin(table.castFor(ruleset, random));
  const { problems } = table.observer;
  const start = table.steps;
  const taken = () => table.steps - start;
  let leaves = seed % EPISODES_FOR_EACH_ABSENCE ? Infinity : random.below(100);

  for (let rests = 1; taken() < steps && rests <= steps && !problems.length; rests++) {
    for (const user of table.away) if (random.chance(0.3)) await table.rejoin(user);
    await loadDice();
    if (taken() >= leaves) {
      await disconnect(table, random.pick([GM, GM, ...USERS]), random);
      leaves = Infinity;
    }
    const goal = Math.min(steps, taken() + STEPS_BETWEEN_RESTS);
    let faulted = false;
    for (let turns = 0; taken() < goal && turns < 50 && !problems.length; turns++)
      faulted = (await turn(table, random, Math.min(goal - taken(), 1 + random.below(6)))) || faulted;
    if (table.online.includes(GM)) await table.call(GM, "trimLog");
    await table.rest({ faulted });
    if (rests % RESTS_BETWEEN_UNDOS === 0 && !problems.length) await undoInAnyOrder(table, random);
  }
  for (const user of table.away) await table.rejoin(user).then(() => table.rest({ faulted: true }));
  return { ruleset: ruleset.id, problems: table.report(seed, "") };
}

/** Two players play the same game with a GM, and then with each of these `PRESENCE`s. It must go the same way. */
export async function withoutGM(table, seed, moves, presences = ["never", "sometimes"]) {
  const ruleset = rulesetOf(seed);
  const cast = playersOnly(table.castFor(ruleset, seeded(seed)));
  const { problems } = table.observer;
  let refereed;
  for (const presence of ["always", ...presences]) {
    await table.begin(cast);
    const portraits = await playScript(table, { seed, moves, presence, expected: refereed });
    refereed ??= portraits;
    if (problems.length) break;
  }
  return { ruleset: ruleset.id, problems: table.report(seed, " --without-gm") };
}
