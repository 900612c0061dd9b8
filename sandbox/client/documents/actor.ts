import { applyChanges } from "../../common/changes.ts";
import { type Data, deepClone, expandObject, getProperty, setProperty } from "../../common/objects.ts";
import { ArrayField, ObjectField, type Schema, SchemaField, SetField } from "../data/container-fields.ts";
import { HTMLField, StringField } from "../data/scalar-fields.ts";
import { CONFIG, documentClass, game, type Placeable } from "../game/state.ts";
import { Hooks } from "../globals.ts";
import { ClientDocument } from "./client-document.ts";
import type { DocumentCollection } from "./document-collection.ts";
import type { Document } from "./document.ts";
import { applyEffectChanges, type EffectChange } from "./effect-changes.ts";
import type { TokenDocument } from "./scene.ts";
import { common, flag, image, listed, number, requiredName, text, tokenAppearance } from "./schema.ts";
import type { User } from "./user.ts";

/** Durations are refused, as the sandbox would not act on them. */
export class ActiveEffect extends ClientDocument {
  static override documentName = "ActiveEffect";
  declare disabled: boolean;
  declare transfer: boolean;
  declare statuses: Set<string>;
  declare showIcon?: number;

  static override defineSchema(): Schema {
    return {
      ...common("ActiveEffect"),
      name: requiredName(),
      img: image(null),
      description: new HTMLField(),
      origin: new StringField({ required: true, nullable: true, blank: false }),
      disabled: flag(),
      transfer: flag(true),
      tint: text("#ffffff"),
      statuses: new SetField(new StringField({ required: true, blank: false })),
      duration: new ObjectField({
        validate: (duration: Data) => Object.values(duration).every((value) => value === null),
        validationError: "is not implemented by the sandbox",
      }),
      ...(game.release.generation >= 14
        ? { showIcon: number(1, { choices: [0, 1, 2] }) }
        : { changes: new ArrayField(new ObjectField()) }),
    };
  }

  static override migrateData(source: Data): Data {
    // v14 takes v13's form, and moves it.
    if (game.release.generation >= 14 && source.changes) setProperty(source, "system.changes", source.changes);
    return source;
  }

  static fromStatusEffect(statusId: string, options: Data = {}): Promise<ActiveEffect> {
    const status = CONFIG.statusEffects.find(({ id }) => id === statusId);
    if (!status) return Promise.reject(new Error(`Invalid status ID "${statusId}"`));
    const statuses = [statusId, ...((status.statuses ?? []) as string[])];
    const data = { showIcon: 2, ...deepClone(status), name: game.i18n.localize(status.name as string), statuses };
    return Promise.resolve(new this.implementation(data, options) as ActiveEffect);
  }

  get active(): boolean {
    return !this.disabled && !this.isSuppressed;
  }

  get isSuppressed(): boolean {
    return false;
  }

  get isTemporary(): boolean {
    return game.release.generation < 14 && this.statuses.size > 0;
  }

  get target(): Document | null {
    return this.parent instanceof Item && this.transfer ? this.parent.actor : this.parent;
  }
}

export class Item extends ClientDocument {
  static override documentName = "Item";
  static DEFAULT_ICON = "icons/svg/item-bag.svg";
  declare effects: DocumentCollection<ActiveEffect>;

  static override defineSchema(): Schema {
    return { ...listed("Item"), img: artwork("Item") };
  }

  static getDefaultArtwork(_data: Data): Data {
    return { img: this.DEFAULT_ICON };
  }

  get actor(): Actor | null {
    return this.parent instanceof Actor ? this.parent : null;
  }

  get isOwned(): boolean {
    return this.isEmbedded;
  }

  getRollData(): unknown {
    return this.system;
  }
}

function artwork(documentName: string): StringField {
  const initial = (data: Data): unknown => documentClass<typeof Item>(documentName).getDefaultArtwork(data).img;
  return Object.assign(image(null), { initial });
}

export class Actor extends ClientDocument {
  static override documentName = "Actor";
  static DEFAULT_ICON = "icons/svg/mystery-man.svg";
  declare img: string;
  declare items: DocumentCollection<Item>;
  declare effects: DocumentCollection<ActiveEffect>;
  declare prototypeToken: Data;
  declare statuses: Set<string>;
  declare overrides: Data;

  static override defineSchema(): Schema {
    return { ...listed("Actor"), img: artwork("Actor"), prototypeToken: new SchemaField(tokenAppearance()) };
  }

  static getDefaultArtwork(_data: Data): Data {
    return { img: this.DEFAULT_ICON, texture: { src: this.DEFAULT_ICON } };
  }

  protected override _initialize(): void {
    this.statuses = new Set();
    this.overrides = {};
    super._initialize();
    Object.defineProperty(this.prototypeToken, "toObject", { value: () => deepClone(this._source.prototypeToken) });
  }

  get token(): TokenDocument | null {
    return this.parent as TokenDocument | null;
  }

  get isToken(): boolean {
    return !!this.parent;
  }

  get itemTypes(): Record<string, Item[]> {
    return this.items.documentsByType;
  }

  get appliedEffects(): ActiveEffect[] {
    return [...this.allApplicableEffects()].filter((effect) => effect.active);
  }

  get temporaryEffects(): ActiveEffect[] {
    return this.appliedEffects.filter((effect) => effect.isTemporary);
  }

  get inCombat(): boolean {
    return !!game.combats.viewed?.getCombatantsByActor(this).length;
  }

  *allApplicableEffects(): Generator<ActiveEffect> {
    yield* this.effects;
    if (game.release.generation < 14 && CONFIG.ActiveEffect.legacyTransferral) return;
    for (const item of this.items) yield* item.effects.filter((effect) => effect.transfer);
  }

  override prepareEmbeddedDocuments(): void {
    super.prepareEmbeddedDocuments();
    this.statuses = new Set(this.appliedEffects.flatMap((effect) => [...effect.statuses]));
    const path = game.release.generation >= 14 ? "system.changes" : "changes";
    const changes = this.appliedEffects.flatMap((effect) => (getProperty(effect, path) ?? []) as EffectChange[]);
    this.overrides = applyEffectChanges(this, changes);
  }

  getRollData(): unknown {
    return this.system;
  }

  getDependentTokens({ scenes = game.scenes.contents, linked = false } = {}): TokenDocument[] {
    const within = [scenes].flat();
    if (this.token) return within.includes(this.token.parent) ? [this.token] : [];
    const depends = (token: TokenDocument): boolean => token.actorId === this.id && (token.actorLink || !linked);
    return within.flatMap((scene) => scene.tokens.filter(depends));
  }

  /** Only the scene in view is searched. */
  getActiveTokens(linked = false, document = false): (TokenDocument | Placeable)[] {
    const { viewed } = game.scenes;
    const tokens = this.getDependentTokens({ scenes: viewed ? [viewed] : [], linked });
    return document ? tokens : tokens.flatMap((token) => token.object ?? []);
  }

  getTokenDocument(data: Data = {}, options: Data = {}): Promise<Document> {
    const prototype = deepClone(this._source.prototypeToken) as Data;
    const source = applyChanges(
      { ...prototype, name: prototype.name || this.name, actorId: this.id },
      expandObject(data),
    );
    return Promise.resolve(new (documentClass("Token"))(source, options));
  }

  async toggleStatusEffect(
    statusId: string,
    { active, overlay }: { active?: boolean; overlay?: boolean } = {},
  ): Promise<unknown> {
    const Effect = documentClass<typeof ActiveEffect>("ActiveEffect");
    const effect = await Effect.fromStatusEffect(statusId);
    const existing = this.effects.filter(({ id, statuses }) =>
      effect.id ? id === effect.id : statuses.size === 1 && statuses.has(statusId),
    );
    if (existing.length) {
      if (!active)
        await this.deleteEmbeddedDocuments(
          "ActiveEffect",
          existing.map(({ id }) => id),
        );
      return !!active;
    }
    if (active === false) return undefined;
    if (overlay) effect.updateSource({ "flags.core.overlay": true });
    return Effect.create(effect.toObject(), { parent: this, keepId: true });
  }

  async modifyTokenAttribute(attribute: string, value: number, isDelta = false, isBar = true): Promise<unknown> {
    const path = isBar ? `${attribute}.value` : attribute;
    const total = isDelta ? Number(getProperty(this.system, path)) + value : value;
    const bounded = isBar ? Math.max(0, Math.min(total, Number(getProperty(this.system, `${attribute}.max`)))) : total;
    const updates = { [`system.${path}`]: bounded };
    const allowed = Hooks.call("modifyTokenAttribute", { attribute, value, isDelta, isBar }, updates, this);
    return allowed ? this.update(updates) : this;
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    const src = getProperty(data, "prototypeToken.texture.src") ?? this.img;
    this.updateSource({ prototypeToken: { name: this.prototypeToken.name || this.name, texture: { src } } });
    return undefined;
  }

  /** v13 can take a whole item for a change of type here, and v14 is not known to be better. */
  override async _preUpdate(changes: Data, options: Data, user: User): Promise<unknown> {
    if (this.isToken && (changes.items as Data[] | undefined)?.some((item) => "type" in item)) {
      throw new Error("An unlinked token's actor cannot be updated with whole items");
    }
    return super._preUpdate(changes, options, user);
  }
}
