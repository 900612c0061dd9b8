import type { Text } from "../../core/text.ts";

export type PurchaseKind = "characteristic" | "skill" | "talent" | "power" | "psyRating";

interface Logged {
  id: string;
  name: Text;
  /** The experience that was awarded, or that it cost. */
  amount: number;
}

export interface Award extends Logged {
  kind: "award";
}

/** It holds all that a refund needs, so that a refund does not depend on any card. */
export interface Purchase extends Logged {
  kind: PurchaseKind;
  /** The characteristic, or the id of the skill, talent or power. Blank for Psy Rating. */
  subject: string;
  /** The number of the advance, the training or the rating that it reached. A talent or a power has 1. */
  level: number;
  /** The ids of the items that came with it. */
  items: string[];
  /** The id of the purchase that it builds on, or blank. */
  follows: string;
}

/** One line of a character's experience log. */
export type LogEntry = Award | Purchase;
