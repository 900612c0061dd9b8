import type { PerformOptions } from "../../types/psykana.d.ts";
import { asRollMode, chosenRollMode, type RollMode } from "../compat.ts";
import { actionOf, vet, type Intent } from "../rules/core/action.ts";
import { objection } from "../rules/core/card/advance.ts";
import { pendingChanges } from "../rules/core/card/lines.ts";
import { advised, forecast } from "../rules/core/forecast.ts";
import type { Game, Ruleset } from "../rules/core/ruleset.ts";
import { WorldView } from "../rules/core/world-view.ts";
import { authorityOver, gameOf, save, trustedCard } from "./cards.ts";
import type { CardMessage, EngineActor } from "./documents.ts";
import { runAndStore } from "./finish.ts";
import { onlooker } from "./onlooker.ts";
import { intentOf, post, type Posting } from "./post.ts";
import { reader } from "./readers.ts";
import { inThisTab } from "./tab.ts";
import { playAftermath } from "./time.ts";
import { whereaboutsOf } from "./tokens.ts";
import { owns, writerOf } from "./users.ts";
import { until } from "./waiting.ts";
import { gameOfIntent } from "./world.ts";

/** What a user chose in an action's dialog. */
export interface Decision {
  options: Intent["options"];
  targets: string[];
  override: boolean;
  mode?: RollMode;
}

export interface Proposal {
  intent: Intent;
  currentGame: (intent: Intent) => Promise<Game>;
  /** The targets are the user's own, who may change them meanwhile. A macro's stay as given. */
  followsTargets: boolean;
}

/** Asks how an action is to be done. Null when the user thinks better of it. */
export type Prompter = (proposal: Proposal) => Promise<Decision | null>;

/** How long an author waits for the client that should deal with a card, whose tab may be frozen. */
const PATIENCE_MS = 3000;
/** Once that client has begun, it may have dice to watch or hundreds of actors to write. */
const WRITING_MS = 15_000;

/** The author lands their own part. The card is saved first, which tells the GM's client not to start afresh. */
async function takeOver(message: CardMessage): Promise<void> {
  const card = trustedCard(message);
  if (card.state !== "new" || message.blind || (await objection(card, await gameOf(message)))) return;
  await save(message, { ...card, state: "writing" });
  const authority = { ...authorityOver(message), writes: (uuid: string) => owns(game.user, uuid) };
  await runAndStore(message, trustedCard(message), authority);
}

/** Posts a card, and resolves once all that needs nobody's click has been applied. */
export async function submit(posting: Posting): Promise<CardMessage> {
  const gm = game.users.activeGM;
  const runs = !gm || gm.isSelf;
  const message = await (runs ? inThisTab(() => postAndFollow(posting)) : post(posting, false));
  const past = (...states: string[]): boolean =>
    !game.messages.has(message.id ?? "") || !states.includes(message.cardData.state);
  if (runs) {
    const { actor } = posting.intent;
    const landed = (): boolean =>
      past("waiting") || !pendingChanges(message.card.lines).some((line) => line.actor === actor);
    if (writerOf(actor)?.isSelf === false) await until(landed, PATIENCE_MS);
  } else if (await until(() => past("new"), PATIENCE_MS)) await until(() => past("writing"), WRITING_MS);
  else await inThisTab(() => takeOver(message));
  return message;
}

async function postAndFollow(posting: Posting): Promise<CardMessage> {
  const message = await post(posting, true);
  await playAftermath(message.id ?? "");
  return message;
}

/** What a rule forbids is refused outright, so only an action that could go ahead is worth stopping. */
async function isDoubtful(intent: Intent, played: Game, override = false): Promise<boolean> {
  const view = new WorldView(played.world, { knows: reader().knows });
  const forbidden = await vet(intent, played.ruleset, played.rules, view);
  return (!forbidden || (override && game.user.isGM)) && forecast(intent, played, onlooker()).doubts.length > 0;
}

async function askAndSubmit(
  posting: Posting,
  given: PerformOptions,
  prompter: Prompter | undefined,
): Promise<CardMessage | undefined> {
  const { ruleset, whereabouts, intent } = posting;
  const currentGame = (current: Intent): Promise<Game> => gameOfIntent(ruleset, whereabouts, current);
  if (!prompter || !(given.dialog || given.careful)) return submit(posting);
  const played = await currentGame(intent);
  if (!actionOf(played.rules, intent.action).prompt) return submit(posting);
  if (!given.dialog) {
    const safest = advised(intent, played, reader());
    if (!(await isDoubtful(safest, played, posting.override))) return submit({ ...posting, intent: safest });
  }
  const chosen = await prompter({ intent, currentGame, followsTargets: !given.targets && !given.point });
  if (!chosen) return undefined;
  const { options, targets, override, mode = posting.mode } = chosen;
  return submit({ ...posting, intent: { ...intent, options, targets }, override, mode });
}

const underWay = new Map<string, Promise<CardMessage | undefined>>();

/** Asking again for what is already under way, as a double click does, gives the same card. */
export function perform(
  ruleset: Ruleset,
  actor: EngineActor | undefined,
  action: string,
  given: PerformOptions,
  prompter?: Prompter,
): Promise<CardMessage | undefined> {
  const intent = intentOf(ruleset, actor, action, given);
  // An open dialog follows the user's targets, so it is the same one whatever they are now.
  const targets = given.dialog && !given.targets ? [] : intent.targets;
  const key = JSON.stringify([{ ...intent, targets }, given.dialog, given.careful]);
  let card = underWay.get(key);
  if (!card) {
    const mode = given.mode ? asRollMode(given.mode) : chosenRollMode();
    const posting = { ruleset, intent, whereabouts: whereaboutsOf(actor), mode, override: given.override };
    card = askAndSubmit(posting, given, prompter).finally(() => underWay.delete(key));
    underWay.set(key, card);
  }
  return card;
}
