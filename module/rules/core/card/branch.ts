import type { Audience } from "../audience.ts";
import { stableId } from "../ids.ts";
import type { BranchOptions } from "../rule.ts";
import type { Card } from "./card.ts";
import { Keys } from "./keys.ts";
import type { Line } from "./lines.ts";
import type { ReadChain } from "./reads.ts";

type Inherited = Pick<BranchOptions, "consentOf" | "standing" | "manual" | "optional" | "seed" | "at">;

/** One branch of a rule while it runs. */
export interface Branch extends Inherited, ReadChain {
  keys: Keys;
  parent: Branch | undefined;
  /** What its ids derive from: its card, or the event that it is part of. */
  origin: string;
  lines: Line[];
  audience: Audience | null;
  /** Some readers of the card may not see it. */
  secret: boolean;
  /** It follows from a change that has not landed, so it only shows what would happen. */
  tentative: boolean;
  /** Whose answer or change its next lines tell of. */
  concerns?: { actor: string; answered: boolean } | undefined;
}

export const rootBranch = ({ id, positional, audience }: Card, lines: Line[]): Branch => ({
  keys: new Keys("", positional),
  origin: id,
  lines,
  audience,
  secret: false,
  tentative: false,
  reads: [],
  parent: undefined,
});

/** Whether a branch writes to the section that has these lines, or to one inside it. */
export const isWithin = (branch: Branch | undefined, section: Line[]): boolean =>
  branch !== undefined && (branch.lines === section || isWithin(branch.parent, section));

/** The path of an event's branch, which is the same on whichever card the event is played. */
export const eventPath = (event: string): string => stableId("event", event);

export function pathOf({ event, key, cardWide, name, heading }: BranchOptions, parent: Branch): string {
  if (event !== undefined) return eventPath(event);
  if (key !== undefined) return stableId(cardWide ? "" : parent.keys.path, key);
  return parent.keys.next(`branch ${name ?? heading?.actor ?? ""}`, "branch");
}

/** What a rule keeps for one actor stays so when its card is revealed, so that audience names no card. */
export function audienceWithin({ heading }: BranchOptions, { audience }: Branch): Audience | null {
  const { secret, actor = "", audience: given = audience } = heading ?? {};
  return secret ? { card: "", readers: given?.readers ?? [actor] } : given;
}

export function childBranch(options: BranchOptions, parent: Branch, keys: Keys, audience: Audience | null): Branch {
  const { heading } = options;
  const consenting = options.consentOf === undefined ? parent : options;
  return {
    keys,
    origin: options.event === undefined ? parent.origin : "",
    lines: heading ? [] : parent.lines,
    audience,
    secret: parent.secret || heading?.secret === true || heading?.audience !== undefined,
    tentative: parent.tentative,
    reads: [],
    parent,
    consentOf: consenting.consentOf,
    standing: consenting.standing,
    manual: options.manual === true || parent.manual === true,
    optional: options.optional ?? parent.optional,
    seed: parent.seed ?? options.seed,
    at: options.at ?? parent.at,
  };
}
