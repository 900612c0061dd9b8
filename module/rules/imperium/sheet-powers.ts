import { sumOf } from "../core/modifiers.ts";
import { spanText, timeLeft } from "../core/panels.ts";
import { reasonAgainst } from "../core/refusal.ts";
import { defaults } from "../core/shape.ts";
import type { Stage } from "../core/stage.ts";
import { label, signed, t, type Text } from "../core/text.ts";
import type { Button, Figure, Panel, SheetRow } from "../core/views.ts";
import { powersOf, type Character, type Power, type PowerSystem } from "./character.ts";
import { circleOf, copyOf, ritualTerms, type Circle } from "./circle.ts";
import { allowance, costOf, startingPowers } from "./learning.ts";
import { castOptions, planCasting } from "./manifest.ts";
import { isWyrd, METHODS, methodsFor } from "./methods.ts";
import { nullifyingMethods, nullifyingTerms, witnesses } from "./nullify.ts";
import { ongoingPowers } from "./persistent.ts";
import { checkJoining } from "./ritual.ts";
import { psychicOdds } from "./warp.ts";

export const powerTags = ({ discipline, delivery, persists, house }: PowerSystem): Text[] => [
  ...(discipline ? [label(discipline)] : []),
  ...(delivery === "asBolt" || delivery === "byTouch" ? [label(delivery)] : []),
  ...(persists === "instantaneous" ? [] : [t("imperium.sheet.persistent")]),
  ...(house ? [label("house")] : []),
];

export const difficultyFigure = ({ variableDifficulty, difficulty }: PowerSystem): Figure => ({
  label: label("difficulty"),
  value: variableDifficulty ? t("imperium.sheet.variable") : difficulty,
});

export const costFigure = (power: PowerSystem): Figure => ({ label: t("imperium.sheet.cost"), value: costOf(power) });

function castingChance(actor: Character, item: Power, stage: Stage): number | undefined {
  if (item.system.variableDifficulty || !methodsFor(actor, item).length) return undefined;
  const { terms, method } = planCasting({ actor, item, stage, targets: [], options: defaults(castOptions) });
  return psychicOdds(sumOf(terms), method).success;
}

function learningTags(power: Power, { clock }: Stage): Text[] {
  const { learning, retestAt } = power.system;
  const wyrd = isWyrd(power) ? [label("wyrd")] : [];
  if (learning !== "partlyLearnt") return learning === "unlearnt" && !wyrd.length ? [label(learning)] : wyrd;
  const wait = (retestAt ?? -Infinity) - clock.now;
  return [...wyrd, wait > 0 ? t("imperium.sheet.retestIn", { time: spanText(wait) }) : t("imperium.sheet.retestDue")];
}

function powerRow(actor: Character, power: Power, stage: Stage): SheetRow {
  const { id: item, name, img, system } = power;
  const button = (action: string, icon: string, gm = false): Button => ({
    action,
    label: label(action),
    icon,
    item,
    gm,
  });
  const learn = button("learn", "book-open");
  const row = { name, img, item, tags: [...powerTags(system), ...learningTags(power, stage)] };
  if (system.learning === "unlearnt" && !system.wyrd) {
    return { ...row, figures: [costFigure(system), difficultyFigure(system)], button: learn, buttons: [learn] };
  }
  return {
    ...row,
    figures: [difficultyFigure(system)],
    chance: castingChance(actor, power, stage),
    button: { action: "manifest", label: label("manifest"), item },
    buttons: [
      ...(system.learning === "learnt" ? [] : [learn]),
      isWyrd(power) ? button("stress", "heart-pulse", true) : button("beginRitual", "hourglass-start"),
    ],
  };
}

export function powersPanel(actor: Character, stage: Stage): Panel {
  const left = allowance(actor) - startingPowers(actor).length;
  return {
    title: label("powers"),
    note: left > 0 ? t("imperium.sheet.startingLeft", { count: left }) : undefined,
    rows: powersOf(actor).map((power) => powerRow(actor, power, stage)),
    empty: t("imperium.sheet.noPowers"),
    adds: "imperiumPower",
  };
}

/** A player's sheet must not list what a hidden actor, or a private roll, has begun. */
function knownTo({ uuid }: Character, holder: string, secret: boolean, { world }: Stage): boolean {
  const played = world.attended(uuid) || world.party().includes(uuid);
  return holder === uuid || !played || !(secret || world.hidden(holder));
}

function ownRitual(actor: Character, circle: Circle, stage: Stage): Panel {
  const { root, method, seconds, spans, leader } = circle;
  const { span } = METHODS[method];
  const casters = circle.casters.map((caster) => caster.actor);
  const item = leader.uuid === actor.uuid ? copyOf(actor, root.data.ritual)?.id : undefined;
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
      .filter(({ uuid }) => knownTo(actor, uuid, false, stage))
      .map(({ uuid, name, img }) => ({ name, img, tags: uuid === leader.uuid ? [t("imperium.sheet.leads")] : [] })),
    buttons: [
      ...(item ? [{ action: "manifest", label: t("imperium.sheet.finishRitual"), icon: "dice", item }] : []),
      { action: "interruptRitual", label: label("interruptRitual"), icon: "xmark" },
    ],
  };
}

export function ritualPanels(actor: Character, stage: Stage): Panel[] {
  const own = circleOf(actor.uuid, stage);
  if (own) return [ownRitual(actor, own, stage)];
  const rows = stage.holders().flatMap((leader): SheetRow[] => {
    const circle = circleOf(leader, stage);
    if (circle?.leader.uuid !== leader || !knownTo(actor, leader, circle.root.private, stage)) return [];
    const { root } = circle;
    const reason = reasonAgainst(() => checkJoining(actor, circle, stage));
    if (reason && !(copyOf(actor, root.data.ritual) && stage.among("allies", leader, actor.uuid))) return [];
    const buttons = [{ action: "joinRitual", label: label("joinRitual"), options: { leader }, gm: Boolean(reason) }];
    return [{ name: root.name, img: root.img, tags: [stage.nameOf(leader), ...(reason ? [reason] : [])], buttons }];
  });
  return rows.length ? [{ title: t("imperium.sheet.openRituals"), rows }] : [];
}

export function ongoingPanels(actor: Character, stage: Stage): Panel[] {
  const own = ongoingPowers(actor.uuid, stage).map((effect): SheetRow => ({
    name: effect.name,
    img: effect.img,
    figures: [{ label: label("lasts"), value: effect.ends ? timeLeft(effect, stage.clock) : label("untilEnded") }],
    buttons: [{ action: "end", label: t("sheet.end"), icon: "xmark", options: { effect: effect.id } }],
  }));
  const [method] = nullifyingMethods(actor);
  const casters = actor.effects.flatMap(({ source }) => source?.actor ?? []);
  const holders = method ? [...new Set([...witnesses(actor.uuid, [], stage), ...casters])] : [];
  const others = holders.flatMap((holder) =>
    ongoingPowers(holder, stage)
      .filter((effect) => holder !== actor.uuid && knownTo(actor, holder, effect.private, stage))
      .map(({ id, name, img, data }): SheetRow => {
        const button = { action: "nullify", label: label("nullify"), options: { holder, effect: id } };
        const chance = method && psychicOdds(sumOf(nullifyingTerms(actor, data.difficulty, method)), method).success;
        return { name, img, tags: [stage.nameOf(holder)], chance, button, buttons: [button] };
      }),
  );
  return [
    { title: t("imperium.sheet.ongoing"), rows: own, running: true },
    { title: t("imperium.sheet.othersOngoing"), rows: others },
  ].filter(({ rows }) => rows.length);
}
