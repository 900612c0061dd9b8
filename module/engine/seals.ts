import { SYSTEM_ID } from "../constants.ts";
import type { Answer, Question } from "../rules/core/card/lines.ts";
import { awaitedSeals, newSecret, sealOf, type Secret } from "../rules/core/card/seals.ts";
import type { CardMessage } from "./documents.ts";
import { owns } from "./users.ts";
import { until } from "./waiting.ts";

/** How long the GM's "roll all" waits for someone who is online to open a seal. */
const GRACE_MS = 10_000;

/** A secret stays in this browser, where it outlives a reload. Two users may share one browser. */
const storageKey = (seal: string): string => `${SYSTEM_ID}.secret.${game.user.id}.${seal}`;

/** Keeps the amounts here, and gives the answer that may be shared. */
export function sealed(answer: Answer, question: Question): Answer {
  const secret = newSecret(answer.amounts);
  const seal = sealOf(question, secret);
  localStorage.setItem(storageKey(seal), JSON.stringify(secret));
  return { ...answer, amounts: {}, seal };
}

export const secretOf = (seal: string): Secret | null =>
  JSON.parse(localStorage.getItem(storageKey(seal)) ?? "null") as Secret | null;

export const forget = (seal: string): void => localStorage.removeItem(storageKey(seal));

/** Gives everyone who is online the time to open the seals that a card awaits now, and then gives those keys. */
export async function overdueSeals(message: CardMessage): Promise<string[]> {
  const keys = awaitedSeals(message.card.lines).map(({ key }) => key);
  const coming = (): boolean =>
    awaitedSeals(message.card.lines).some(
      ({ seal, actor }) =>
        secretOf(seal) !== null || game.users.some((user) => user.active && !user.isSelf && owns(user, actor ?? "")),
    );
  await until(() => !coming(), GRACE_MS);
  return keys;
}
