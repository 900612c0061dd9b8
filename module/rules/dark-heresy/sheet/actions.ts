import type { Item } from "../../core/actor.ts";
import { roundOf } from "../../core/clock.ts";
import { iconPath } from "../../core/ids.ts";
import { label, t, type Text } from "../../core/text.ts";
import type { Button, Panel } from "../../core/views.ts";
import type { WorldView } from "../../core/world-view.ts";
import { canReact } from "../combat/reactions.ts";
import { isGun } from "../combat/weapons.ts";
import { gripOf } from "../manoeuvres/grapple.ts";
import { manoeuvreActions } from "../manoeuvres/index.ts";
import { watchOf } from "../manoeuvres/overwatch.ts";
import { halvesText, REACTIONS, reactionsLeft, turnLeft } from "../round.ts";
import type { Character, Weapon } from "../shapes.ts";
import { inUse } from "../statistics.ts";

type Deed = keyof typeof manoeuvreActions;

const HALF: Deed[] = ["aim", "move", "feint", "manoeuvre", "knockDown"];
const FULL: Deed[] = ["run", "disengage", "tacticalAdvance", "defensiveStance", "stun", "grapple"];

/** Only what makes sense now. */
function actionsOf(actor: Character, view: WorldView): Deed[] {
  const grip = gripOf(actor);
  if (grip) return ["wrestle", grip.holds ? "letGo" : "escape"];
  const deeds = [...HALF, ...FULL];
  if (actor.statuses.includes("prone")) deeds.unshift("stand");
  if (watchOf(actor.uuid, view)) deeds.unshift("overwatchFire");
  return deeds;
}

function reactionTexts(actor: Character, round: string): Text[] {
  const left = reactionsLeft(actor, round);
  const kinds = canReact(actor) ? REACTIONS.filter((kind) => left[kind]) : [];
  return kinds.length ? kinds.map((kind) => t(`dh.turn.${kind}`, { count: left[kind] })) : [t("dh.turn.noneToReact")];
}

export function actionsPanel(actor: Character, view: WorldView): Panel {
  const round = roundOf(view.clock, actor.uuid);
  const rows = actionsOf(actor, view).map((action) => ({
    name: label(action),
    img: iconPath(manoeuvreActions[action].icon ?? ""),
    button: { action, label: label(action) },
  }));
  const panel = { title: t("dh.turn.actions"), rows, tiled: true };
  // A secret power uses up the turn too, so only an owner is told what is left.
  if (!round || !view.owned(actor.uuid)) return panel;
  const left = { turn: halvesText(turnLeft(actor, view).halves), reactions: reactionTexts(actor, round) };
  return { ...panel, note: t("dh.turn.left", left) };
}

/** For a gun's own row. */
export function fireButtons(weapon: Item<Weapon>): Button[] {
  const { id: item, system } = weapon;
  if (!isGun(system) || !inUse(weapon) || !system.range) return [];
  const suppress = { action: "suppressingFire", label: label("suppressingFire"), icon: "burst", item };
  return [
    ...(system.fullAuto ? [suppress] : []),
    { action: "overwatch", label: label("overwatch"), icon: "eye", item },
  ];
}
