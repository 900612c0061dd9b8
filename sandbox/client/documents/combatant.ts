import type { Schema } from "../data/container-fields.ts";
import { IdField } from "../data/document-fields.ts";
import type { Data } from "../../common/objects.ts";
import type { Roll } from "../dice/roll.ts";
import { CONFIG, game } from "../game/state.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./client-document.ts";
import type { Combat } from "./combat.ts";
import type { TokenDocument } from "./scene.ts";
import { common, flag, image, number, text } from "./schema.ts";
import type { User } from "./user.ts";

export class Combatant extends ClientDocument {
  static override documentName = "Combatant";
  declare readonly parent: Combat;
  declare actorId: string | null;
  declare tokenId: string | null;
  declare sceneId: string | null;
  declare img: string | null;
  declare initiative: number | null;
  declare hidden: boolean;
  declare defeated: boolean;

  static override defineSchema(): Schema {
    return {
      ...common("Combatant"),
      actorId: new IdField(),
      tokenId: new IdField(),
      sceneId: new IdField(),
      name: text(),
      img: image(null),
      initiative: number(null),
      hidden: flag(),
      defeated: flag(),
    };
  }

  get combat(): Combat {
    return this.parent;
  }

  get token(): TokenDocument | null {
    return (game.scenes.get(this.sceneId) ?? this.parent.scene)?.tokens.get(this.tokenId) ?? null;
  }

  get actor(): Actor | null {
    return this.token ? this.token.actor : (game.actors.get(this.actorId) ?? null);
  }

  get players(): User[] {
    return game.users.filter((user) => !user.isGM && this.testUserPermission(user, "OWNER"));
  }

  get isNPC(): boolean {
    return !this.hasPlayerOwner;
  }

  get isDefeated(): boolean {
    return this.defeated || !!this.actor?.statuses.has(CONFIG.specialStatusEffects.DEFEATED);
  }

  override get visible(): boolean {
    return this.isOwner || !this.hidden;
  }

  override prepareDerivedData(): void {
    this.name ||= this.token?.name || this.actor?.name || "Unknown Combatant";
    this.img ??= this.actor?.img ?? "icons/svg/mystery-man.svg";
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    if (!this.actorId && this.token) this.updateSource({ actorId: this.token.actorId });
    return super._preCreate(data, options, user);
  }

  _getInitiativeFormula(): string {
    return String(CONFIG.Combat.initiative.formula || game.system.initiative);
  }

  getInitiativeRoll(formula?: string | null): Roll {
    return CONFIG.Dice.rolls[0].create(
      formula || this._getInitiativeFormula(),
      (this.actor?.getRollData() ?? {}) as Data,
    );
  }

  async rollInitiative(formula?: string): Promise<unknown> {
    return this.update({ initiative: (await this.getInitiativeRoll(formula).evaluate()).total });
  }
}
