import { grapple, stun } from "./blows.ts";
import { strikeBack } from "./counter-attack.ts";
import * as footwork from "./footwork.ts";
import { grappleVerb } from "./grapple.ts";
import { escape, feint, knockDown, knockDownVerb, manoeuvre, wrestle } from "./opposed.ts";
import { overwatch, overwatchFire } from "./overwatch.ts";
import { pin, unpin } from "./pinning.ts";
import { suppressingFire } from "./suppression.ts";

export const manoeuvreActions = {
  ...footwork,
  ...{ feint, manoeuvre, knockDown, stun },
  ...{ grapple, wrestle, escape },
  ...{ suppressingFire, overwatch, overwatchFire },
};

export const manoeuvreVerbs = { pin, unpin, grapple: grappleVerb, knockDown: knockDownVerb, strikeBack };
