import { coreActions } from "../core/actions/index.ts";
import type { Rules } from "../core/ruleset.ts";
import { CORE_VARIABLES } from "../core/scope.ts";
import { coreVerbs } from "../core/verbs/index.ts";
import { turnActions, turnRules } from "../wargame/sequence.ts";
import { UNIT_VARIABLES, unitRules, unitTerms, unitTraits, unitVariables, unitVerbs } from "../wargame/unit.ts";
import { admit } from "./levels.ts";
import { manifest } from "./manifest.ts";
import { nullify } from "./nullify.ts";
import { advancedPsychic, type Psyker } from "./ruleset.ts";
import { sheet, vitals } from "./sheet.ts";
import { sequence, trigger } from "./turn.ts";

const statuses = Object.keys(advancedPsychic.statuses);

export const rules: Rules<Psyker> = {
  ...unitRules,
  ...turnRules(sequence),
  actions: { ...coreActions, manifest, nullify, ...turnActions(sequence) },
  verbs: { ...coreVerbs, ...unitVerbs },
  terms: {
    ...unitTerms,
    counters: ["psychicPoints"],
    statuses,
    traits: [...unitTerms.traits, "psyker", ...statuses],
    tables: ["perils"],
  },
  tables: { perils: { peril: true } },
  variableNames: [...Object.keys(CORE_VARIABLES), ...UNIT_VARIABLES, "level"],
  variables: (actor) => ({ ...unitVariables(actor), level: actor.system.psykerLevel }),
  traits: (actor) => [...unitTraits(actor), ...(actor.system.psykerLevel ? ["psyker"] : [])],
  trigger,
  admit,
  vitals,
  sheet,
};
