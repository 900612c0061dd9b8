import { actionOf, callOf, type Intent } from "./action.ts";
import { aimedSteps, doubtsAbout, lacksTarget, type Targeting } from "./targeting.ts";
import type { Reader } from "./audience.ts";
import { rehearse, type Rehearsal } from "./rehearsal.ts";
import type { Game } from "./ruleset.ts";
import { label, t, type Phrase, type Text } from "./text.ts";
import { hasTrait } from "./verbs/subjects.ts";
import { WorldView } from "./world-view.ts";

/** What one user is told of an action before the roll. */

export interface Caught {
  uuid: string;
  name: string;
  /** It is the caster, or on the caster's side. */
  ally: boolean;
  /** What else must be so for it to be caught. */
  provisos: Text[];
}

export interface Forecast {
  caught: Caught[];
  /** A click that skips the dialog stops for these. */
  doubts: Phrase[];
  /** It acts on targets, and has none. With no token, that is no reason to stop. */
  untargeted: boolean;
}

export const NO_FORECAST: Forecast = { caught: [], doubts: [], untargeted: false };

export interface Onlooker extends Reader {
  /** False for a token that is not hidden, but that walls or darkness keep from this user. */
  inSight?: (uuid: string) => boolean;
}

const knowsOf = (uuid: string, view: WorldView, { gm, owns }: Onlooker): boolean =>
  gm || owns(uuid) || view.noticeable(uuid);

function caughtBy(use: Targeting, onlooker: Onlooker): Caught[] {
  const { actor, view, ruleset, atBest } = use;
  const caught = new Map<string, Caught>();

  function add({ chosen }: Rehearsal, unsure: Text[]): void {
    for (const { uuid, by } of chosen) {
      const familiar = onlooker.gm || onlooker.owns(uuid);
      const seen =
        familiar || use.targets.includes(uuid) || (view.noticeable(uuid) && onlooker.inSight?.(uuid) !== false);
      if (!seen || caught.has(uuid) || !view.stored(uuid)) continue;
      // A condition shows on the token. What a stranger really is, the power has yet to find out.
      const trait = typeof by.only === "string" ? by.only : "";
      const evident = familiar || trait in ruleset.statuses;
      if (trait && evident && !hasTrait(uuid, trait, use, view)) continue;
      const provisos = [
        ...(by.pickOne ? [t("targeting.perhaps")] : unsure),
        ...(trait && !evident ? [t("targeting.only", { trait: label(trait) })] : []),
      ];
      caught.set(uuid, { uuid, name: view.nameOf(uuid), ally: view.among("allies", actor.uuid, uuid), provisos });
    }
  }

  add(rehearse(use), []);
  add(rehearse(use, true), [t("targeting.perhaps")]);
  if (atBest) add(rehearse({ ...use, variables: atBest.variables }, true), [atBest.proviso]);
  return [...caught.values()];
}

/** A target that is hidden from the onlooker counts for nothing, so that the forecast is as it would be without it. */
export function forecast(intent: Intent, { rules, world }: Game, onlooker: Onlooker): Forecast {
  const view = new WorldView(world, onlooker.gm ? {} : onlooker);
  const targets = intent.targets.filter((uuid) => view.stored(uuid) && knowsOf(uuid, view, onlooker));
  const use = actionOf(rules, intent.action).targeting?.(callOf({ ...intent, targets }, rules, view));
  if (!use) return NO_FORECAST;
  const untargeted = aimedSteps(use.consequences, use).some((step) => lacksTarget(step, use));
  return { caught: caughtBy(use, onlooker), doubts: doubtsAbout(use), untargeted };
}

/** The intent, with the options that it leaves blank filled in as the ruleset advises. */
export function advised(intent: Intent, { rules, world }: Game, { knows }: Reader): Intent {
  const advice = actionOf(rules, intent.action).advise?.(callOf(intent, rules, new WorldView(world, { knows }))) ?? {};
  const blank = Object.entries(advice).filter(([name]) => (intent.options[name] ?? null) === null);
  return { ...intent, options: { ...intent.options, ...Object.fromEntries(blank) } };
}
