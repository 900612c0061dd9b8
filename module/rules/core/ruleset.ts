import type { Action } from "./action.ts";
import type { Actor, CommonSystem, Item } from "./actor.ts";
import type { Conditions } from "./conditions.ts";
import type { TableRole } from "./draws.ts";
import type { CharacterReader } from "./foreign.ts";
import type { Variables } from "./formula.ts";
import type { Vocabulary } from "./parse.ts";
import type { Rule } from "./rule.ts";
import type { RulesetSchedule } from "./schedule.ts";
import type { Scope, Verb } from "./scope.ts";
import type { Shape } from "./shape.ts";
import type { WorldView } from "./world-view.ts";
import type { Table } from "./tables.ts";
import type { Blow, TestResult, TestStep } from "./verbs/harm.ts";
import type { World } from "./world.ts";
import type { Button, SheetView, Vital } from "./views.ts";

export interface Status {
  /** A game-icons name. */
  icon: string;
  /** The token is hidden while it lasts. */
  vanishes?: boolean;
  /** What Foundry's vision and combat tracker take it for: a key of `CONFIG.specialStatusEffects`. */
  special?: "BLIND" | "INVISIBLE" | "DEFEATED";
}

/** What Foundry must know of a ruleset at start-up. Keep it small: the rest loads on first use. */
export interface Ruleset {
  /** Also its folder, the prefix of its packs and settings, and its label. */
  id: string;
  unit: "metres" | "inches";
  /** Subtypes, named uniquely across rulesets. Each shape spreads `commonActor` or `commonItem`. */
  actors: Record<string, Shape>;
  items: Record<string, Shape>;
  /** The item subtype that `manifest` acts on. */
  power: string;
  /** World settings: numbers, flags, choices or text. */
  settings: Shape;
  /** The UUID of the shipped table for each role. A GM may choose another. */
  tables: Record<string, string>;
  statuses: Record<string, Status>;
  /** Paths under `system` for a new token's two bars. */
  bars: [string, string?];
  /** The group under `system` whose numbers are statistics that modifiers can name. */
  statistics: string;
  load(): Promise<Rules>;
  /** Loads the mapping from other systems' exported actors, if the ruleset has one. */
  characterReader?: () => Promise<CharacterReader>;
}

/** One ruleset in one world. */
export interface Game {
  ruleset: Ruleset;
  rules: Rules;
  world: World;
}

/** A ruleset's behaviour. Its methods are given only its own actors. */
export interface Rules<S extends CommonSystem = CommonSystem> extends Vocabulary {
  /** Spread `coreActions`, and add at least `manifest`. */
  actions: Record<string, Action>;
  /** Spread `coreVerbs`, and add only what they cannot say. */
  verbs: Record<string, Verb>;
  /** The words that forms offer. Each has a label. A ruleset may add lists for its own fields. */
  terms: Record<"stats" | "tests" | "counters" | "statuses" | "traits" | "tables" | "damageTypes", readonly string[]> &
    Vocabulary["terms"];
  tables: Record<string, TableRole>;
  /** Must give every name in `variableNames` except `CORE_VARIABLES`. */
  variables(actor: Actor<S>): Variables;
  /** What an area or a condition can select by, beside statuses: `living`, `sentient`. */
  traits(actor: Actor<S>, view: WorldView): string[];
  /** A Foundry formula. */
  initiative(actor: Actor<S>): string;
  /** Of equal initiatives, the higher of these goes first. It is shown to nobody. */
  tiebreak?(actor: Actor<S>): number;
  test(step: TestStep, scope: Scope): Rule<TestResult>;
  damage(blow: Blow, scope: Scope): Rule;
  heal(amount: number, scope: Scope): Rule;
  adjust(counter: string, amount: number, scope: Scope): Rule;
  /**
   * For a game whose players keep sides and turns themselves: what takes the place of a new world's own. `about` are
   * the actors that the world was made for, which may have no token.
   */
  arrange?(world: World, about: string[]): Pick<World, "clock" | "side">;
  /** What falls due for an actor besides the repeats and ends of its effects, such as upkeep. */
  schedule?: RulesetSchedule<S>;
  /** What must follow a change, however it came about. `run` must leave `due` false. */
  trigger?: { due(actor: Actor<S>, view: WorldView): boolean; run(scope: Scope): Rule };
  conditions?: Conditions;
  /** Whether something keeps an area or a targeted step from the scope's subject. It may say what. */
  shielded?(scope: Scope): Rule<boolean>;
  /** The item subtype whose names a test may use, besides `terms.tests`. */
  skillType?: string;
  /** The item subtypes of which an actor may have several with one name. */
  repeatable?: string[];
  /** Refuses an item that this actor cannot have. */
  admit?(actor: Actor<S>, item: Item): void;
  /** What to change in the `system` of an item that a user is adding to this actor. */
  adapt?(actor: Actor<S>, item: Item): Record<string, unknown>;
  /** What the overview offers the GM to do to the whole party. These actions have no actor; see `party.ts`. */
  partyButtons?: Button[];
  /** The numbers at the top of the sheet. The overview asks for them alone, which costs far less than a sheet. */
  vitals(actor: Actor<S>): Vital[];
  /** `tables` has the roles that could be loaded. */
  sheet(actor: Actor<S>, view: WorldView, tables: Partial<Record<string, Table>>): SheetView;
}
