import type { Blow } from "../../core/verbs/harm.ts";
import type { Location } from "../shapes.ts";

/** A blow with all that armour, traits and critical effects need to know of it. */
export interface Wound extends Blow {
  /** A blow that was not aimed lands on the body. */
  location?: Location;
  primitive?: boolean;
  /** It is a blow in close combat, which no cover stops and some traits add to. */
  melee?: boolean;
  /** It comes from a weapon or a shot, so the subject's cover counts. */
  stoppedByCover?: boolean;
  /** The subject stands in a blast, but not at its centre. */
  blastEdge?: boolean;
  /** Spread shot that has flown far. */
  armourDoubled?: boolean;
  /** Kinds of attack that some traits are no proof against, such as `force` or `holy`. */
  natures?: string[];
  /** Added to any Critical damage that it causes. */
  extraCritical?: number;
}
