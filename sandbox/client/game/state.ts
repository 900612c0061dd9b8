import type { Data } from "../../common/objects.ts";
import type { Generation, Manifest } from "../../common/protocol.ts";
import type { Collection } from "../data/collection.ts";
import type { DataModel } from "../data/data-model.ts";
import type { Roll } from "../dice/roll.ts";
import type { Actor } from "../documents/actor.ts";
import type { DocumentCollection } from "../documents/document-collection.ts";
import type { Document } from "../documents/document.ts";
import type { Pack } from "../documents/pack.ts";
import type { TokenDocument } from "../documents/scene.ts";
import type { User } from "../documents/user.ts";
import type { Combats, Scenes, Users, WorldCollection } from "../documents/world-collections.ts";
import * as globals from "../globals.ts";
import type { Connection } from "./connection.ts";
import type { Localization } from "./i18n.ts";
import type { Settings } from "./settings.ts";

// The data layer's typed view of the globals. Importing only types keeps the modules free of cycles.

export interface Game {
  release: { generation: Generation };
  system: Manifest;
  documentTypes: Record<string, string[]>;
  userId: string;
  user: User;
  users: Users;
  actors: WorldCollection<Actor>;
  scenes: Scenes;
  combats: Combats;
  collections: Collection<WorldCollection>;
  packs: Collection<Pack>;
  settings: Settings;
  i18n: Localization;
  socket: Connection;
  time: { worldTime: number };
  ready: boolean;
  _documentsReady: boolean;
}

export interface DocumentConfig {
  documentClass: typeof Document;
  dataModels: Record<string, typeof DataModel>;
  typeLabels: Record<string, string>;
}

export interface StatusEffect extends Data {
  id: string;
  _id?: string;
}

interface Config {
  ActiveEffect: { legacyTransferral: boolean };
  Combat: { initiative: { formula: string | null } };
  Dice: { rolls: [typeof Roll, ...(typeof Roll)[]]; randomUniform: () => number };
  statusEffects: StatusEffect[];
  specialStatusEffects: { DEFEATED: string };
  time: { roundTime: number; turnTime: number };
}

/** A token as drawn on the map. */
export interface Placeable {
  document: TokenDocument;
}

export const game = globals.game as unknown as Game;
export const CONFIG = globals.CONFIG as unknown as Config;

/** The parts of the map that documents use. Before it is drawn, it has none of them. */
export function tokenLayer(): { get: (id: string) => Placeable | undefined; controlled: Placeable[] } | undefined {
  return "tokens" in globals.canvas ? (globals.canvas.tokens as ReturnType<typeof tokenLayer>) : undefined;
}

export function notify(level: "warn" | "error", message: string): void {
  if (!globals.ui.notifications) return;
  (globals.ui.notifications as Record<typeof level, (message: string, options: Data) => void>)[level](message, {
    console: false,
  });
}

export function configOf(documentName: string): DocumentConfig {
  return globals.CONFIG[documentName] as DocumentConfig;
}

// eslint-disable-next-line @typescript-eslint/no-unnecessary-type-parameters -- the registry cannot know its classes
export function documentClass<T extends typeof Document = typeof Document>(documentName: string): T {
  return configOf(documentName).documentClass as T;
}

export function worldCollection(documentName: string): DocumentCollection {
  return game.collections.get(documentName, { strict: true }) as WorldCollection;
}
