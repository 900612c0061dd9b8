import { recipientsFor } from "../compat.ts";
import { diceLanded } from "../dice/dice-so-nice.ts";
import { selecting, type Selection } from "../rules/core/actions/time.ts";
import { settled } from "../rules/core/card/advance.ts";
import type { Card } from "../rules/core/card/card.ts";
import { combatOf } from "../rules/core/clock.ts";
import { isSkipped, Timeline } from "../rules/core/schedule.ts";
import { keepTime, type Step } from "../rules/core/timekeeping.ts";
import { WorldView } from "../rules/core/world-view.ts";
import { authorityOver, gameOf, save, trustedCard } from "./cards.ts";
import { cardAt, type CardMessage } from "./documents.ts";
import { gameOfGroup, placeInTime, type Group } from "./due.ts";
import { actorsIn, finish } from "./finish.ts";
import { createMessage, intentOf, post, type Origin } from "./post.ts";
import { dependantsOf } from "./schedule.ts";
import { mirror, outdated, store } from "./store.ts";
import { isWorkingTab } from "./tab.ts";
import { isBackstage } from "./tokens.ts";
import { playersOf } from "./users.ts";
import { delay } from "./waiting.ts";
import type { FoundryGame } from "./world.ts";

/** The card on which each group's routine is being gathered. */
const gatherings = new Map<string, string>();
let lastCard: string | null = null;

Hooks.on("createChatMessage", (message) => void (message.isCard && message.visible && (lastCard = message.id)));

/** Where the players are, a card gathers only until something else is played. */
function gatheringFor({ key }: Group, offstage: boolean): CardMessage | undefined {
  const message = cardAt(gatherings.get(key) ?? "");
  return message?.cardData.state === "done" && (offstage || message.id === lastCard) ? message : undefined;
}

/** The card of each group's present round of combat. */
const roundCards = new Map<string, { round: string; id: string }>();

const roundIn = ({ actors }: Group, { world }: FoundryGame): string | undefined => {
  const combat = combatOf(world.clock, actors[0] ?? null);
  return combat && !combat.endless ? `${combat.id} ${combat.round}` : undefined;
};

function roundCardOf({ key }: Group, round: string | undefined): Card | undefined {
  const known = roundCards.get(key);
  const message = known && known.round === round ? cardAt(known.id) : undefined;
  const card = message && trustedCard(message);
  return card && ["waiting", "done"].includes(card.state) && !card.closed && !card.undoAsked ? card : undefined;
}

/** A skip may leave effects on anyone in the scene, and those then have their place in it. */
function participants(group: Group, { rules, world }: FoundryGame, selection: Selection): string[] {
  const due = new Timeline(group.actors, rules, selecting(selection)).due(new WorldView(world));
  const bystanders = due.some((entry) => isSkipped(entry, world.clock)) ? world.present() : [];
  const others = [...group.actors.flatMap(dependantsOf), ...bystanders];
  return [...new Set([...group.actors, ...others.filter((uuid) => placeInTime(uuid)?.key === group.key)])];
}

const modeFor = ({ scene }: Group): "gm" | "public" => (isBackstage(scene) ? "gm" : "public");

/** Says whether the step still stood when its card had been stored. A summary cannot be run again, as other cards can. */
async function storeStep(group: Group, { writes }: Step, card: Card, rolls: Roll[]): Promise<boolean> {
  const earlier = cardAt(card.id);
  const before = earlier?.card;
  const envelope = { ...recipientsFor(modeFor(group)), whereabouts: { scene: group.scene, token: "" }, rolls };
  const message = earlier ?? (await createMessage(card, envelope));
  if (earlier) await save(message, card, card.closed ? [] : rolls);
  else if (message.rolls.length) await diceLanded(card.id);
  if (card.closed && outdated(writes)) {
    await (before ? save(message, settled(before, (await gameOf(message)).world)) : message.delete());
    return false;
  }
  await finish(message, { card, writes }, authorityOver(message));
  return true;
}

/** Plays the next thing that is due for a group, as one card or none. Says whether an actor was overtaken by an edit. */
export async function playStep(group: Group, selection: Selection, origin: Origin): Promise<"played" | "overtaken"> {
  const played = await gameOfGroup(group);
  const { world } = played;
  const undoable = origin.cause !== "";
  const unwatched =
    group.scene !== (game.scenes.active?.id ?? "") && !world.clock.combats.some(({ endless }) => !endless);
  const offstage = unwatched && selection.timed && group.actors.every((uuid) => !playersOf(uuid).length);
  const round = undoable || !selection.timed || selection.held.length ? undefined : roundIn(group, played);
  const step = await keepTime(played, {
    ...selection,
    ...{ offstage, undoable },
    id: foundry.utils.randomID(),
    actors: participants(group, played, selection),
    spared: game.user.isGM ? world.party() : [],
    gathering: undoable ? undefined : gatheringFor(group, offstage)?.card,
    round: roundCardOf(group, round),
    authority: authorityOver({ author: game.user, blind: false }),
    pause: () => (document.hidden ? Promise.resolve() : delay(0)),
  });
  if (!step || !isWorkingTab()) return "played";
  if (outdated(step.writes)) return "overtaken";
  if (step.card) {
    const card = { ...step.card, ...origin, unattended: step.card.unattended || !game.user.isGM };
    if (!(await storeStep(group, step, card, world.rolls))) return "overtaken";
    if (round && !card.closed) roundCards.set(group.key, { round, id: card.id });
    gatherings.set(group.key, step.routine && !undoable ? card.id : "");
  } else {
    await store(step.writes);
    await mirror(actorsIn(step.writes));
  }
  if (step.stopped) {
    const { ruleset, scene } = group;
    const intent = intentOf(ruleset, undefined, "lethal", {
      ...step.stopped.options,
      targets: [step.stopped.entry.holder],
    });
    await post({ ruleset, intent, whereabouts: { scene, token: "" }, mode: modeFor(group), origin }, true);
  }
  return "played";
}
