import { ApplicationV2, instances } from "../applications/api/application.ts";
import { Plain } from "../applications/api/plain-application.ts";
import { type Child, h, icon } from "../applications/dom.ts";
import {
  byName,
  type Data,
  game,
  type IndexEntry,
  localize,
  type Pack,
  type PackFolder,
} from "../applications/host.ts";
import { menuEntry } from "../applications/ux/context-menu.ts";
import { DOCUMENT_ICONS } from "../applications/ux/text-editor.ts";
import { canCreate, importDocument } from "./directories.ts";
import { entryList, entryRow, folderRow, searchBox } from "./entry-list.ts";
import { AbstractSidebarTab } from "./sidebar-tab.ts";

const windowId = (pack: Pack): string => `compendium-${pack.collection.replace(".", "_")}`;

class Compendium extends Plain(ApplicationV2) {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["compendium-directory", "directory"],
    position: { width: 350, height: 620, left: 24, top: 64 },
    window: { icon: "fa-solid fa-book-atlas", resizable: true },
  };

  get collection(): Pack {
    return this.options.collection as Pack;
  }

  override async _renderHTML(): Promise<Child[]> {
    const pack = this.collection;
    const entries = (await pack.getIndex()).contents.toSorted(byName);
    const byFolder = Map.groupBy(entries, (entry) => pack.folders.get(entry.folder ?? "")?.name ?? "");
    const row = (entry: IndexEntry): HTMLElement => entryRow(pack.documentName, entry._id, entry);
    const folders = [...byFolder].filter(([name]) => name).sort(([a], [b]) => a.localeCompare(b));
    const rows = [
      ...folders.map(([name, held]) => folderRow(name, held.map(row))),
      ...(byFolder.get("") ?? []).map(row),
    ];
    return [h("header", { class: "directory-header" }, searchBox(this.title)), entryList(rows)];
  }

  override _onFirstRender(): void {
    const { collection, documentName } = this.collection;
    const run = (row: HTMLElement): unknown =>
      importDocument(`Compendium.${collection}.${documentName}.${row.dataset.entryId}`);
    const entry = menuEntry("Import", "fa-solid fa-download", canCreate(documentName), run);
    this._createContextMenu(() => [entry], "[data-entry-id]");
  }
}

export function openCompendium(pack: Pack): Promise<ApplicationV2> {
  const id = windowId(pack);
  const app = instances.get(id) ?? new Compendium({ id, collection: pack, window: { title: pack.metadata.label } });
  return app.render({ force: true });
}

function packRow(pack: Pack): HTMLElement {
  return h(
    "li",
    { class: "directory-item compendium", "data-pack": pack.collection, onclick: () => openCompendium(pack) },
    icon(`thumbnail ${DOCUMENT_ICONS[pack.documentName] ?? ""}`),
    h("button", { type: "button", class: "entry-name" }, localize(pack.metadata.label)),
  );
}

export class CompendiumDirectory extends AbstractSidebarTab {
  static override DEFAULT_OPTIONS: Data = { id: "compendium", classes: ["directory"] };

  override _renderHTML(): Child[] {
    const loose = new Set(game.packs.contents.filter((pack) => pack.visible));
    const branch = ({ name, packs = [], folders = [] }: PackFolder): HTMLElement[] => {
      const held = [...packs].flatMap((id) => [...loose].filter((pack) => pack.metadata.name === id));
      for (const pack of held) loose.delete(pack);
      const rows = [...[...folders].flatMap(branch), ...held.map(packRow)];
      return rows.length ? [folderRow(name, rows)] : [];
    };
    const folders = [...(game.system.packFolders ?? [])].flatMap(branch);
    return [
      h(
        "header",
        { class: "directory-header" },
        h("div", { class: "header-actions action-buttons flexrow" }),
        searchBox("compendia"),
      ),
      entryList([...folders, ...[...loose].map(packRow)]),
      h("footer", { class: "directory-footer action-buttons" }),
    ];
  }
}
