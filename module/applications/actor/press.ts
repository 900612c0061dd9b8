import { castOnMap } from "../../canvas/placement.ts";
import type { PsykanaActor } from "../../documents/actor.ts";
import type { PsykanaMessage } from "../../documents/chat-message.ts";
import { selectedTokens } from "../../engine/tokens.ts";
import type { Button } from "../../rules/core/views.ts";

type Pressed = Pick<Button, "action" | "item" | "options">;

/** Reads back what `templates/actor/button.hbs` wrote. */
export const buttonOf = ({ dataset: { perform = "", item, options } }: HTMLElement): Pressed => ({
  action: perform,
  item,
  options: JSON.parse(options || "{}") as Button["options"],
});

/** Where several can act on one card, the selected tokens act with this actor, if it is one of them. */
async function company(actor: PsykanaActor, action: string): Promise<{ actors?: string[] }> {
  const actors = selectedTokens().flatMap(
    (token) => (token.actor?.ruleset === actor.ruleset && token.actor?.uuid) || [],
  );
  if (actors.length < 2 || !actors.includes(actor.uuid)) return {};
  return (await actor.game()).rules.actions[action]?.together ? { actors } : {};
}

/** Does what one of a ruleset's buttons stands for. */
export function press(
  actor: PsykanaActor,
  { action, item = "", options }: Pressed,
  dialog: boolean,
): Promise<PsykanaMessage | undefined> {
  const power = action === "manifest" ? actor.items.get(item) : undefined;
  // A GM who clicks End means it, whether or not the effect's owner could.
  const override = action === "end";
  return castOnMap(actor, { action, item, options }, async (placed) =>
    power
      ? power.manifest({ ...options, ...placed, dialog, careful: true })
      : actor.perform(action, { ...options, ...placed, ...(await company(actor, action)), item, dialog, override }),
  );
}
