import { offer } from "../offers.ts";
import type { Verb } from "../scope.ts";
import { choose, drawFrom, gm, roll, tell, times, when } from "./flow.ts";
import { counter, damage, heal, opposed, test } from "./harm.ts";
import { effect, end, summon } from "./lasting.ts";
import { sense, whisper } from "./senses.ts";
import { askModifiers } from "./situation.ts";
import { area, caster, targets } from "./subjects.ts";

/** The vocabulary that every ruleset's powers and table rows are written in. */
export const coreVerbs: Record<string, Verb> = {
  ...{ counter, damage, heal, effect, end, summon, offer },
  ...{ test, opposed, when, choose, askModifiers, gm, tell },
  ...{ sense, whisper },
  ...{ area, targets, caster },
  ...{ roll, times, draw: drawFrom },
};
