import { label, t } from "../../core/text.ts";
import type { Button, Panel } from "../../core/views.ts";
import { canBurnFate } from "../fate/burn.ts";
import type { Character } from "../shapes.ts";

const button = (action: string, icon: string): Button => ({ action, label: label(action), icon });

/** What a character who is dying or alight can do about it. It stands above the tabs, and only while it is needed. */
export function emergencyPanels(actor: Character): Panel[] {
  const alight = actor.statuses.includes("onFire") && !actor.statuses.includes("dead");
  const buttons = [
    ...(alight ? [button("putOutFire", "fire-extinguisher")] : []),
    ...(canBurnFate(actor) ? [button("burnFate", "fire")] : []),
  ];
  return buttons.length ? [{ title: t("dh.injury.emergency"), buttons, pinned: true }] : [];
}
