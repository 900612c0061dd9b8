/** The part of Foundry's public API that the interface reads, typed by shape. */
import * as globals from "../globals.ts";

export type Data = Record<string, unknown>;
export type Point = { x: number; y: number };

export interface Collection<T> extends Iterable<T> {
  readonly contents: T[];
  readonly size: number;
  get(id: string): T | undefined;
}

export interface Sheet {
  readonly rendered: boolean;
  render(options?: boolean | Data): Promise<unknown>;
}

export interface Field {
  fieldPath: string;
  label?: string;
  hint?: string;
  required?: boolean;
  blank?: boolean;
  integer?: boolean;
  min?: number;
  max?: number;
  step?: number;
  choices?: unknown;
}

export interface Doc {
  readonly id: string;
  readonly uuid: string;
  readonly documentName: string;
  readonly name: string;
  readonly type?: string;
  readonly img?: string | null;
  readonly sort?: number;
  readonly pack?: string | null;
  readonly parent: Doc | null;
  readonly isOwner: boolean;
  readonly visible: boolean;
  readonly sheet: Sheet | null;
  readonly schema: { fields: Record<string, Field> };
  readonly apps: Record<string, Sheet>;
  readonly _source: Data;
  testUserPermission(user: User, level: string | number): boolean;
  validate(options: Data): unknown;
  toObject(): Data;
  update(changes: Data, options?: Data): Promise<unknown>;
  delete(): Promise<unknown>;
  createEmbeddedDocuments(name: string, data: Data[], options?: Data): Promise<Doc[]>;
  updateEmbeddedDocuments(name: string, changes: Data[]): Promise<Doc[]>;
}

export interface DocClass {
  readonly documentName: string;
  create(data: Data, options?: Data): Promise<Doc | undefined>;
  createDialog(data?: Data, createOptions?: Data, options?: Data): Promise<unknown>;
  deleteDocuments(ids: string[]): Promise<unknown>;
}

export interface User extends Doc {
  readonly isGM: boolean;
  readonly active: boolean;
  readonly hotbar: Record<string, string | null>;
  readonly targets: Set<unknown>;
  can(permission: string): boolean;
  assignHotbarMacro(macro: Doc | null, slot: number): Promise<unknown>;
}

export interface Effect extends Doc {
  readonly active: boolean;
  readonly statuses: Set<string>;
}

export interface Actor extends Doc {
  readonly items: Collection<Doc>;
  readonly effects: Collection<Effect>;
  readonly statuses: Set<string>;
  readonly token: TokenDoc | null;
  allApplicableEffects(): Iterable<Effect>;
  toggleStatusEffect(id: string): Promise<unknown>;
  getTokenDocument(data: Data): Promise<TokenDoc>;
}

export interface TokenDoc extends Doc, Point {
  readonly width: number;
  readonly height: number;
  readonly hidden: boolean;
  readonly disposition: number;
  readonly light: { dim: number; bright: number };
  readonly texture: { src: string | null };
  readonly actor: Actor | null;
  readonly actorId: string | null;
  hasStatusEffect(statusId: string): boolean;
  getBarAttribute(bar: string): { value: number; max?: number } | null;
}

export interface Scene extends Doc {
  readonly width: number;
  readonly height: number;
  readonly grid: { size: number; distance: number; units: string };
  readonly tokens: Collection<TokenDoc>;
  readonly active: boolean;
  activate(): Promise<unknown>;
}

export interface Combatant extends Doc {
  readonly tokenId: string | null;
  readonly initiative: number | null;
  readonly hidden: boolean;
  readonly actor: Actor | null;
}

export type CombatStep = "startCombat" | "nextTurn" | "previousTurn" | "nextRound" | "previousRound" | "endCombat";

export interface Combat extends Doc, Record<CombatStep, () => Promise<unknown>> {
  readonly round: number;
  readonly started: boolean;
  readonly turns: Combatant[];
  readonly combatant?: Combatant | null;
  readonly combatants: Collection<Combatant>;
  rollInitiative(ids: string[]): Promise<unknown>;
}

export interface Roll {
  render(options: Data): Promise<string>;
  toMessage(data: Data): Promise<unknown>;
}

export interface Message extends Doc {
  readonly author: User | null;
  readonly alias: string;
  readonly content: string;
  readonly flavor: string;
  readonly timestamp: number;
  readonly whisper: string[];
  readonly blind: boolean;
  readonly rolls: Roll[];
  readonly isContentVisible: boolean;
  renderHTML(): Promise<HTMLElement>;
}

export interface IndexEntry {
  _id: string;
  uuid: string;
  name: string;
  img?: string | null;
  folder?: string | null;
}

export interface Pack {
  readonly collection: string;
  readonly documentName: string;
  readonly locked: boolean;
  readonly visible: boolean;
  readonly metadata: { name: string; label: string };
  readonly folders: Collection<Doc>;
  getIndex(): Promise<Collection<IndexEntry>>;
}

export interface WorldCollection extends Collection<Doc> {
  importFromCompendium(pack: Pack, id: string): Promise<Doc>;
}

export interface PackFolder {
  name: string;
  packs?: string[];
  folders?: PackFolder[];
}

export interface Setting {
  namespace: string;
  key: string;
  name?: string;
  hint?: string;
  scope?: string;
  config?: boolean;
  type?: unknown;
  choices?: Record<string, string>;
  range?: { min?: number; max?: number; step?: number };
  requiresReload?: boolean;
}

export interface SettingMenu {
  name: string;
  label: string;
  hint?: string;
  icon?: string;
  restricted?: boolean;
  type: new () => Sheet;
}

export interface Enricher {
  id?: string;
  pattern: RegExp;
  replaceParent?: boolean;
  enricher(match: RegExpMatchArray, options: object): Promise<HTMLElement | null> | HTMLElement | null;
  onRender?(element: HTMLElement): void;
}

type Status = { id: string; name: string; img: string; hud?: boolean | { actorTypes?: string[] } };
type Modes = Record<string, { label: string; icon?: string }>;

export const game = globals.game as unknown as {
  user: User;
  users: Collection<User>;
  actors: WorldCollection;
  items: WorldCollection;
  tables: WorldCollection;
  journal: WorldCollection;
  macros: Collection<Doc & { execute(): unknown }>;
  messages: Collection<Message>;
  combats: Collection<Combat>;
  combat: Combat | null | undefined;
  scenes: Collection<Scene> & { active?: Scene };
  packs: Collection<Pack>;
  documentTypes: Record<string, string[]>;
  release: { generation: number };
  system: { title: string; version: string; packFolders?: Iterable<PackFolder> };
  i18n: { lang: string; has(key: string): boolean; localize(key: string): string; format(k: string, d: Data): string };
  settings: {
    settings: Map<string, Setting>;
    menus: Map<string, SettingMenu>;
    get(namespace: string, key: string): unknown;
    set(namespace: string, key: string, value: unknown): Promise<unknown>;
  };
};

export const CONFIG = globals.CONFIG as unknown as {
  statusEffects: Status[] | Record<string, Status>;
  specialStatusEffects: Record<"BLIND" | "INVISIBLE", string>;
  Actor: { trackableAttributes: Record<string, { bar: string[]; value: string[] } | undefined> };
  TextEditor: { enrichers: Enricher[] };
  Dice: { rolls: [new (formula: string) => Roll]; rollModes: Modes };
  ChatMessage: { modes: Modes };
};

export const foundry = globals.foundry as unknown as {
  data: { fields: Record<string, abstract new () => Field> };
  utils: {
    expandObject(data: object): Data;
    getProperty(object: object, path: string): unknown;
    logCompatibilityWarning(message: string, options: Data): void;
    fromUuid(uuid: string, options?: Data): Promise<Doc | null>;
  };
};

export const localize = (key: string): string => game.i18n.localize(key);

export function documentConfig(name: string): { documentClass: DocClass; typeLabels?: Record<string, string> } {
  return globals.CONFIG[name] as ReturnType<typeof documentConfig>;
}

/** The label of a subtype, or of the document itself when it has none. */
export function typeLabel(documentName: string, type?: string): string {
  const key = `TYPES.${documentName}.${type}`;
  return game.i18n.has(key) ? localize(key) : (type ?? documentName.replace(/(?<=[a-z])(?=[A-Z])/g, " "));
}

export const byName = (a: { name: string }, b: { name: string }): number => a.name.localeCompare(b.name);
