import type { EntryContext } from "../../rules/core/entry.ts";
import type { Rules, Ruleset } from "../../rules/core/ruleset.ts";
import type { Text } from "../../rules/core/text.ts";

/** What the readers need from outside. With it, nothing in this folder knows Foundry or the DOM. */
export interface Context extends EntryContext {
  ruleset: Ruleset;
  rules: Rules;
  /** Removes whatever could run from HTML. */
  sanitize: (html: string) => string;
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

/** A document that has been read, but not yet written. */
export interface Draft<Source> {
  source: Source;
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

export class Reading<Source> {
  readonly drafts: Draft<Source>[] = [];
  /** Any one of these stops the import. */
  readonly problems: Remark[] = [];
  /** What was assumed. */
  readonly notes: Remark[] = [];
  /** What could not be carried over. */
  readonly leftOut: Remark[] = [];
  readonly questions: Question[] = [];
}
