/** What Psykana promises to macros and modules. `docs/macros.md` has examples. It needs no other types. */

export type RollMode = "public" | "gm" | "blind" | "self";

/** Chances from 0 to 1 by name. Every ruleset gives `success`. */
export type Odds = Record<string, number>;

/** In pixels, on the caster's scene. A Token or a TokenDocument stands for its centre. */
export interface MapPoint {
  x: number;
  y: number;
  /** In the scene's units. Default: the caster's. */
  elevation?: number;
}

export interface PerformOptions {
  /** The id of the item to use. */
  item?: string;
  /** Actors, tokens or actors' UUIDs. Default: the tokens that the user has targeted. */
  targets?: Iterable<string | object>;
  /** For an action that several may take on one card, such as an attack: who else takes it. Given as `targets` are. */
  actors?: Iterable<string | object>;
  /** For a power that is placed on the map, in place of `targets`: its centre, its start, or what the caster faces. */
  point?: MapPoint;
  /** Where a line or a cone that starts at `point` runs to. */
  toward?: MapPoint;
  /** Opens the action's dialog first. Default: false. */
  dialog?: boolean;
  /** As a shift-click does: takes the safest dice, and opens the dialog if the targets look wrong. Default: false. */
  careful?: boolean;
  /** Default: the mode chosen in the chat log. */
  mode?: RollMode;
  /** GMs only: goes ahead although a rule forbids it, and says so on the card. */
  override?: boolean;
  /** Anything else is one of the action's own options. */
  [option: string]: unknown;
}

/** One row drawn from a table. */
export interface Draw {
  /** The UUID of the actor that it befell. Blank until the GM has chosen one. */
  actor: string;
  /** The part that the table plays in its ruleset, such as `perils`. */
  role: string | null;
  peril: boolean;
  /** The row's identifier, which renaming and translation leave alone. */
  row: string;
  name: string;
  total: number;
}

/** It grows as the card's questions are answered. */
export interface Outcome {
  success?: boolean;
  draws?: Draw[];
  [fact: string]: unknown;
}

export interface Question {
  /** For `Card#answer`. */
  key: string;
  /** The UUID of the actor whose owner answers, or null for the GM. */
  actor: string | null;
  choices: string[];
}

/** `new`, `writing` and `undoing` last only while a client is at work on the card. */
export type CardState = "new" | "writing" | "waiting" | "done" | "undoing" | "undone" | "refused";

/** A ChatMessage of type `card`. */
export interface Card {
  readonly state: CardState;
  readonly outcome: Outcome;
  /** The open questions that this user may see. */
  readonly questions: Question[];
  answer(key: string, answer: { choice: string; amounts?: Record<string, number> }): Promise<void>;
  /**
   * Applies what waits to the actors that this user owns. If the result is no longer what the card shows, the card is
   * redrawn instead. With `resolveAll`, which is for GMs, every open question first takes its default.
   */
  apply(options?: { resolveAll?: boolean }): Promise<void>;
  /** GMs only. Each question of an actor that no player owns takes its default. */
  rollNPCs(): Promise<void>;
  /** With no GM online, a player takes back their own part and asks the other owners for theirs. */
  undo(): Promise<void>;
}

/** An Item. Whatever is refused shows its reason and resolves to undefined. */
export interface Power {
  manifest(options?: PerformOptions): Promise<Card | undefined>;
  odds(options?: PerformOptions): Promise<Odds | undefined>;
}

/** An Actor. */
export interface Performer {
  perform(action: string, options?: PerformOptions): Promise<Card | undefined>;
}

export interface DrawOptions {
  /** An actor or its UUID. Default: the selected token's, or else a player's own character. */
  actor?: string | object;
  /** Default: the actor's, or else the world's default. */
  ruleset?: string;
  mode?: RollMode;
}

export interface PartyOptions extends PerformOptions {
  /** Default: the world's default. */
  ruleset?: string;
}

export type Span = Partial<Record<"rounds" | "minutes" | "hours" | "days" | "weeks", number>>;

/** Every ruleset has powers and tables. The rest are Dark Heresy's. */
export type SheetKind = "powers" | "tables" | "weapons" | "armour" | "talents" | "traits" | "adversaries";

export interface ImportRequest {
  kind: SheetKind | "characters";
  /** A File or Blob, or its text. */
  source: string | { size: number; arrayBuffer(): Promise<ArrayBuffer> };
  /** Default: the actor's, or else the world's default. */
  ruleset?: string;
  /** An actor or its UUID, to receive the items in place of the world. */
  actor?: string | object;
  /** For a table whose sheet has no Table column. Default: the file's name. */
  name?: string;
  /** By the key of each of the preview's questions. */
  answers?: Record<string, string | number>;
  /** Whether a new item that is named like a shipped one gets its mechanics. Default: true. */
  mechanics?: boolean;
}

export type ClashChoice = "keepBoth" | "skip" | "replace";

export interface ImportOptions {
  /** Where a name is taken: one choice for all, or one for each entry of the preview. Default: `keepBoth`. */
  clashes?: ClashChoice | (ClashChoice | undefined)[];
  onProgress?: (written: number, total: number) => void;
}

export interface Finding {
  row: number | null;
  column: string | null;
  message: string;
}

export interface ImportPreview {
  entries: {
    name: string;
    row: number | null;
    /** The UUID of the document that already has the name. */
    clash: string | null;
    /** What `replace` would change in that document, in words. */
    changes: { field: string; from: string; to: string }[];
    /** Whether `data` has the mechanics of the shipped item of its name. */
    mechanics: boolean;
    /** The document, if it is created. */
    data: object;
  }[];
  /** Any one of these stops the import. */
  problems: Finding[];
  notes: Finding[];
  leftOut: Finding[];
  questions: { key: string; message: string }[];
}

/** UUIDs. `skipped` has those of the documents that were left as they were. */
export type Imported = Record<"created" | "replaced" | "skipped", string[]>;

export interface ExportRequest {
  kind: SheetKind;
  /** Default: the world's default. */
  ruleset?: string;
  /** `world`, which is the default; `compendium`; or the UUID of an actor or of one table. */
  from?: string;
}

/** `game.system.api`. */
export interface Api {
  /** Does what a click on an actor's item does on its sheet. `event` tells whether the skip key is held. */
  use(itemUuid: string, options?: { event?: unknown }): Promise<Card | undefined>;
  /** Takes a table's role, such as `perils`, or its UUID. */
  draw(table: string, options?: DrawOptions): Promise<Card | undefined>;
  /** GMs only. Advances the world's clock, and plays whatever comes due. */
  passTime(span: Span): Promise<void>;
  /** GMs only. Does one of the overview's party actions to the `targets`, or else to the players' characters. */
  party(action: string, options?: PartyOptions): Promise<Card | undefined>;
  /** Resolves once this client has dealt with whatever time or replies have brought. */
  catchUp(): Promise<void>;
  /** GMs only. Opens the psyker overview. */
  overview(): Promise<void>;
  /** Opens the guide, at a page such as `players`. */
  guide(page?: string): Promise<void>;
  /** The active GM only. Runs the installation check, or `only` these points, without its window. */
  check(options?: {
    only?: string[];
    patience?: number;
  }): Promise<{ point: string; verdict: "pass" | "fail" | "notRun"; faults: string[] }[] | undefined>;
  /** Opens the import and export window. */
  exchange(kind?: ImportRequest["kind"]): Promise<void>;
  /** Says what an import would do, and writes nothing. */
  previewImport(request: ImportRequest): Promise<ImportPreview | undefined>;
  /** Writes everything or nothing. */
  importDocuments(request: ImportRequest & ImportOptions): Promise<Imported | undefined>;
  exportCsv(request: ExportRequest): Promise<string | undefined>;
}

export interface PsykanaHooks {
  /** On the acting client. Edit the options, or return false to cancel. */
  "psykana.preManifest": (item: Power, options: PerformOptions) => boolean | undefined;
  /** Once on each client that may read the card, when the roll stands. */
  "psykana.manifest": (card: Card, outcome: Outcome) => void;
  /** Likewise, for each peril that befalls an actor. */
  "psykana.peril": (card: Card, draw: Draw) => void;
}
