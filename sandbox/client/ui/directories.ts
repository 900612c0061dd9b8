import { confirm } from "../applications/api/dialog.ts";
import { button, type Child, h } from "../applications/dom.ts";
import { byName, type Data, type Doc, documentConfig, foundry, game, typeLabel } from "../applications/host.ts";
import type { WorldCollection } from "../applications/host.ts";
import type { Table } from "../applications/sheets/roll-table-sheet.ts";
import { menuEntry, type MenuEntry } from "../applications/ux/context-menu.ts";
import { DragDrop, getDragEventData } from "../applications/ux/drag-drop.ts";
import { DOCUMENT_ICONS } from "../applications/ux/text-editor.ts";
import { entryList, entryRow, searchBox } from "./entry-list.ts";
import { configureOwnership } from "./ownership-config.ts";
import { AbstractSidebarTab } from "./sidebar-tab.ts";

const COLLECTIONS = { Actor: "actors", Item: "items", RollTable: "tables", JournalEntry: "journal" } as const;
const CREATE_PERMISSIONS: Record<string, string> = { Actor: "ACTOR_CREATE", Item: "ITEM_CREATE" };

function worldCollection(documentName: string): WorldCollection | undefined {
  return documentName in COLLECTIONS ? game[COLLECTIONS[documentName as keyof typeof COLLECTIONS]] : undefined;
}

export function canCreate(documentName: string): boolean {
  const permission = CREATE_PERMISSIONS[documentName];
  return documentName in COLLECTIONS && (permission ? game.user.can(permission) : game.user.isGM);
}

/** Copies a compendium's document into the world. */
export async function importDocument(uuid: string): Promise<void> {
  const doc = await foundry.utils.fromUuid(uuid);
  const pack = game.packs.get(doc?.pack ?? "");
  if (doc && pack) await worldCollection(doc.documentName)?.importFromCompendium(pack, doc.id);
}

class DocumentDirectory extends AbstractSidebarTab {
  static override DEFAULT_OPTIONS: Data = { classes: ["directory"] };

  get documentName(): string {
    return this.options.documentName as string;
  }

  get collection(): WorldCollection {
    return worldCollection(this.documentName) as WorldCollection;
  }

  override _renderHTML(): Child[] {
    const { documentName } = this;
    const create = button(`Create ${typeLabel(documentName)}`, DOCUMENT_ICONS[documentName] ?? "", {
      class: "create-entry",
      "data-action": "createEntry",
      "data-key": "create",
      onclick: () => documentConfig(documentName).documentClass.createDialog(),
    });
    const actions = h("div", { class: "header-actions action-buttons flexrow" }, canCreate(documentName) && create);
    const docs = this.collection.contents.filter((doc) => doc.visible).sort(byName);
    return [
      h("header", { class: "directory-header" }, actions, searchBox(this.id)),
      entryList(
        docs.map((doc) =>
          entryRow(documentName, doc.id, { uuid: doc.uuid, name: doc.name, img: "img" in doc ? doc.img : null }),
        ),
      ),
      h("footer", { class: "directory-footer action-buttons" }),
    ];
  }

  protected override shows(changed: Data): boolean {
    return Object.keys(changed).some((key) => /(name|img|ownership)$/.test(key));
  }

  override _onFirstRender(): void {
    const { documentName } = this;
    this.follow(documentName);
    this._createContextMenu(() => this._getEntryContextOptions(), "[data-entry-id]", {
      hookName: `get${documentName}ContextOptions`,
    });
    const drop = async (event: DragEvent): Promise<void> => {
      const { type, uuid } = getDragEventData(event);
      if (type === documentName && canCreate(documentName)) await importDocument(String(uuid));
    };
    new DragDrop({ callbacks: { drop } }).bind(this.element);
  }

  _documentAt(row: HTMLElement): Doc {
    return this.collection.get(row.dataset.entryId ?? "") as Doc;
  }

  _getEntryContextOptions(): MenuEntry[] {
    const duplicate = (row: HTMLElement): unknown => {
      const doc = this._documentAt(row);
      const copy = { ...doc.toObject(), _id: null, name: `${doc.name} (Copy)`, _stats: { duplicateSource: doc.uuid } };
      return documentConfig(this.documentName).documentClass.create(copy);
    };
    const remove = async (row: HTMLElement): Promise<void> => {
      const doc = this._documentAt(row);
      if (await confirm(`Delete ${typeLabel(this.documentName)}`, `Delete ${doc.name} for good?`)) await doc.delete();
    };
    const share = (row: HTMLElement): unknown => configureOwnership(this._documentAt(row));
    return [
      menuEntry("Configure Ownership", "fa-solid fa-lock", () => game.user.isGM, share),
      menuEntry("Duplicate", "fa-regular fa-copy", () => canCreate(this.documentName), duplicate),
      menuEntry("Delete", "fa-solid fa-trash", () => game.user.isGM, remove),
    ];
  }
}

// The class names matter: they name the render hooks.
export class ActorDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: Data = { id: "actors", documentName: "Actor" };
}

export class ItemDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: Data = { id: "items", documentName: "Item" };
}

export class JournalDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: Data = { id: "journal", documentName: "JournalEntry" };
}

export class RollTableDirectory extends DocumentDirectory {
  static override DEFAULT_OPTIONS: Data = { id: "tables", documentName: "RollTable" };

  override _getEntryContextOptions(): MenuEntry[] {
    const draw = (row: HTMLElement): unknown =>
      (this._documentAt(row) as Table).draw({ roll: true, displayChat: true });
    return [menuEntry("Draw Result", "fa-solid fa-dice-d20", true, draw), ...super._getEntryContextOptions()];
  }
}
