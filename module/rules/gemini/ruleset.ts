import { packUuid } from "../core/ids.ts";
import type { Ruleset } from "../core/ruleset.ts";
import { commonStatuses } from "../core/statuses.ts";
import { unitStatuses } from "../wargame/profile.ts";
import {
  ABILITY,
  abilityShape,
  PSYKER_TYPE,
  psykerTypeShape,
  settingsShape,
  unitShape,
  WARGEAR,
  wargearShape,
} from "./shapes.ts";

const table = (id: string): string => packUuid("gemini-tables", "RollTable", id);

export const gemini: Ruleset = {
  id: "gemini",
  unit: "inches",
  actors: { geminiUnit: unitShape },
  items: { [ABILITY]: abilityShape, [WARGEAR]: wargearShape, [PSYKER_TYPE]: psykerTypeShape },
  power: ABILITY,
  settings: settingsShape,
  tables: {
    perils: table("perils"),
    battlePowers: table("battle-powers"),
    astropathAbilities: table("astropath-abilities"),
    wyrdPrimary: table("wyrd-primary"),
    wyrdMinor: table("wyrd-minor"),
    psykerTypes: table("psyker-types"),
  },
  statuses: {
    ...commonStatuses,
    ...unitStatuses,
    inCloseCombat: { icon: "crossed-swords" },
    failedActivation: { icon: "cancel" },
    routed: { icon: "run" },
    confused: { icon: "misdirection" },
    mindless: { icon: "brain-leak" },
    fearful: { icon: "screaming" },
    mindControlled: { icon: "puppet" },
    jinxed: { icon: "broken-wall" },
    protectiveAura: { icon: "magic-shield" },
    bewildering: { icon: "spiral-bloom" },
    hammerhand: { icon: "fist" },
    poisonImmune: { icon: "antibody" },
    astralForm: { icon: "ghost" },
    inMiasma: { icon: "fog" },
    inStasis: { icon: "frozen-orb" },
    extraAction: { icon: "backward-time" },
    trailed: { icon: "footsteps" },
    chanting: { icon: "prayer" },
    inLimbo: { icon: "portal", vanishes: true },
  },
  bars: ["wounds", "psiPoints"],
  statistics: "profile",
  load: async () => (await import("./rules.ts")).rules,
};
