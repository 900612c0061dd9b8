import { type Data, getProperty } from "../../common/objects.ts";
import { confirm } from "../applications/api/dialog.ts";
import type { ModelContext } from "../data/data-model.ts";
import { game } from "../game/state.ts";
import { foundry } from "../globals.ts";
import { createDocumentDialog } from "../ui/create-dialog.ts";
import type { DocumentCollection } from "./document-collection.ts";
import { Document } from "./document.ts";
import type { Pack } from "./pack.ts";
import { fromUuid } from "./uuid.ts";

export interface Application {
  render: (force: boolean | Data, options?: Data) => unknown;
  close: (options?: Data) => unknown;
}

interface SheetConfig {
  sheetClassFor: (document: Document) => (new (options: Data) => Application) | null | undefined;
}

type DescendantEvent = [
  parent: Document,
  collection: string,
  documents: Document[],
  data: unknown[],
  options: Data,
  userId: string,
];

export class ClientDocument extends Document {
  declare readonly apps: Record<string, Application>;
  declare _sheet: Application | null;

  static async createDialog(data: Data = {}, createOptions: Data = {}, options: Data = {}): Promise<unknown> {
    return createDocumentDialog(this.implementation as never, data, createOptions, options);
  }

  static defaultName({ type }: { type?: string } = {}): string {
    return game.i18n.localize(type ? `TYPES.${this.documentName}.${type}` : `DOCUMENT.${this.documentName}`);
  }

  static async fromDropData({ uuid, data }: { uuid?: string; data?: Data }): Promise<Document> {
    const document = data ? new this.implementation(data) : await fromUuid(uuid);
    if (document?.documentName === this.documentName) return document;
    throw new Error(`Failed to resolve a ${this.documentName} from the drop data`);
  }

  protected override _configure(context: ModelContext): void {
    super._configure(context);
    Object.defineProperties(this, { apps: { value: {} }, _sheet: { value: null, writable: true } });
  }

  get collection(): DocumentCollection | undefined {
    if (this.parent && this.documentName !== "Actor") return this.parent.getEmbeddedCollection(this.documentName);
    return this.compendium ?? game.collections.get(this.documentName);
  }

  get compendium(): Pack | undefined {
    return game.packs.get(this.pack);
  }

  get inCompendium(): boolean {
    return !!this.pack;
  }

  get permission(): number {
    return this.getUserLevel();
  }

  get isOwner(): boolean {
    return this.testUserPermission(game.user, "OWNER");
  }

  async deleteDialog(): Promise<unknown> {
    const agreed = await confirm(`Delete ${this.documentName}`, `Delete ${String(this._source.name)} for good?`);
    return agreed && this.delete();
  }

  get limited(): boolean {
    return this.testUserPermission(game.user, "LIMITED", { exact: true });
  }

  get visible(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }

  get hasPlayerOwner(): boolean {
    return game.users.some((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  get link(): string {
    return `@UUID[${this.uuid}]{${this.name}}`;
  }

  get sheet(): Application | null {
    const Sheet = (getProperty(foundry, "applications.apps.DocumentSheetConfig") as SheetConfig).sheetClassFor(this);
    return (this._sheet ??= Sheet ? new Sheet({ document: this }) : null);
  }

  render(force = false, context: Data = {}): void {
    for (const app of Object.values(this.apps)) app.render({ ...context, force });
  }

  toDragData(): Data {
    return this.id ? { type: this.documentName, uuid: this.uuid } : { type: this.documentName, data: this.toObject() };
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    if (options.renderSheet && userId === game.userId)
      this.sheet?.render({ force: true, renderContext: `create${this.documentName}` });
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    if (options.render !== false)
      this.render(false, { renderContext: `update${this.documentName}`, renderData: changed });
  }

  override _onDelete(options: Data, userId: string): void {
    super._onDelete(options, userId);
    for (const app of Object.values(this.apps)) app.close({ submit: false });
  }

  _onCreateDescendantDocuments(...[, collection, , , options]: DescendantEvent): void {
    if (options.render !== false) this.render(false, { renderContext: `create${collection}` });
  }

  _onUpdateDescendantDocuments(...[, collection, , , options]: DescendantEvent): void {
    if (options.render !== false) this.render(false, { renderContext: `update${collection}` });
  }

  _onDeleteDescendantDocuments(...[, collection, , , options]: DescendantEvent): void {
    if (options.render !== false) this.render(false, { renderContext: `delete${collection}` });
  }
}
