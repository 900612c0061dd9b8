import { Hooks } from "../../globals.ts";
import { configureToken } from "../../ui/token-config.ts";
import { DocumentSheetV2 } from "../api/document-sheet.ts";
import type { HeaderControl, RenderOptions } from "../api/options.ts";
import { closest } from "../dom.ts";
import { type Actor, type Data, type Doc, foundry, game, type TokenDoc } from "../host.ts";
import { DragDrop, getDragEventData, setDragData } from "../ux/drag-drop.ts";

const SORT_SPACING = 100_000;

export class ActorSheetV2 extends DocumentSheetV2<Actor> {
  static override DEFAULT_OPTIONS: Data = { position: { width: 600 } };

  get actor(): Actor {
    return this.document;
  }

  get token(): TokenDoc | null {
    return this.document.token;
  }

  override _getHeaderControls(): HeaderControl[] {
    const token = {
      icon: "fa-solid fa-circle-user",
      label: this.token ? "Token" : "Prototype Token",
      visible: this.isEditable && game.user.isGM,
      onClick: () => configureToken(this.actor),
    };
    return [...super._getHeaderControls(), token];
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    new DragDrop({
      dragSelector: ".draggable",
      permissions: { dragstart: () => this._canDragStart(), drop: () => this._canDragDrop() },
      callbacks: {
        dragstart: (event) => this._onDragStart(event),
        dragover: (event) => this._onDragOver(event),
        drop: (event) => this._onDrop(event),
      },
    }).bind(this.element);
  }

  _canDragStart(): boolean {
    return this.isEditable;
  }

  _canDragDrop(): boolean {
    return this.isEditable;
  }

  _onDragOver(_event: DragEvent): void {}

  _onDragStart(event: DragEvent): void {
    if (closest(event, "[data-link]")) return;
    const { itemId = "", effectId = "" } = (event.currentTarget as HTMLElement).dataset;
    const doc = this.actor.items.get(itemId) ?? this.actor.effects.get(effectId);
    if (doc) setDragData(event, doc.documentName, doc.uuid);
  }

  async _onDrop(event: DragEvent): Promise<void> {
    const data = getDragEventData(event);
    if (!Hooks.call("dropActorSheetData", this.actor, this, data) || typeof data.uuid !== "string") return;
    const doc = await foundry.utils.fromUuid(data.uuid);
    if (doc) await this._onDropDocument(event, doc);
  }

  async _onDropDocument(event: DragEvent, doc: Doc): Promise<Doc | null> {
    if (doc.documentName === "Item") return await this._onDropItem(event, doc);
    return doc.documentName === "ActiveEffect" ? await this._onDropActiveEffect(event, doc) : null;
  }

  async _onDropActiveEffect(_event: DragEvent, effect: Doc): Promise<Doc | null> {
    return effect.parent?.uuid === this.actor.uuid ? null : await this.#embed(effect);
  }

  async _onDropItem(event: DragEvent, item: Doc): Promise<Doc | null> {
    if (item.parent?.uuid !== this.actor.uuid) return this.#embed(item);
    return (await this._onSortItem(event, item))?.length ? item : null;
  }

  async #embed(doc: Doc): Promise<Doc | null> {
    if (!this.actor.isOwner) return null;
    const [created] = await this.actor.createEmbeddedDocuments(doc.documentName, [doc.toObject()]);
    return created ?? null;
  }

  /** Moves an item to the place of the row it was dropped on, among that row's siblings. */
  _onSortItem(event: DragEvent, item: Doc): Promise<Doc[]> | undefined {
    const row = closest(event, "[data-item-id]");
    const target = this.actor.items.get(row?.dataset.itemId ?? "");
    if (!row?.parentElement || !target || target.id === item.id) return;
    const ids = [...row.parentElement.children].flatMap((sibling) => sibling.getAttribute("data-item-id") ?? []);
    const order = ids.filter((id) => id !== item.id).toSpliced(ids.indexOf(target.id), 0, item.id);
    const changes = order.map((_id, index) => ({ _id, sort: (index + 1) * SORT_SPACING }));
    return this.actor.updateEmbeddedDocuments("Item", changes);
  }
}
