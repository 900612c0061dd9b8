import { isUnnamed } from "../core/effects.ts";
import { sumOf } from "../core/modifiers.ts";
import { timeLeft } from "../core/panels.ts";
import { reasonAgainst } from "../core/refusal.ts";
import type { WorldView } from "../core/world-view.ts";
import { label, signed, t } from "../core/text.ts";
import type { Panel, SheetRow } from "../core/views.ts";
import type { Character } from "./character.ts";
import { circleOf, copyOf, ritualTerms, type Circle } from "./circle.ts";
import { METHODS } from "./methods.ts";
import { nullifyingMethods, nullifyingTerms, witnesses } from "./nullify.ts";
import { ongoingPowers } from "./persistent.ts";
import { checkJoining } from "./ritual.ts";
import { psychicOdds } from "./warp.ts";

function ownRitual(actor: Character, circle: Circle, view: WorldView): Panel {
  const { root, method, seconds, spans, leader } = circle;
  const { span } = METHODS[method];
  const casters = circle.casters.map((caster) => caster.actor);
  const item = leader.uuid === actor.uuid && !isUnnamed(root) ? copyOf(actor, root.data.ritual)?.id : undefined;
  return {
    title: root.name,
    note: t("imperium.sheet.ritualProgress", {
      method: label(method),
      bonus: signed(sumOf(ritualTerms(casters, spans, method))),
      time: t("duration.minutes", { count: Math.ceil((span - (seconds % span)) / 60) }),
    }),
    progress: { value: Math.floor((seconds % span) / 60), max: span / 60 },
    running: true,
    rows: casters
      .filter(({ uuid }) => view.listed(uuid))
      .map(({ uuid, img }) => ({
        name: view.nameOf(uuid),
        img: view.world.appearance(uuid)?.img ?? img,
        tags: uuid === leader.uuid ? [t("imperium.sheet.leads")] : [],
      })),
    buttons: [
      ...(item ? [{ action: "manifest", label: t("imperium.sheet.finishRitual"), icon: "dice", item }] : []),
      { action: "interruptRitual", label: label("interruptRitual"), icon: "xmark" },
    ],
  };
}

export function ritualPanels(actor: Character, view: WorldView): Panel[] {
  const own = circleOf(actor.uuid, view);
  if (own) return [ownRitual(actor, own, view)];
  const rows = view.holders().flatMap((leader): SheetRow[] => {
    const circle = circleOf(leader, view);
    if (circle?.leader.uuid !== leader) return [];
    const { root } = circle;
    // Whether this actor could join would tell which power it is.
    if (isUnnamed(root)) return [];
    const reason = reasonAgainst(() => checkJoining(actor, circle, view));
    if (reason && !(copyOf(actor, root.data.ritual) && view.among("allies", leader, actor.uuid))) return [];
    const buttons = [{ action: "joinRitual", label: label("joinRitual"), options: { leader }, gm: Boolean(reason) }];
    return [{ name: root.name, img: root.img, tags: [view.nameOf(leader), ...(reason ? [reason] : [])], buttons }];
  });
  return rows.length ? [{ title: t("imperium.sheet.openRituals"), rows }] : [];
}

export function ongoingPanels(actor: Character, view: WorldView): Panel[] {
  const own = ongoingPowers(actor.uuid, view).map((effect): SheetRow => ({
    name: effect.name,
    img: effect.img,
    figures: [{ label: label("lasts"), value: effect.ends ? timeLeft(effect, view.clock) : label("untilEnded") }],
    buttons: [{ action: "end", label: t("sheet.end"), icon: "xmark", options: { effect: effect.id } }],
  }));
  const [method] = nullifyingMethods(actor);
  const casters = actor.effects.flatMap(({ source }) => source?.actor ?? []);
  const holders = method ? [...new Set([...witnesses(actor.uuid, [], view), ...casters])] : [];
  const others = holders
    .filter((holder) => holder !== actor.uuid)
    .flatMap((holder) =>
      ongoingPowers(holder, view).map(({ id, name, img, data }): SheetRow => {
        const button = { action: "nullify", label: label("nullify"), options: { holder, effect: id } };
        const chance = method && psychicOdds(sumOf(nullifyingTerms(actor, data.difficulty, method)), method).success;
        return { name, img, tags: [view.nameOf(holder)], chance, button, buttons: [button] };
      }),
    );
  return [
    { title: t("imperium.sheet.ongoing"), rows: own, running: true, pinned: true },
    { title: t("imperium.sheet.othersOngoing"), rows: others },
  ].filter(({ rows }) => rows.length);
}
