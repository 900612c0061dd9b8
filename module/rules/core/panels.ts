import { fellowHolders } from "./actions/end-everywhere.ts";
import type { Actor } from "./actor.ts";
import { isEndOfFight, ROUND_SECONDS, type Clock } from "./clock.ts";
import { isUnnamed, type Effect } from "./effects.ts";
import { groupBy } from "./group.ts";
import { iconPath } from "./ids.ts";
import { effectModifiers } from "./modifiers.ts";
import { offerButtons } from "./offers.ts";
import { shiftOf, type OutsideChange } from "./outside.ts";
import type { WorldView } from "./world-view.ts";
import { label, t, type Phrase } from "./text.ts";
import { modifierText } from "./verbs/lasting.ts";
import type { Panel, SheetRow } from "./views.ts";

export function spanText(seconds: number): Phrase {
  if (seconds > 2 * 86_400) return t("duration.days", { count: Math.ceil(seconds / 86_400) });
  if (seconds > 2 * 3600) return t("duration.hours", { count: Math.ceil(seconds / 3600) });
  if (seconds > 120) return t("duration.minutes", { count: Math.ceil(seconds / 60) });
  return seconds > 0 ? t("duration.rounds", { count: Math.ceil(seconds / ROUND_SECONDS) }) : label("thisRound");
}

export function timeLeft({ start, ends, source, root }: Effect, clock: Clock): Phrase {
  if (ends) return isEndOfFight(ends, start) ? label("encounter") : spanText(ends.time - clock.now);
  return label(source || root ? "sustained" : "untilEnded");
}

function outsideText(change: OutsideChange): Phrase {
  const [stat, shift] = [
    change.stat ??
      change.path
        .replace(/\.max$/, "")
        .split(".")
        .at(-1) ??
      "",
    shiftOf(change),
  ];
  return shift === undefined ? label(stat) : modifierText({ stat, value: shift, mode: "add" });
}

/** ActiveEffects belong to whatever made them, so they have no buttons here. */
const outsideRows = ({ outsideChanges = [] }: Actor): SheetRow[] =>
  [...groupBy(outsideChanges, ({ source }) => source)].map(([name, changes]) => ({
    name,
    img: iconPath("aura"),
    tags: changes.map(outsideText),
  }));

/** The actor's effects, with the time left and which modifiers a stronger one suppresses. Roots have their own panel. */
export function effectsPanel(actor: Actor, view: WorldView): Panel {
  const modifiers = effectModifiers(actor);
  const held = view.held(actor.uuid);
  const isHeld = (effect: Effect): boolean => held.some(({ id }) => id === effect.id);
  const effects = [...held, ...actor.effects.filter((effect) => !isHeld(effect))].filter(({ root }) => !root);
  const rows = effects.map((effect): SheetRow => {
    const { id, name, img, statuses, dismissible } = effect;
    const suppressed = modifiers.filter((modifier) => modifier.effect === id && modifier.suppressed);
    const applied = effect.modifiers.filter(({ stat }) => !suppressed.some((modifier) => modifier.stat === stat));
    const conditions = statuses.filter((status) => isUnnamed(effect) || status !== effect.origin);
    const end = { action: "end", label: t("sheet.end"), icon: "xmark", options: { effect: id }, gm: !dismissible };
    const everywhere = {
      ...end,
      action: "endEverywhere",
      label: label("endEverywhere"),
      icon: "users-slash",
      gm: true,
    };
    const shared = fellowHolders(effect, view).length > 1;
    return {
      name,
      img,
      tags: [...conditions.map(label), ...applied.map(modifierText)],
      struck: suppressed.map(modifierText),
      figures: [{ label: label("lasts"), value: timeLeft(effect, view.clock) }],
      buttons: isHeld(effect) ? [...offerButtons([effect]), ...(shared ? [everywhere] : []), end] : [],
    };
  });
  return {
    title: label("effects"),
    rows: [...rows, ...outsideRows(actor)],
    empty: t("sheet.noEffects"),
    running: true,
  };
}
