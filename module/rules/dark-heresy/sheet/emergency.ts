import { iconPath } from "../../core/ids.ts";
import { label, t } from "../../core/text.ts";
import type { Panel, SheetRow } from "../../core/views.ts";
import { canBurnFate } from "../fate/burn.ts";
import type { Character } from "../shapes.ts";

const row = (action: string, img: string): SheetRow => ({
  name: label(action),
  img,
  button: { action, label: label(action) },
});

/** What a character who is dead or alight can do about it. It stands above the tabs, and only while it is needed. */
export function emergencyPanels(actor: Character): Panel[] {
  const alight = actor.statuses.includes("onFire") && !actor.statuses.includes("dead");
  const rows = [
    ...(alight ? [row("putOutFire", iconPath("flame"))] : []),
    ...(canBurnFate(actor) ? [row("burnFate", iconPath("burning-embers"))] : []),
  ];
  return rows.length ? [{ title: t("dh.injury.urgent"), rows, pinned: true }] : [];
}
