/* Moves that depend only on a seed and on the game so far, and not on which client runs a card. It runs in a page. */
import { click, KINDS_OF_CLICK } from "./clicks.ts";
import { flat } from "./moves.ts";
import { seeded } from "./random.ts";

let diceSeed = null;
let fairFace;

/** A die then depends only on its size and its place in its roll, so it is the same whichever client rolls it. */
export function fixDice(seed) {
  const { prototype } = foundry.dice.terms.Die;
  fairFace ??= prototype.randomFace;
  diceSeed = seed;
  prototype.randomFace = function () {
    if (diceSeed === null) return fairFace.call(this);
    return 1 + seeded(diceSeed + this.faces * 1009 + this.number * 101 + this.results.length).below(this.faces);
  };
}

/** Clicks until a click is not refused. */
export async function act(seed) {
  const random = seeded(seed);
  for (let tries = 0; tries < 8; tries++) {
    const { power, attack, other } = KINDS_OF_CLICK;
    const line = await click(random, random.pick([power, power, attack, other, other]), { plain: true });
    if (line && !line.startsWith("refused")) return line;
  }
  return undefined;
}

const isMine = (actor) => (actor === null ? game.user.isGM : fromUuidSync(actor)?.isOwner);

export async function answerAs({ card, key, seed }) {
  const [message, random] = [game.messages.get(card), seeded(seed)];
  const { question } = flat(message.card.lines).find((line) => line.kind === "question" && line.key === key);
  if (!isMine(question.actor)) throw new Error(`${game.user.name} was sent a question that is not theirs.`);
  const given = random.some(question.amounts ?? [], 1).map(({ id, max }) => [id, random.below(Math.min(max, 3) + 1)]);
  const choice = question.actor === null ? question.fallback : random.pick(question.choices).id;
  await message.answer(key, { choice, amounts: Object.fromEntries(given) });
}

export const accept = (card) => game.messages.get(card).apply();

export const undo = (card) => game.messages.get(card).undo();
