import { byInitiative } from "../../common/hierarchy.ts";
import type { Data } from "../../common/objects.ts";
import type { Schema } from "../data/container-fields.ts";
import { ForeignDocumentField } from "../data/document-fields.ts";
import { CONFIG, documentClass, game } from "../game/state.ts";
import { Hooks } from "../globals.ts";
import type { Actor } from "./actor.ts";
import type { ChatMessage } from "./chat-message.ts";
import { ClientDocument } from "./client-document.ts";
import type { Combatant } from "./combatant.ts";
import type { DocumentCollection } from "./document-collection.ts";
import { modeOption } from "./message-modes.ts";
import type { User } from "./user.ts";
import type { Scene, TokenDocument } from "./scene.ts";
import { common, flag, number } from "./schema.ts";

interface TurnState {
  round: number;
  turn: number | null;
  combatantId: string | null;
  tokenId: string | null;
}

type DescendantEvent = Parameters<ClientDocument["_onCreateDescendantDocuments"]>;

export class Combat extends ClientDocument {
  static override documentName = "Combat";
  declare scene: Scene | null;
  declare combatants: DocumentCollection<Combatant>;
  declare active: boolean;
  declare round: number;
  declare turn: number | null;
  declare turns: Combatant[];
  declare current: TurnState;
  declare previous: TurnState;

  static override defineSchema(): Schema {
    return {
      ...common("Combat"),
      scene: new ForeignDocumentField("Scene"),
      active: flag(),
      round: number(0, { integer: true, min: 0 }),
      turn: number(null, { integer: true, min: 0 }),
      sort: number(0),
    };
  }

  override prepareDerivedData(): void {
    this.setupTurns();
    if (!Object.hasOwn(this, "current")) this.previous = this.current = this._getCurrentState();
  }

  setupTurns(): Combatant[] {
    // eslint-disable-next-line @typescript-eslint/unbound-method -- as in Foundry, an override cannot use `this`
    return (this.turns = this.combatants.contents.sort(this._sortCombatants));
  }

  _sortCombatants(a: Combatant, b: Combatant): number {
    return byInitiative(a._source, b._source);
  }

  override async _preUpdate(changes: Data, options: Data, user: User): Promise<unknown> {
    if (!user.isGM && !this.combatant?.isOwner) throw new Error(`User ${user.name} lacks permission to end this turn`);
    return super._preUpdate(changes, options, user);
  }

  _getCurrentState(): TurnState {
    const { round, turn, combatant } = this;
    return { round, turn, combatantId: combatant?.id ?? null, tokenId: combatant?.tokenId ?? null };
  }

  get combatant(): Combatant | undefined {
    return this.turn === null ? undefined : this.turns[this.turn];
  }

  get started(): boolean {
    return this.round > 0;
  }

  get isActive(): boolean {
    return this.active && (!this.scene || this.scene.isView);
  }

  override get visible(): boolean {
    return true;
  }

  getCombatantsByToken(token: TokenDocument | string): Combatant[] {
    return this.combatants.filter(({ tokenId }) => tokenId === (typeof token === "string" ? token : token.id));
  }

  getCombatantsByActor(actor: Actor | string): Combatant[] {
    if (typeof actor !== "string" && actor.token) return this.getCombatantsByToken(actor.token);
    return this.combatants.filter(({ actorId }) => actorId === (typeof actor === "string" ? actor : actor.id));
  }

  async activate(): Promise<unknown> {
    return Combat.updateDocuments(game.combats.map(({ id }) => ({ _id: id, active: id === this.id })));
  }

  async startCombat(): Promise<this> {
    const changes = { round: 1, turn: 0 };
    Hooks.callAll("combatStart", this, changes);
    await this.update(changes);
    return this;
  }

  async nextTurn(): Promise<this> {
    const turn = (this.turn ?? -1) + 1;
    return !this.started || turn >= this.turns.length
      ? this.nextRound()
      : this.#move("combatTurn", this.round, turn, 1);
  }

  async previousTurn(): Promise<this> {
    return this.turn ? this.#move("combatTurn", this.round, this.turn - 1, -1) : this.previousRound();
  }

  async nextRound(): Promise<this> {
    return this.#move("combatRound", this.round + 1, this.turns.length ? 0 : null, 1);
  }

  async previousRound(): Promise<this> {
    if (!this.started) return this;
    const turn = this.round > 1 && this.turns.length ? this.turns.length - 1 : null;
    return this.#move("combatRound", this.round - 1, turn, -1);
  }

  /** Foundry asks for confirmation first. */
  async endCombat(): Promise<this> {
    await this.delete();
    return this;
  }

  async #move(hook: string, round: number, turn: number | null, direction: number): Promise<this> {
    const rounds = Math.max(round, 1) - Math.max(this.round, 1);
    const turns = rounds * this.turns.length + (turn ?? 0) - (this.turn ?? 0);
    const changes = { round, turn };
    const options = { direction, worldTime: { delta: rounds * CONFIG.time.roundTime + turns * CONFIG.time.turnTime } };
    Hooks.callAll(hook, this, changes, options);
    await this.update(changes, options);
    return this;
  }

  async rollInitiative(
    ids: string | string[],
    { formula, messageOptions = {} }: { formula?: string; messageOptions?: Data } = {},
  ): Promise<this> {
    const Message = documentClass<typeof ChatMessage>("ChatMessage");
    const updates: Data[] = [];
    const messages: Data[] = [];
    for (const combatant of [ids].flat().map((id) => this.combatants.get(id))) {
      if (!combatant?.isOwner) continue;
      const { id, actor, token, name, hidden } = combatant;
      const roll = await combatant.getInitiativeRoll(formula).evaluate();
      const speaker = Message.getSpeaker({ actor, token, alias: name });
      const data = { speaker, flavor: "Initiative", flags: { core: { initiativeRoll: true } }, ...messageOptions };
      updates.push({ _id: id, initiative: roll.total });
      messages.push((await roll.toMessage(data, { create: false, ...(hidden && modeOption("gm")) })) as Data);
    }
    await this.updateEmbeddedDocuments("Combatant", updates);
    await Message.createDocuments(messages);
    return this;
  }

  async rollAll(options?: Data): Promise<this> {
    const waiting = this.combatants.filter(({ initiative }) => initiative === null);
    return this.rollInitiative(
      waiting.map(({ id }) => id),
      options,
    );
  }

  async rollNPC(options?: Data): Promise<this> {
    const waiting = this.combatants.filter(({ initiative, isNPC }) => initiative === null && isNPC);
    return this.rollInitiative(
      waiting.map(({ id }) => id),
      options,
    );
  }

  async setInitiative(id: string, initiative: number | null): Promise<void> {
    await this.combatants.get(id, { strict: true })?.update({ initiative });
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    if (!("round" in changed || "turn" in changed)) return;
    [this.previous, this.current] = [this.current, this._getCurrentState()];
    if (options.turnEvents !== false) void this.#announceTurn(this.previous, this.current);
  }

  async #announceTurn(from: TurnState, to: TurnState): Promise<void> {
    if (game.user.isActiveGM) await this.#runTurnEvents(from, to);
    Hooks.callAll("combatTurnChange", this, from, to);
  }

  /** Walks forward turn by turn, so that skipped turns fire too and rewinding fires nothing. */
  async #runTurnEvents(from: TurnState, to: TurnState): Promise<void> {
    const { turns } = this;
    let { round } = from;
    let turn = from.turn ?? -1;
    let skipped = false;
    const isBehind = (): boolean => round < to.round || (round === to.round && turn < (to.turn ?? 0));
    while (to.round > 0 && isBehind()) {
      const ending = round > 0 ? turns[turn] : undefined;
      if (ending) await this._onEndTurn(ending, { round, turn, skipped });
      turn += 1;
      if (round === 0 || turn >= turns.length) {
        if (round > 0) await this._onEndRound({ round, skipped: round !== from.round });
        [round, turn] = [round + 1, 0];
        await this._onStartRound({ round, skipped: round !== to.round });
      }
      skipped = isBehind();
      const starting = turns[turn];
      if (starting) await this._onStartTurn(starting, { round, turn, skipped });
    }
  }

  async _onEndTurn(_combatant: Combatant, _context: Data): Promise<void> {}
  async _onEndRound(_context: Data): Promise<void> {}
  async _onStartRound(_context: Data): Promise<void> {}
  async _onStartTurn(_combatant: Combatant, _context: Data): Promise<void> {}

  /** When the order changes, the turn stays with whoever has it. */
  #keepTurn(): void {
    const held = this.turns.findIndex(({ id }) => id === this.current.combatantId);
    const turn = held >= 0 ? held : Math.max(0, Math.min(this.turn ?? 0, this.turns.length - 1));
    if (!this.started || turn === this.turn) this.current = this._getCurrentState();
    else if (game.user.isActiveGM) void this.update({ turn }, { turnEvents: false });
  }

  override _onCreateDescendantDocuments(...event: DescendantEvent): void {
    super._onCreateDescendantDocuments(...event);
    this.#keepTurn();
  }

  override _onUpdateDescendantDocuments(...event: DescendantEvent): void {
    super._onUpdateDescendantDocuments(...event);
    this.#keepTurn();
  }

  override _onDeleteDescendantDocuments(...event: DescendantEvent): void {
    super._onDeleteDescendantDocuments(...event);
    this.#keepTurn();
  }
}
