import { coreActions } from "../core/actions/index.ts";
import { refuse } from "../core/refusal.ts";
import type { Rules } from "../core/ruleset.ts";
import { CORE_VARIABLES, type Verb } from "../core/scope.ts";
import { coreVerbs } from "../core/verbs/index.ts";
import { checkUnknown } from "../wargame/casting.ts";
import { slay } from "../wargame/casualties.ts";
import { hits } from "../wargame/hits.ts";
import { turnActions, turnRules } from "../wargame/sequence.ts";
import { UNIT_VARIABLES, unitRules, unitTerms, unitVariables } from "../wargame/unit.ts";
import { fired } from "./bewilder.ts";
import { strikeBlow } from "./blows.ts";
import { generate } from "./generator.ts";
import { dispel, maintain, trigger } from "./maintain.ts";
import { manifest } from "./manifest.ts";
import { prepareWargear } from "./preparation.ts";
import { adjust, traitsOf } from "./psyker.ts";
import { harming } from "./reactions.ts";
import { buyReroll, swapAbility } from "./rerolls.ts";
import { drawFromRod } from "./rod.ts";
import { gemini } from "./ruleset.ts";
import { mentalDuel, mentalHits, psychicSave } from "./saves.ts";
import { sense } from "./sense.ts";
import { ABILITY, PSYKER_TYPE, type GeminiUnit } from "./shapes.ts";
import { sheet, vitals } from "./sheet.ts";
import { shielded } from "./shields.ts";
import { sequence } from "./turn.ts";
import { changeMaximum, drawAbility, rest } from "./unit-actions.ts";
import { shareOut, withUnit } from "./unit-verbs.ts";

/** An ability sets these as it is used: the times its cost was paid, the others it is aimed at, and their share. */
const USE_VARIABLES = { multiple: 1, targets: 0, share: 1 };

const statuses = Object.keys(gemini.statuses);

const resistible = (harm: Verb): Verb => ({ ...harm, run: (step, scope) => harming(harm.run(step, scope), scope) });

export const rules: Rules<GeminiUnit> = {
  ...unitRules,
  ...turnRules(sequence),
  actions: {
    ...coreActions,
    ...turnActions(sequence),
    manifest,
    rest,
    drawAbility,
    changeMaximum,
    strikeBlow,
    drawFromRod,
    prepareWargear,
    generate,
    buyReroll,
    swapAbility,
  },
  verbs: {
    ...coreVerbs,
    hits: fired(resistible(hits)),
    slay: resistible(slay),
    mentalHits,
    psychicSave,
    mentalDuel,
    maintain,
    dispel,
    withUnit,
    shareOut,
    sense,
  },
  terms: {
    ...unitTerms,
    stats: [...unitTerms.stats, "psiTest", "auraSave", "toHitRolls", "toBeHit", "actionsPerTurn", "abilitiesPerTurn"],
    traits: [...unitTerms.traits, "psyker", "wounded", "dogged", "fearless", ...statuses],
    counters: ["psiPoints", "psiMaximum"],
    statuses,
    tables: Object.keys(gemini.tables),
  },
  variableNames: [
    ...Object.keys({ ...CORE_VARIABLES, ...USE_VARIABLES }),
    ...UNIT_VARIABLES,
    "psiPoints",
    "size",
    "printedWeaponSkill",
  ],
  tables: { perils: { peril: true } },
  variables: (actor) => ({
    ...unitVariables(actor),
    ...USE_VARIABLES,
    psiPoints: actor.system.psiPoints.value,
    size: actor.system.sizeCategory,
    printedWeaponSkill: actor.system.profile.weaponSkill,
  }),
  traits: traitsOf,
  damage: (blow, scope) => harming(unitRules.damage(blow, scope), scope),
  adjust,
  trigger,
  shielded,
  admit(actor, item) {
    if (item.type === PSYKER_TYPE) refuse("gemini.refusal.typeDropped", { name: item.name });
    if (item.type === ABILITY) checkUnknown(actor, item);
  },
  vitals,
  sheet,
};
