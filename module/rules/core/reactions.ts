import type { Actor, CommonSystem } from "./actor.ts";
import type { Answer, Question } from "./card/lines.ts";
import { ask, branch, dice, join, look, say, within, type Progress, type Rule } from "./rule.ts";
import type { Scope } from "./scope.ts";
import type { Stage } from "./stage.ts";
import { label, t } from "./text.ts";

/** Added to every offer, and taken for whoever does not answer. */
export const DECLINE = "decline";

/** What one actor could do about a cast. The card stores it. */
export interface Offer extends Pick<Question, "prompt" | "choices" | "dice" | "amounts" | "budget"> {
  /** The choice that its owner has made in advance, so that nobody is asked. */
  standing?: string | undefined;
}

export interface Reaction<S extends CommonSystem, T> {
  /** Who might react. Default: everyone in the scene. The caster and the dead are always left out. */
  candidates?: string[];
  /** Nothing when this actor cannot react. It is asked again once the actor has chosen. */
  offer(actor: Actor<S>, stage: Stage): Offer | undefined;
  /** The scope's subject is the reactor. The cast waits for the result, so put what need not hold it up in a `branch`. */
  respond(answer: Answer, scope: Scope): Rule<T>;
}

interface Reactor {
  uuid: string;
  offer: Offer;
  /** Hidden from a player who is casting. */
  unseen: boolean;
  /** The GM plays it. */
  npc: boolean;
}

const offerTo = <S extends CommonSystem>(
  uuid: string,
  reaction: Reaction<S, unknown>,
  stage: Stage,
): Offer | undefined => (stage.alive(uuid) ? reaction.offer(stage.actor<S>(uuid), stage) : undefined);

function reactors<S extends CommonSystem>(reaction: Reaction<S, unknown>, caster: string, stage: Stage): Reactor[] {
  const { world } = stage;
  const played = (uuid: string): boolean => stage.played(uuid);
  return [...new Set(reaction.candidates ?? world.present())].flatMap((uuid) => {
    const offer = uuid !== caster && offerTo(uuid, reaction, stage);
    return offer ? [{ uuid, offer, unseen: world.hidden(uuid) && played(caster), npc: !played(uuid) }] : [];
  });
}

function* decide({ uuid, offer: { standing, ...offer }, unseen, npc }: Reactor, caster: string): Rule<Answer> {
  if (standing !== undefined) {
    const { faces } = yield* dice(offer.dice?.count ?? 0, offer.dice?.sides ?? 0);
    return { choice: standing, amounts: {}, faces };
  }
  if (unseen) {
    yield* say(t("card.unseenReactor"), "gm");
    return { choice: DECLINE, amounts: {}, faces: [] };
  }
  const choices = [...offer.choices, { id: DECLINE, label: label(DECLINE), diceless: true }];
  const question = { ...offer, choices, actor: uuid, fallback: DECLINE, skippableBy: caster };
  // Automatic application answers for absent players, but must not take the GM's own choice away.
  return yield* within(ask(question), { manual: npc });
}

/**
 * Offers a reaction to everyone who could make it, side by side, and gives the results of those who did. The caster
 * may go on without an answer. Any pause would tell a player that a hidden actor is there, so one is never asked
 * about a player's cast: it reacts only by a standing choice, and otherwise the GM is told that it was passed over.
 */
export function* offerReaction<S extends CommonSystem, T>(
  reaction: Reaction<S, T>,
  scope: Scope,
): Rule<{ actor: string; result: T }[]> {
  type Made = { actor: string; result: T }[];
  function* react(reactor: Reactor): Rule<Made> {
    const answer = yield* decide(reactor, scope.caster);
    if (answer.choice === DECLINE) return [];
    // The question may have stood on the card for a while, and the reactor may have fallen or spent what it needs.
    const open = yield* look((stage) =>
      offerTo(reactor.uuid, reaction, stage)?.choices.some(({ id }) => id === answer.choice),
    );
    if (!open) {
      yield* say(t("card.reactionLapsed"));
      return [];
    }
    return [{ actor: reactor.uuid, result: yield* reaction.respond(answer, { ...scope, subject: reactor.uuid }) }];
  }

  const awaited: Progress<Made>[] = [];
  for (const reactor of yield* look((stage) => reactors(reaction, scope.caster, stage))) {
    const progress = yield* branch(react(reactor), { heading: { actor: reactor.uuid }, volunteer: reactor.uuid });
    if (progress.done || !reactor.unseen) awaited.push(progress);
  }
  const made = (yield* join(awaited)).flat();
  // A hidden reactor that finishes after the cast has gone on must not change it.
  const inTime = yield* look(() => made.map(({ actor }) => actor));
  return made.filter(({ actor }) => inTime.includes(actor));
}
