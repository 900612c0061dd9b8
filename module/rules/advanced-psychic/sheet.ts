import { attemptsIn, type Actor } from "../core/actor.ts";
import { sumOf } from "../core/modifiers.ts";
import { effectsPanel } from "../core/panels.ts";
import type { WorldView } from "../core/world-view.ts";
import { label, t, type Text } from "../core/text.ts";
import type { Panel, SheetRow, SheetView, Vital } from "../core/views.ts";
import { inPlay } from "../wargame/in-play.ts";
import { rangeFigures } from "../wargame/range.ts";
import {
  inPlayRow,
  manifestButton,
  profilePanel,
  profileStats,
  standingText,
  turnPanel,
  unitSubtitle,
  vitalsSeen,
} from "../wargame/sheet.ts";
import { chanceUnder } from "../wargame/tests.ts";
import { presentOf } from "../wargame/turns.ts";
import { costOf, levelOf, powersOf, type Grade } from "./levels.ts";
import { castingOdds, testTerms } from "./manifest.ts";
import { castingOf, nullifyTerms } from "./nullify.ts";
import { POWER, type Power, type Psyker } from "./ruleset.ts";
import { attemptsLeft, phaseAttempt, sequence } from "./turn.ts";

const ATTEMPTS = ["majorPower", "minorPower", "nullify"] as const;

function describe(
  actor: Actor<Psyker>,
  power: Power,
): Required<Pick<SheetRow, "tags" | "figures" | "chance" | "risk">> {
  const cost = power.grade === "majorPower" ? [{ label: label("pointCost"), value: costOf(power) }] : [];
  const { success, perils } = castingOdds(testTerms(actor, power));
  return {
    tags: [
      ...(power.staysFor === "instant" ? [] : [label(power.staysFor)]),
      ...(power.needsTest ? [] : [t("aps.untested")]),
      ...(power.house ? [label("house")] : []),
    ],
    figures: [...rangeFigures(power.range), ...cost],
    chance: success,
    risk: { label: label("perils"), chance: perils },
  };
}

function attemptsPanel(actor: Actor<Psyker>, view: WorldView): Panel {
  const { period } = presentOf(actor.uuid, view);
  const left = Object.fromEntries(ATTEMPTS.map((kind) => [kind, attemptsLeft(actor, kind, period)]));
  const { note: turn = "", ...panel } = turnPanel(sequence, actor, view);
  return { ...panel, note: view.owned(actor.uuid) ? t("aps.attempts", { ...left, turn }) : turn };
}

function powersPanel(actor: Actor<Psyker>, grade: Grade): Panel {
  const rows = powersOf(actor, grade).map((power): SheetRow => {
    const { id, name, img, system } = power;
    return { name, img, item: id, ...describe(actor, system), button: manifestButton(power) };
  });
  const note = t("aps.known", { known: rows.length, limit: levelOf(actor.system).known[grade] });
  return { title: label(`${grade}s`), note, rows, empty: t("wargame.noPowers"), adds: POWER };
}

/** Opposing powers that could be nullified. */
function opposingRows(actor: Actor<Psyker>, view: WorldView): SheetRow[] {
  const { world } = view;
  const opponents = world.present().filter((uuid) => view.among("enemies", actor.uuid, uuid));
  return opponents.flatMap((caster) =>
    inPlay(caster, view).flatMap((effect): SheetRow[] => {
      const casting = castingOf(effect);
      if (!casting.needsTest || casting.staysFor !== "remainsInPlay") return [];
      const { id, name, img } = effect;
      const chance = chanceUnder(sumOf(nullifyTerms(actor, casting)));
      const buttons = [{ action: "nullify", label: label("nullify"), options: { caster, effect: id } }];
      return [{ name, img, tags: [view.nameOf(caster)], chance, buttons }];
    }),
  );
}

function psychicPanels(actor: Actor<Psyker>, view: WorldView): Panel[] {
  const own = inPlay(actor.uuid, view).map((effect) => inPlayRow(effect, t("aps.revoke"), view));
  const opposing = opposingRows(actor, view);
  return [
    attemptsPanel(actor, view),
    ...(own.length ? [{ title: t("aps.inPlay"), rows: own, running: true, pinned: true }] : []),
    powersPanel(actor, "majorPower"),
    powersPanel(actor, "minorPower"),
    ...(opposing.length ? [{ title: t("aps.opposing"), rows: opposing }] : []),
  ];
}

export const vitals = ({ system }: Actor<Psyker>): Vital[] => [
  { path: "wounds" },
  ...(system.psykerLevel ? [{ path: "psychicPoints" }] : []),
];

function usedThisTurn(actor: Actor<Psyker>, view: WorldView): Text[] {
  const present = presentOf(actor.uuid, view);
  const { period } = present;
  const spent = ATTEMPTS.filter((kind) => attemptsIn(actor, kind, period) && !attemptsLeft(actor, kind, period));
  return [
    ...(attemptsIn(actor, phaseAttempt(present).kind, period) ? [t("aps.used.phase")] : []),
    ...spent.map((kind) => t(`aps.used.${kind}`)),
  ];
}

export function sheet(actor: Actor<Psyker>, view: WorldView): SheetView {
  const level = actor.system.psykerLevel;
  const psychic = level || actor.items.length || inPlay(actor.uuid, view).length;
  const powers = psychic ? [{ id: "powers", panels: psychicPanels(actor, view) }] : [];
  const turn = powers.length ? [] : [turnPanel(sequence, actor, view)];
  const unit = { id: "profile", panels: [...turn, effectsPanel(actor, view), profilePanel("psykerLevel")] };
  return {
    subtitle: [
      ...standingText(actor, view),
      ...(level ? [t("wargame.psykerOfLevel", { level })] : []),
      ...unitSubtitle(actor),
    ],
    vitals: vitalsSeen(vitals(actor), actor, view),
    used: usedThisTurn(actor, view),
    stats: profileStats(actor),
    tabs: [...powers, unit],
    preview({ system }) {
      const power = system as Power;
      const row = describe(actor, power);
      return { ...row, tags: [label(`${power.grade}s`), ...row.tags] };
    },
  };
}
