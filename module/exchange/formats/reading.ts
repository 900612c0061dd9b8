import type { EntryContext } from "../../rules/core/entry.ts";
import type { Rules, Ruleset } from "../../rules/core/ruleset.ts";
import type { Text } from "../../rules/core/text.ts";

/** What the readers need from outside. With it, nothing in this folder knows Foundry or the DOM. */
export interface Context extends EntryContext {
  ruleset: Ruleset;
  rules: Rules;
  /** Removes whatever could run from HTML. */
  sanitize: (html: string) => string;
  /** The text was pasted or typed, and is not a file's. */
  pasted?: boolean;
}

export interface Remark {
  /** As a spreadsheet numbers it. */
  row?: number;
  /** The header, as the file spells it. */
  column?: string;
  text: Text;
}

export interface ItemSource {
  name: string;
  type: string;
  img?: string;
  system: Record<string, unknown>;
}

export interface ActorSource extends ItemSource {
  items: ItemSource[];
}

/** Only the parts of a source that the file gives. Its items or rows have one each, in the same order. */
export interface Patch {
  [field: string]: unknown;
  items?: Patch[];
  results?: Patch[];
}

/** A document that has been read, but not yet written. */
export interface Draft<Source> {
  /** The whole document, if it is new. */
  source: Source;
  /** What it changes in a document that it replaces. */
  patch: Patch;
  /** Gives what else must change in that document, for the patch to make sense there. */
  consequent?: (old: object) => object;
  /** Words that no field could hold. They follow whatever that document's text is. */
  prose?: { key: string; html: string };
  /** It has the mechanics of the shipped item of its name. */
  shipped?: boolean;
  row?: number;
  /** A few facts by which to judge whether it was read rightly. */
  summary: Text[];
}

/** A number that the file lacks, and that only the user knows. */
export interface Question {
  key: string;
  text: Text;
  answer: string;
}

export type Remarks = "problems" | "notes" | "leftOut";

export class Reading<Source> {
  readonly drafts: Draft<Source>[] = [];
  /** Any one of these stops the import. */
  readonly problems: Remark[] = [];
  /** What was assumed. */
  readonly notes: Remark[] = [];
  /** What could not be carried over. */
  readonly leftOut: Remark[] = [];
  readonly questions: Question[] = [];
  /** How many of the drafts are named like a shipped item, whose mechanics they may have. */
  offered = 0;
}
