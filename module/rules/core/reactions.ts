import type { Actor, CommonSystem } from "./actor.ts";
import type { Answer, Question } from "./card/lines.ts";
import {
  askUnless,
  branch,
  dice,
  join,
  look,
  lookUntilLanded,
  say,
  withdrawMoot,
  within,
  type Progress,
  type Rule,
} from "./rule.ts";
import { onlyFor, type Scope } from "./scope.ts";
import type { WorldView } from "./world-view.ts";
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
  offer(actor: Actor<S>, view: WorldView): Offer | undefined;
  /** The scope's subject is the reactor. The cast waits for the result, so put what need not hold it up in a `branch`. */
  respond(answer: Answer, scope: Scope): Rule<T>;
  /** Whether a result leaves nothing for the others to do, so that their offers close. */
  settles?(result: T): boolean;
  /** Whether a result makes no difference to the cast. */
  inVain?(result: T): boolean;
}

interface Reactor {
  uuid: string;
  offer: Offer;
  /** Hidden from a player who is casting. */
  unseen: boolean;
  /** The time of the cast, if it is unseen. Its offer closes once the clock has moved on. */
  at?: number;
  /** The GM plays it. */
  npc: boolean;
  /** No GM is online to choose for it. */
  unattended: boolean;
}

const offerTo = <S extends CommonSystem>(
  uuid: string,
  reaction: Reaction<S, unknown>,
  view: WorldView,
): Offer | undefined => (view.alive(uuid) ? reaction.offer(view.actor<S>(uuid), view) : undefined);

function reactors<S extends CommonSystem>(
  reaction: Reaction<S, unknown>,
  { caster, targets }: Scope,
  view: WorldView,
): Reactor[] {
  const { world } = view;
  const played = (uuid: string): boolean => view.played(uuid);
  return [...new Set(reaction.candidates ?? world.present())].flatMap((uuid) => {
    const offer = uuid !== caster && offerTo(uuid, reaction, view);
    if (!offer) return [];
    const npc = !played(uuid);
    const unseen = played(caster) && !(targets.includes(uuid) ? view.noticeable(uuid) : view.inSight(uuid));
    return [{ uuid, offer, unseen, npc, unattended: npc && !world.refereed, ...(unseen && { at: world.clock.now }) }];
  });
}

function* decide(
  { uuid, offer: { standing, ...offer }, unseen, at, npc, unattended }: Reactor,
  caster: string,
  settled: () => boolean,
): Rule<Answer> {
  if (standing !== undefined) {
    const { faces } = yield* dice(offer.dice?.count ?? 0, offer.dice?.sides ?? 0);
    return { choice: standing, amounts: {}, faces };
  }
  if (unattended) {
    yield* say(t("card.unattendedReactor"), "gm");
    return { choice: DECLINE, amounts: {}, faces: [] };
  }
  const choices = [...offer.choices, { id: DECLINE, label: label(DECLINE), diceless: true }];
  const question = {
    ...offer,
    choices,
    actor: uuid,
    fallback: DECLINE,
    ...(unseen ? { optional: true } : { skippableBy: caster }),
  };
  // Automatic application answers for absent players, but must not take the GM's own choice away.
  const moot = ({ world }: WorldView): boolean =>
    settled() || (npc && !world.refereed) || (unseen && world.clock.now !== at);
  const answer = yield* within(askUnless(moot, question), { manual: npc });
  if (!answer) yield* say(t("card.offerClosed"));
  return answer ?? { choice: DECLINE, amounts: {}, faces: [] };
}

/**
 * Offers a reaction to everyone who could make it, side by side, and gives the results of those who did. The caster
 * may go on without an absent player's answer. Any pause would tell a player that a hidden actor is there, so a player's cast never
 * waits for one. Its reaction counts as long as nothing that follows has been applied, and again once that is undone.
 */
export function* offerReaction<S extends CommonSystem, T>(
  reaction: Reaction<S, T>,
  scope: Scope,
): Rule<{ actor: string; result: T }[]> {
  type Made = { actor: string; result: T }[];
  const awaited: Progress<Made>[] = [];
  const settled = (): boolean =>
    awaited.some((progress) => progress.done && progress.value.some(({ result }) => reaction.settles?.(result)));
  function* react(reactor: Reactor): Rule<Made> {
    const answer = yield* decide(reactor, scope.caster, settled);
    if (answer.choice === DECLINE) return [];
    // The question may have stood on the card for a while, and the reactor may have fallen or spent what it needs.
    const open = yield* look("open", (view) =>
      offerTo(reactor.uuid, reaction, view)?.choices.some(({ id }) => id === answer.choice),
    );
    if (!open) {
      yield* say(t("card.reactionLapsed"));
      return [];
    }
    return [{ actor: reactor.uuid, result: yield* reaction.respond(answer, { ...scope, subject: reactor.uuid }) }];
  }

  for (const reactor of yield* look("reactors", (view) => reactors(reaction, scope, view))) {
    const { uuid } = reactor;
    const standing = (view: WorldView): boolean => offerTo(uuid, reaction, view)?.standing !== undefined;
    const progress = yield* branch(react(reactor), { heading: { actor: uuid }, consentOf: uuid, standing });
    if (progress.done || !reactor.unseen) awaited.push(progress);
  }
  if (settled()) yield* withdrawMoot(t("card.offerClosed"));
  const made = (yield* join(settled() ? awaited.filter(({ done }) => done) : awaited)).flat();
  const inTime = yield* lookUntilLanded("inTime", () => made.map(({ actor }) => actor));
  for (const { actor, result } of made) {
    if (!inTime.includes(actor) && !reaction.inVain?.(result))
      yield* onlyFor(actor, say(t("card.lateReaction")), `late ${actor}`);
  }
  return made.filter(({ actor }) => inTime.includes(actor));
}
