import { recipientsFor } from "../compat.ts";
import { diceLanded } from "../dice/dice-so-nice.ts";
import { selecting, type Selection } from "../rules/core/actions/time.ts";
import { settled } from "../rules/core/card/advance.ts";
import type { Card } from "../rules/core/card/card.ts";
import type { Write } from "../rules/core/card/receipts.ts";
import { combatOf } from "../rules/core/clock.ts";
import { stableId } from "../rules/core/ids.ts";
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

/** The card of each group's present round of combat. Where whole sides take turns, each side's turn has its own. */
const roundCards = new Map<string, { round: string; id: string }>();

const roundIn = ({ actors }: Group, { world }: FoundryGame): string | undefined => {
  const combat = combatOf(world.clock, actors[0] ?? null);
  if (!combat || combat.endless) return undefined;
  return [combat.id, combat.round, combat.positions && combat.turn].join(" ");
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

const modeFor = ({ scene }: Pick<Group, "scene">): "gm" | "public" => (isBackstage(scene) ? "gm" : "public");

/** Says whether the writes still stood when the card had been stored. A summary cannot be run again, as other cards can. */
async function storeCard(group: Group, card: Card, writes: Write[], rolls: Roll[]): Promise<boolean> {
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

/** A group's next step, worked out but not yet stored. */
interface Planned extends Step {
  group: Group;
  round: string | undefined;
  rolls: Roll[];
  /** Scenes that nobody is on share a card, so that one skip does not flood the log. This is its id. */
  shared: string | undefined;
}

async function plan(
  group: Group,
  selection: Selection,
  undoable: boolean,
  sharedId: string,
): Promise<Planned | undefined> {
  const played = await gameOfGroup(group);
  const { world } = played;
  const unwatched =
    group.scene !== (game.scenes.active?.id ?? "") && !world.clock.combats.some(({ endless }) => !endless);
  const offstage = unwatched && selection.timed && group.actors.every((uuid) => !playersOf(uuid).length);
  const round = undoable || !selection.timed || selection.held.length ? undefined : roundIn(group, played);
  const gathering = undoable ? undefined : gatheringFor(group, offstage)?.card;
  const shared = offstage && !gathering ? sharedId : undefined;
  const step = await keepTime(played, {
    ...selection,
    ...{ offstage, undoable, gathering },
    id: shared ?? foundry.utils.randomID(),
    actors: participants(group, played, selection),
    spared: game.user.isGM ? world.party() : [],
    round: roundCardOf(group, round),
    authority: authorityOver({ author: game.user, blind: false }),
    pause: () => (document.hidden ? Promise.resolve() : delay(0)),
  });
  return step && { ...step, group, round, rolls: world.rolls, shared };
}

/** Leaves out the steps that were worked out on an actor which has since changed, or which an earlier one changes. */
function stillSound(steps: Planned[]): Planned[] {
  const written = new Set<string>();
  return steps.filter(({ writes }) => {
    if (outdated(writes) || actorsIn(writes).some((uuid) => written.has(uuid))) return false;
    for (const uuid of actorsIn(writes)) written.add(uuid);
    return true;
  });
}

function askAboutDeath(
  { ruleset, scene }: Group,
  request: NonNullable<Step["stopped"]>,
  origin: Origin,
): Promise<unknown> {
  const intent = intentOf(ruleset, undefined, "lethal", request);
  return post({ ruleset, intent, whereabouts: { scene, token: "" }, mode: modeFor({ scene }), origin }, true);
}

/** Stores some steps as one card, or as none. Gives those that it stored. */
async function storeSteps(planned: Planned[], origin: Origin): Promise<Planned[]> {
  const steps = stillSound(planned);
  const writes = steps.flatMap((step) => step.writes);
  const first = steps.find(({ card }) => card);
  if (first?.card) {
    const lines = steps.flatMap(({ card }) => card?.lines ?? []);
    const card = { ...first.card, ...origin, lines, unattended: first.card.unattended || !game.user.isGM };
    if (!(await storeCard(first.group, card, writes, first.rolls))) return [];
    if (first.round && !card.closed) roundCards.set(first.group.key, { round: first.round, id: card.id });
    for (const { group, routine } of steps) gatherings.set(group.key, routine && !origin.cause ? card.id : "");
  } else if (writes.length) {
    await store(writes);
    await mirror(actorsIn(writes));
  }
  for (const { group, stopped } of steps) if (stopped) await askAboutDeath(group, stopped, origin);
  return steps;
}

/** Plays the next thing that is due for each group. Gives the keys of those whose step was overtaken by a change. */
export async function playSteps(groups: Group[], selection: Selection, origin: Origin): Promise<string[]> {
  const salt = foundry.utils.randomID();
  const sharing: Planned[] = [];
  const overtaken: string[] = [];
  async function carryOut(steps: Planned[]): Promise<void> {
    const stored = isWorkingTab() ? await storeSteps(steps, origin) : steps;
    overtaken.push(...steps.filter((step) => !stored.includes(step)).map(({ group }) => group.key));
  }
  for (const group of groups) {
    const step = await plan(group, selection, origin.cause !== "", stableId(salt, group.ruleset.id, modeFor(group)));
    if (step?.shared) sharing.push(step);
    else if (step) await carryOut([step]);
  }
  for (const steps of Map.groupBy(sharing, ({ shared }) => shared).values()) await carryOut(steps);
  return overtaken;
}
