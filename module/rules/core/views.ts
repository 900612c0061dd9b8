import type { Term } from "./modifiers.ts";
import type { Odds } from "./odds.ts";
import type { Text } from "./text.ts";

/** Rulesets describe their sheets and dialogs as data, and one set of templates draws them all. */

export interface Button {
  /** One of the ruleset's actions. */
  action: string;
  label: Text;
  /** A Font Awesome name such as `dice`. In a row, a button with an icon shows only the icon. */
  icon?: string;
  item?: string;
  options?: Record<string, unknown>;
  /** Shown to GMs only. */
  gm?: boolean;
}

export interface Figure {
  label: Text;
  value: Text | number;
  tone?: "good" | "bad";
}

/** A number at the top of the sheet. `path` is under `system`, and leads to a number or a `{ value, max }` group. */
export interface Vital {
  path: string;
  /** Default: the label of the path's last part. */
  label?: Text;
  /** With every modifier, for a number that effects can change. */
  value?: number;
  button?: Button;
}

export interface Stat {
  /** The stored number, which edit mode shows. A value that is worked out from several has none. */
  path?: string;
  label: Text;
  short: Text;
  /** With every modifier. */
  value: number;
  /** What `value` would be with no modifier. Default: the stored number. */
  base?: number;
  /** Something that follows from it, and that a modifier has moved. */
  note?: Text;
  button?: Button;
}

export interface SheetRow {
  name: Text;
  img: string;
  /** The id of the item that it shows, which can then be dragged, edited and deleted. */
  item?: string;
  tags?: Text[];
  /** Struck through, as a suppressed bonus is. */
  struck?: Text[];
  figures?: Figure[];
  /** The chance that `button` succeeds. */
  chance?: number;
  /** The chance that it brings harm from the warp, and the name of that harm. */
  risk?: { label: Text; chance: number };
  /** What a click on the name does. */
  button?: Button;
  buttons?: Button[];
  /** Paths of flags or numbers under the item's `system`, edited in the row. */
  inputs?: string[];
}

export interface Panel {
  title: Text;
  note?: Text;
  progress?: { value: number; max: number };
  /** Draws the rows as this many slots, empty ones included. */
  slots?: number;
  rows?: SheetRow[];
  /** Shown when there are no rows. */
  empty?: Text;
  buttons?: Button[];
  /** Paths under the actor's `system`, shown as form fields. */
  fields?: string[];
  /** An item subtype that can be added here, new or from a searchable list of the compendia. */
  adds?: string;
  /** Its rows are short, so they are drawn side by side. */
  tiled?: boolean;
  /** It shows what is under way, so the GM's overview shows it too. */
  running?: boolean;
  /** It is drawn above the tabs, where it stays in view, and its rows are drawn as slots. */
  pinned?: boolean;
}

/** A condition, or a part of the round that has been used, as the header shows it. */
export interface Mark {
  name: Text;
  img?: string;
  /** How long it has to run. */
  lasts?: Text;
}

/** A creature on one screen, which its sheet can show in place of the tabs. */
export interface StatBlock {
  /** The flag under `system` that keeps the choice. */
  path: string;
  chosen: boolean;
  /** Added to the sheet's own. */
  subtitle: Text[];
  /** The paths of the vitals that only edit mode shows. */
  spareVitals: string[];
  columns: Panel[][];
}

export interface SheetView {
  subtitle: Text[];
  vitals: Vital[];
  stats: Stat[];
  /** What has been used of this round or turn. The sheet adds the actor's conditions. */
  used: Text[];
  /** The first opens first. Each id has a label. The sheet adds a tab for notes. */
  tabs: { id: string; panels: Panel[] }[];
  statBlock?: StatBlock;
  /** How the picker lists an item that this actor might gain. It is grouped under its first tag. */
  preview?(item: {
    name: string;
    img: string;
    type: string;
    system: unknown;
  }): Pick<SheetRow, "tags" | "figures" | "chance" | "risk">;
}

export interface ChartRow {
  value: string | number;
  label: Text;
  odds: Odds;
  /** What is to be expected on average, by name. Each name has a label. */
  means?: Record<string, number>;
  selected: boolean;
}

/** A circumstance that the rules have worked out, or cannot, and on which the user has the last word. */
export interface Switch {
  /** The flag among the action's options that a click sets. */
  option: string;
  label: Text;
  /** What it is worth while it is on. */
  value: Text;
  on: boolean;
}

export interface PickRow extends Pick<SheetRow, "img" | "tags" | "figures" | "chance" | "risk"> {
  value: string;
  name: string;
  /** HTML, of which only the gist is shown. */
  description: string;
}

/** Rows of which the user must pick so many. */
export interface PickList {
  /** A text option, or a list of them. It is set to the values that are `chosen`. */
  option: string;
  title: Text;
  note?: Text;
  count: number;
  /** In the order in which they were picked. */
  chosen: string[];
  /** That order matters, so it is shown. */
  ordered?: boolean;
  /** The rows are few and short, and are drawn side by side. */
  tiled?: boolean;
  rows: PickRow[];
}

export interface Prompt {
  /** The options to show as fields, in order. */
  fields: string[];
  /** Choices that depend on the situation, for text options. */
  choices?: Record<string, { value: string; label: Text }[]>;
  /** The odds side by side. With `option`, picking a row sets that option to the row's value. */
  chart?: { option?: string; rows: ChartRow[] };
  switches?: Switch[];
  lists?: PickList[];
  terms: Term[];
  figures: Figure[];
  warnings: Text[];
  /** What the button says when the action rolls nothing. */
  confirm?: Text;
}
