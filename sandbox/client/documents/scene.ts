import { syntheticSource } from "../../common/delta.ts";
import { type Data, getProperty } from "../../common/objects.ts";
import type { Source } from "../../common/protocol.ts";
import { ObjectField, type Schema, SchemaField } from "../data/container-fields.ts";
import { IdField } from "../data/document-fields.ts";
import { documentClass, game, type Placeable, tokenLayer } from "../game/state.ts";
import { canvas } from "../globals.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./client-document.ts";
import type { Combatant } from "./combatant.ts";
import type { DocumentCollection } from "./document-collection.ts";
import { Grid, GRID_TYPES, type GridData, type Point } from "./grid.ts";
import { common, flag, listed, number, text, tokenAppearance } from "./schema.ts";
import type { User } from "./user.ts";

const syntheticActors = new WeakMap<TokenDocument, Actor>();

export class TokenDocument extends ClientDocument {
  static override documentName = "Token";
  declare readonly parent: Scene;
  declare actorId: string | null;
  declare actorLink: boolean;
  declare x: number;
  declare y: number;
  declare width: number;
  declare height: number;
  declare elevation: number;
  declare hidden: boolean;

  static override defineSchema(): Schema {
    return {
      ...common("Token"),
      ...tokenAppearance(),
      actorId: new IdField(),
      delta: new ObjectField(),
      x: number(0, { integer: true }),
      y: number(0, { integer: true }),
      elevation: number(0),
      rotation: number(0),
      sort: number(0),
      hidden: flag(),
      ...(game.release.generation >= 14 && { level: text("defaultLevel0000") }),
    };
  }

  protected override _initialize(): void {
    super._initialize();
    this._refreshActor();
  }

  override reset(): void {
    super.reset();
    if (this._preparedByParent) this._safePrepareData();
  }

  get baseActor(): Actor | null {
    return game.actors.get(this.actorId) ?? null;
  }

  get isLinked(): boolean {
    return this.actorLink;
  }

  get actor(): Actor | null {
    const base = this.baseActor;
    if (!base || this.actorLink) return base;
    if (!syntheticActors.has(this)) {
      const actor = new (documentClass("Actor"))(syntheticSource(base._source, this._source), { parent: this });
      syntheticActors.set(this, actor as Actor);
    }
    return syntheticActors.get(this) ?? null;
  }

  /** Brings the synthetic actor up to date, if anything has asked for it yet. */
  _refreshActor(): Actor | undefined {
    const actor = syntheticActors.get(this);
    if (!actor) return undefined;
    const base = this.baseActor;
    if (this.actorLink || base?.id !== actor.id) return void syntheticActors.delete(this);
    const Class = documentClass("Actor");
    actor._rebind(Class.cleanData(Class.migrateDataSafe(syntheticSource(base._source, this._source))) as Source);
    return actor;
  }

  get object(): Placeable | null {
    return (this.parent.isView ? tokenLayer()?.get(this.id) : undefined) ?? null;
  }

  get rendered(): boolean {
    return !!this.object;
  }

  get combatant(): Combatant | null {
    return game.combats.viewed?.getCombatantsByToken(this)[0] ?? null;
  }

  get inCombat(): boolean {
    return !!this.combatant;
  }

  getSize({ width = this.width, height = this.height } = {}): { width: number; height: number } {
    return { width: width * this.parent.grid.sizeX, height: height * this.parent.grid.sizeY };
  }

  getCenterPoint(data: Partial<Point & { width: number; height: number }> = {}): Required<Point> {
    const { x = this.x, y = this.y, elevation = this.elevation } = data;
    const { width, height } = this.getSize(data);
    return { x: x + width / 2, y: y + height / 2, elevation };
  }

  getBarAttribute(bar: string): Data | null {
    const attribute = getProperty(this, `${bar}.attribute`) as string | null;
    const found = attribute ? getProperty(this.actor?.system, attribute) : undefined;
    if (typeof found === "number") return { type: "value", attribute, value: found };
    const { value, max } = (found ?? {}) as Data;
    return value === undefined || max === undefined ? null : { type: "bar", attribute, value, max };
  }

  hasStatusEffect(statusId: string): boolean {
    return this.actor?.statuses.has(statusId) ?? false;
  }
}

export class Scene extends ClientDocument {
  static override documentName = "Scene";
  declare active: boolean;
  declare grid: Grid;
  declare width: number;
  declare height: number;
  declare tokens: DocumentCollection<TokenDocument>;

  static override defineSchema(): Schema {
    const { type = GRID_TYPES.SQUARE, distance = 1, units = "" } = (game.system.grid ?? {}) as Partial<GridData>;
    return {
      ...listed("Scene"),
      active: flag(),
      navigation: flag(true),
      tokenVision: flag(true),
      width: number(4000, { integer: true, positive: true }),
      height: number(3000, { integer: true, positive: true }),
      padding: number(0.25),
      backgroundColor: text("#999999"),
      grid: new SchemaField({
        type: number(type, { choices: Object.values(GRID_TYPES) }),
        size: number(100, { integer: true, min: 20 }),
        distance: number(distance, { positive: true }),
        units: text(units),
      }),
    };
  }

  override prepareBaseData(): void {
    const diagonals = game.settings.get("core", "gridDiagonals") as number;
    this.grid = new Grid({ ...(this._source.grid as GridData), diagonals });
  }

  get isView(): boolean {
    return game.scenes.viewed === this;
  }

  get dimensions(): Data {
    const { width, height, grid } = this;
    const { size, distance, units } = grid;
    return { width, height, size, distance, units, distancePixels: size / distance };
  }

  async activate(): Promise<this> {
    const updates = game.scenes.map(({ id }) => ({ _id: id, active: id === this.id }));
    await Scene.updateDocuments(updates);
    return this;
  }

  async view(): Promise<this> {
    await (canvas.draw as (scene: Scene) => Promise<unknown>)(this);
    return this;
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    // Foundry's issue 12630 says that this happens however the scene is created.
    if (!game.scenes.active) this.updateSource({ active: true });
    return super._preCreate(data, options, user);
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    if (this.active && userId === game.userId) void this.activate();
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    if (changed.active && userId === game.userId) void this.activate();
  }
}
