import type { PerformOptions } from "../../types/psykana.d.ts";
import { asRollMode, chosenRollMode } from "../compat.ts";
import type { PsykanaActor } from "../documents/actor.ts";
import type { PsykanaMessage } from "../documents/chat-message.ts";
import { actionOf, type Intent } from "../rules/core/action.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import { post, type Posting } from "./post.ts";
import { inTurn } from "./queue.ts";
import { hand } from "./send.ts";
import { whereaboutsOf } from "./tokens.ts";
import { gameFor } from "./world.ts";

type Target = string | PsykanaActor | TokenDocument | foundry.canvas.placeables.Token;

export type { PerformOptions };

function uuidOf(target: Target): string | undefined {
  if (typeof target === "string") return target;
  return (target instanceof Actor ? target : target.actor)?.uuid;
}

export function intentOf(
  ruleset: Ruleset,
  actor: PsykanaActor | undefined,
  action: string,
  given: PerformOptions,
): Intent {
  const {
    item = "",
    targets = game.user.targets,
    dialog: _dialog,
    mode: _mode,
    override: _override,
    ...options
  } = given;
  const uuids = [...targets].flatMap((target) => uuidOf(target as Target) ?? []);
  return { ruleset: ruleset.id, action, actor: actor?.uuid ?? "", item, targets: [...new Set(uuids)], options };
}

/** Posts a card, and resolves once its runner has applied all that needs nobody's click. */
export async function submit(posting: Posting, actor: PsykanaActor | undefined): Promise<PsykanaMessage> {
  const gm = game.users.activeGM;
  if (!gm || gm.isSelf) return inTurn(actor, () => post(posting, true));
  const message = await post(posting, false);
  await hand(message);
  return message;
}

async function askAndSubmit(
  posting: Posting,
  actor: PsykanaActor | undefined,
  dialog: boolean,
): Promise<PsykanaMessage | undefined> {
  const played = await gameFor(posting.ruleset, posting.whereabouts);
  if (!dialog || !actionOf(played.rules, posting.intent.action).prompt) return submit(posting, actor);
  const { promptFor } = await import("../applications/action-dialog.ts");
  const chosen = await promptFor(posting.intent, () => gameFor(posting.ruleset, posting.whereabouts));
  if (!chosen) return undefined;
  const { options, override, mode = posting.mode } = chosen;
  return submit({ ...posting, intent: { ...posting.intent, options }, override, mode }, actor);
}

const underWay = new Map<string, Promise<PsykanaMessage | undefined>>();

/** Asking again for what is already under way, as a double click does, gives the same card. */
export function perform(
  ruleset: Ruleset,
  actor: PsykanaActor | undefined,
  action: string,
  given: PerformOptions,
): Promise<PsykanaMessage | undefined> {
  const intent = intentOf(ruleset, actor, action, given);
  const key = JSON.stringify([intent, given.dialog]);
  let card = underWay.get(key);
  if (!card) {
    const mode = given.mode ? asRollMode(given.mode) : chosenRollMode();
    const posting = { ruleset, intent, whereabouts: whereaboutsOf(actor), mode, override: given.override };
    card = askAndSubmit(posting, actor, given.dialog ?? false).finally(() => underWay.delete(key));
    underWay.set(key, card);
  }
  return card;
}
