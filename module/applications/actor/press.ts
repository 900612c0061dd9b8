import { castOnMap } from "../../canvas/placement.ts";
import type { PsykanaActor } from "../../documents/actor.ts";
import type { PsykanaMessage } from "../../documents/chat-message.ts";
import type { Button } from "../../rules/core/views.ts";

type Pressed = Pick<Button, "action" | "item" | "options">;

/** Reads back what `templates/actor/button.hbs` wrote. */
export const buttonOf = ({ dataset: { perform = "", item, options } }: HTMLElement): Pressed => ({
  action: perform,
  item,
  options: JSON.parse(options || "{}") as Button["options"],
});

/** Does what one of a ruleset's buttons stands for. */
export function press(
  actor: PsykanaActor,
  { action, item = "", options }: Pressed,
  dialog: boolean,
): Promise<PsykanaMessage | undefined> {
  const power = action === "manifest" ? actor.items.get(item) : undefined;
  // A GM who clicks End means it, whether or not the effect's owner could.
  const override = action === "end";
  return castOnMap(actor, { action, item, options }, (placed) =>
    power
      ? power.manifest({ ...options, ...placed, dialog, careful: true })
      : actor.perform(action, { ...options, ...placed, item, dialog, override }),
  );
}
