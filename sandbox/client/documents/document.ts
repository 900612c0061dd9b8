import { applyChanges } from "../../common/changes.ts";
import { embeddedIn, KINDS, kindOf } from "../../common/hierarchy.ts";
import { type Data, expandObject, getProperty, isEmpty, isPlain, randomID } from "../../common/objects.ts";
import { canModify, type FindActor, LEVELS, type Subject, userLevel } from "../../common/permissions.ts";
import type { Action, Source } from "../../common/protocol.ts";
import { LifecycleModel, type ModelContext, TypeDataModel, type UpdateOptions } from "../data/data-model.ts";
import { ForeignDocumentField } from "../data/document-fields.ts";
import { ForcedDeletion, toKeyOperators } from "../data/operators.ts";
import { documentClass, game } from "../game/state.ts";
import type { DocumentCollection } from "./document-collection.ts";
import { prepareCreate, prepareDelete, prepareUpdate, request } from "./requests.ts";
import type { User } from "./user.ts";

export interface Operation extends UpdateOptions {
  parent?: Document | null;
  pack?: string | null;
}

const findActor: FindActor = (id) => game.actors.get(id)?._source;

/** Storage, permissions and flags. `ClientDocument` adds what only a browser has. */
export class Document extends LifecycleModel {
  static documentName: string;
  declare _source: Source;
  declare readonly parent: Document | null;
  declare readonly pack: string | null;
  declare readonly collections: Record<string, DocumentCollection>;
  declare readonly _preparedByParent: boolean;
  declare _id: string;
  declare name: string;
  declare type?: string;
  declare system?: unknown;
  declare flags: Data;

  static get implementation(): typeof Document {
    return documentClass(this.documentName);
  }

  static get metadata(): Data {
    const { documentName: name } = this;
    const { collection, embedded = [] } = kindOf(name);
    const fields = Object.fromEntries(embedded.map((child) => [child, kindOf(child).collection]));
    return { name, collection, embedded: fields, label: `DOCUMENT.${name}`, hasTypeData: this.schema.has("system") };
  }

  static get TYPES(): string[] {
    return game.documentTypes[this.documentName] ?? [];
  }

  static canUserCreate(user: User): boolean {
    return user.isGM || this.documentName === "ChatMessage" || this.documentName === "Macro";
  }

  static createDocuments(data: (Data | Document)[] = [], operation: Operation = {}): Promise<Document[]> {
    return request(prepareCreate(this.implementation, data, operation));
  }

  static updateDocuments(updates: Data[] = [], operation: Operation = {}): Promise<Document[]> {
    return request(prepareUpdate(this.implementation, updates, operation));
  }

  static deleteDocuments(ids: string[] = [], operation: Operation = {}): Promise<Document[]> {
    return request(prepareDelete(this.implementation, ids, operation));
  }

  static async create(data: Data | Data[], operation?: Operation): Promise<Document | Document[] | undefined> {
    const created = await this.implementation.createDocuments([data].flat(), operation);
    return Array.isArray(data) ? created : created[0];
  }

  protected override _configure({ pack, adopt }: ModelContext): void {
    Object.defineProperties(this, {
      pack: { value: pack ?? this.parent?.pack ?? null },
      collections: { value: {} },
      _preparedByParent: { value: !!adopt },
    });
  }

  protected override _initialize(): void {
    for (const [name, field] of this.schema.entries()) {
      if (!(field instanceof ForeignDocumentField)) {
        (this as unknown as Data)[name] = field.initialize(this._source[name], this);
      } else if (!Object.hasOwn(this, name)) {
        Object.defineProperty(this, name, { get: () => field.resolve(this._source[name] as string | null) });
      }
    }
    if (game._documentsReady && !this._preparedByParent) this._safePrepareData();
  }

  _rebind(source: Source): void {
    this._source = source;
    this.reset();
  }

  override updateSource(changes?: Data, options?: UpdateOptions): Data {
    const diff = super.updateSource(changes, options);
    if (!options?.dryRun && this._preparedByParent) this._safePrepareData();
    return diff;
  }

  _safePrepareData(): void {
    try {
      this.prepareData();
    } catch (error) {
      console.error(`Failed data preparation for ${this.uuid}`, error);
    }
  }

  get _model(): TypeDataModel | undefined {
    return this.system instanceof TypeDataModel ? this.system : undefined;
  }

  prepareData(): void {
    this._model?.prepareBaseData();
    this.prepareBaseData();
    this.prepareEmbeddedDocuments();
    this._model?.prepareDerivedData();
    this.prepareDerivedData();
  }

  prepareEmbeddedDocuments(): void {
    for (const collection of Object.values(this.collections)) for (const child of collection) child._safePrepareData();
  }

  get id(): string {
    return this._id;
  }

  get documentName(): string {
    return (this.constructor as typeof Document).documentName;
  }

  get uuid(): string {
    const prefix = this.parent?.uuid ?? (this.pack && `Compendium.${this.pack}`);
    return [prefix, this.documentName, this.id].filter(Boolean).join(".");
  }

  get isEmbedded(): boolean {
    return !!this.parent;
  }

  get _subject(): Subject {
    return { documentName: this.documentName, source: this._source, parent: this.parent?._subject };
  }

  getUserLevel(user: User = game.user): number {
    return this.pack
      ? (game.packs.get(this.pack)?.getUserLevel(user) ?? 0)
      : userLevel(user._source, this._subject, findActor);
  }

  testUserPermission(user: User, permission: keyof typeof LEVELS | number, { exact = false } = {}): boolean {
    const wanted = typeof permission === "string" ? LEVELS[permission] : permission;
    return exact ? this.getUserLevel(user) === wanted : this.getUserLevel(user) >= wanted;
  }

  canUserModify(user: User, action: Action, changes: Data = {}): boolean {
    return canModify(user._source, action, this._subject, changes, findActor);
  }

  /** Embedded collections merge by id: each child works out its own changes, and an unknown id adds a child. */
  override _diff(changes: Data, options: UpdateOptions = {}): Data {
    const own = { ...changes };
    const embedded: Data = {};
    for (const [field, collection] of Object.entries(this.collections)) {
      if (!own[field] || options.recursive === false) continue;
      const diffs = (own[field] as (Source | Document)[]).flatMap((given) => {
        const entry = isPlain(given) ? given : (given.toObject() as Source);
        const child = collection.get(entry._id);
        if (!child)
          return new collection.documentClass({ ...entry, _id: entry._id || randomID() }, { parent: this })._source;
        collection.documentClass.migrateDataSafe(entry, child._source);
        const diff = child._diff(toKeyOperators(entry), options);
        return isEmpty(diff) ? [] : { ...diff, _id: child.id };
      });
      Reflect.deleteProperty(own, field);
      if (diffs.length) embedded[field] = diffs;
    }
    const diff = Object.entries(super._diff(own, options));
    const spelled = diff.map(([key, value]) => [embeddedIn(this.documentName, key) ? `==${key}` : key, value]);
    return { ...(Object.fromEntries(spelled) as Data), ...embedded };
  }

  override _commit(changes: Data): void {
    applyChanges(this._source, changes, this.documentName);
  }

  override clone(
    changes: Data = {},
    { keepId = false, save = false, ...context }: Data = {},
  ): Document | Promise<Document | undefined> {
    const data = applyChanges(this.toObject(), toKeyOperators(expandObject(changes)), this.documentName);
    if (!keepId) delete data._id;
    const Class = this.constructor as typeof Document;
    const options = { parent: this.parent, pack: this.pack, ...context };
    return save
      ? Class.createDocuments([data], { ...options, keepId }).then(([copy]) => copy)
      : new Class(data, options);
  }

  async update(changes: Data = {}, operation: Operation = {}): Promise<Document | undefined> {
    const options = { ...operation, parent: this.parent, pack: this.pack };
    return (await (this.constructor as typeof Document).updateDocuments([{ ...changes, _id: this.id }], options))[0];
  }

  async delete(operation: Operation = {}): Promise<Document | undefined> {
    const options = { ...operation, parent: this.parent, pack: this.pack };
    return (await (this.constructor as typeof Document).deleteDocuments([this.id], options))[0];
  }

  getEmbeddedCollection(name: string): DocumentCollection {
    const collection = this.collections[KINDS[name]?.collection ?? name];
    if (!collection) throw new Error(`${name} is not a valid embedded document within ${this.documentName}`);
    return collection;
  }

  getEmbeddedDocument(name: string, id: string, options?: { strict?: boolean }): Document | undefined {
    return this.getEmbeddedCollection(name).get(id, options);
  }

  async createEmbeddedDocuments(name: string, data: Data[] = [], operation: Operation = {}): Promise<Document[]> {
    return this.getEmbeddedCollection(name).documentClass.createDocuments(data, { ...operation, parent: this });
  }

  async updateEmbeddedDocuments(name: string, updates: Data[] = [], operation: Operation = {}): Promise<Document[]> {
    return this.getEmbeddedCollection(name).documentClass.updateDocuments(updates, { ...operation, parent: this });
  }

  async deleteEmbeddedDocuments(name: string, ids: string[] = [], operation: Operation = {}): Promise<Document[]> {
    return this.getEmbeddedCollection(name).documentClass.deleteDocuments(ids, { ...operation, parent: this });
  }

  getFlag(scope: string, key: string): unknown {
    return getProperty(this.flags, `${checkScope(scope)}.${key}`);
  }

  async setFlag(scope: string, key: string, value: unknown): Promise<Document | undefined> {
    return this.update({ [`flags.${checkScope(scope)}.${key}`]: value });
  }

  async unsetFlag(scope: string, key: string): Promise<Document | undefined> {
    const path = `flags.${checkScope(scope)}.${key}`;
    if (game.release.generation >= 14) return this.update({ [path]: new ForcedDeletion() });
    return this.update({ [path.replace(/[^.]+$/, "-=$&")]: null });
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    return this._model?._preCreate(data, options, user);
  }

  override async _preUpdate(changes: Data, options: Data, user: User): Promise<unknown> {
    return this._model?._preUpdate(changes, options, user);
  }

  override async _preDelete(options: Data, user: User): Promise<unknown> {
    return this._model?._preDelete(options, user);
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    this._model?._onCreate(data, options, userId);
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    this._model?._onUpdate(changed, options, userId);
  }

  override _onDelete(options: Data, userId: string): void {
    this._model?._onDelete(options, userId);
  }
}

function checkScope(scope: string): string {
  if (["core", "world", game.system.id].includes(scope)) return scope;
  throw new Error(`Flag scope "${scope}" is not valid or not currently active`);
}
