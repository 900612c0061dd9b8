import { type Data, mapValues } from "../../common/objects.ts";
import type { Generation } from "../../common/protocol.ts";
import * as containerFields from "../data/container-fields.ts";
import { DataField, DataModelValidationError } from "../data/data-field.ts";
import { DataModel, TypeDataModel } from "../data/data-model.ts";
import { ForcedDeletion, ForcedReplacement } from "../data/operators.ts";
import * as scalarFields from "../data/scalar-fields.ts";
import { Roll } from "../dice/roll.ts";
import { DiceTerm, RollTerm, TERMS } from "../dice/terms.ts";
import { ActiveEffect, Actor, Item } from "../documents/actor.ts";
import { ChatMessage } from "../documents/chat-message.ts";
import { Combat } from "../documents/combat.ts";
import { Combatant } from "../documents/combatant.ts";
import { Document } from "../documents/document.ts";
import { Pack } from "../documents/pack.ts";
import { modifyBatch } from "../documents/requests.ts";
import { RollTable, TableResult } from "../documents/roll-table.ts";
import { Scene, TokenDocument } from "../documents/scene.ts";
import { Folder, JournalEntry, JournalEntryPage, Macro, Setting } from "../documents/simple-documents.ts";
import { User } from "../documents/user.ts";
import { fromUuid, fromUuidSync } from "../documents/uuid.ts";
import { Combats, Scenes, Users, WorldCollection } from "../documents/world-collections.ts";
import { CONFIG, foundry, game, Hooks, strict } from "../globals.ts";
import { installConfig } from "./config.ts";
import { constants } from "./constants.ts";
import { Localization } from "./i18n.ts";
import { KeyboardManager } from "./keyboard.ts";
import { documentClass } from "./state.ts";
import { extendPrimitives, utils } from "./utils.ts";

const DOCUMENTS = {
  ActiveEffect,
  Actor,
  ChatMessage,
  Combat,
  Combatant,
  Folder,
  Item,
  JournalEntry,
  JournalEntryPage,
  Macro,
  RollTable,
  Scene,
  Setting,
  TableResult,
  TokenDocument,
  User,
};

export const COLLECTIONS: Record<string, new (documentName: string) => WorldCollection> = {
  Actor: class Actors extends WorldCollection {},
  Item: class Items extends WorldCollection {},
  Combat: Combats,
  RollTable: class RollTables extends WorldCollection {},
  Scene: Scenes,
  User: Users,
};

function guarded(name: string, members: Data): Data {
  const isNamespace = (value: unknown): value is Data => typeof value === "object";
  return strict(
    name,
    mapValues(members, (value, key) => (isNamespace(value) ? guarded(`${name}.${key}`, value) : value)),
  );
}

/** Fills `foundry`, `CONFIG` and `CONST`, and sets the globals that are current in the given generation. */
export function installNamespace(generation: Generation): void {
  const modern = generation >= 14;
  const CONST = constants(generation);
  const { Actor: Actors, Item: Items, RollTable: RollTables } = COLLECTIONS;
  const collections = { Actors, Items, RollTables, Scenes, Users, CompendiumCollection: Pack };
  const namespaces = {
    abstract: { DataModel, TypeDataModel, Document },
    data: {
      fields: { DataField, ...scalarFields, ...containerFields },
      validation: { DataModelValidationError },
      ...(modern && { operators: { ForcedDeletion, ForcedReplacement } }),
    },
    dice: { Roll, terms: { ...TERMS, DiceTerm, RollTerm } },
    documents: { ...DOCUMENTS, collections, ...(modern && { modifyBatch }) },
    helpers: { Localization, interaction: { KeyboardManager } },
    utils: { ...utils, fromUuid, fromUuidSync, getDocumentClass: documentClass },
  };
  Object.assign(foundry, guarded("foundry", namespaces), { CONST });
  Object.assign(globalThis, DOCUMENTS, { foundry, game, CONFIG, CONST, Hooks, Roll, fromUuid, fromUuidSync });
  Object.assign(globalThis, { getDocumentClass: documentClass });
  if (modern) Object.assign(globalThis, { _del: new ForcedDeletion(), _replace: ForcedReplacement.create });
  else for (const owner of [ChatMessage, ChatMessage.prototype]) Reflect.deleteProperty(owner, "applyMode");
  // The minifier may rename a class, but messages find their rolls by class name.
  Object.defineProperty(Roll, "name", { value: "Roll" });
  installConfig(generation, Object.values(DOCUMENTS));
  extendPrimitives();
}
