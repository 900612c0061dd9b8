import type { Data } from "../../common/objects.ts";
import { isGM, ROLES } from "../../common/permissions.ts";
import { ObjectField, type Schema } from "../data/container-fields.ts";
import { ForeignDocumentField } from "../data/document-fields.ts";
import { ForcedDeletion } from "../data/operators.ts";
import { game, type Placeable } from "../game/state.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./client-document.ts";
import type { Document } from "./document.ts";
import { common, image, number, requiredName, text } from "./schema.ts";

/** The lowest role that holds each permission by default. */
const PERMISSIONS: Record<string, number> = {
  ACTOR_CREATE: ROLES.ASSISTANT,
  FILES_BROWSE: ROLES.TRUSTED,
  FILES_UPLOAD: ROLES.ASSISTANT,
  ITEM_CREATE: ROLES.ASSISTANT,
  JOURNAL_CREATE: ROLES.TRUSTED,
  MACRO_SCRIPT: ROLES.PLAYER,
  MESSAGE_WHISPER: ROLES.PLAYER,
  SETTINGS_MODIFY: ROLES.ASSISTANT,
  TOKEN_CREATE: ROLES.ASSISTANT,
  TOKEN_DELETE: ROLES.ASSISTANT,
};

const HOTBAR_SLOTS = Array.from({ length: 50 }, (_, index) => index + 1);

class UserTargets extends Set<Placeable> {
  get ids(): string[] {
    return Array.from(this, ({ document }) => document.id);
  }
}

export class User extends ClientDocument {
  static override documentName = "User";
  declare role: number;
  declare character: Actor | null;
  declare hotbar: Record<number, string>;
  active = false;
  readonly targets = new UserTargets();

  static override defineSchema(): Schema {
    return {
      ...common("User"),
      name: requiredName(),
      role: number(ROLES.PLAYER, { choices: Object.values(ROLES) }),
      avatar: image(null),
      color: text("#888888"),
      character: new ForeignDocumentField("Actor"),
      hotbar: new ObjectField(),
    };
  }

  get isGM(): boolean {
    return isGM(this._source);
  }

  get isSelf(): boolean {
    return this.id === game.userId;
  }

  get isActiveGM(): boolean {
    return game.users.activeGM === this;
  }

  get viewedScene(): string | null {
    return (this.active ? game.scenes.viewed?.id : null) ?? null;
  }

  hasRole(role: keyof typeof ROLES | number): boolean {
    return this.role >= (typeof role === "string" ? ROLES[role] : role);
  }

  hasPermission(permission: string): boolean {
    const role = PERMISSIONS[permission];
    if (role === undefined) throw new Error(`The sandbox does not implement the permission ${permission}`);
    return this.hasRole(role);
  }

  can(action: string): boolean {
    return action in ROLES ? this.hasRole(action as keyof typeof ROLES) : this.hasPermission(action);
  }

  async assignHotbarMacro(
    macro: Document | null,
    slot?: number | string | null,
    { fromSlot }: { fromSlot?: number } = {},
  ): Promise<unknown> {
    const target = slot ? Number(slot) : HOTBAR_SLOTS.find((free) => !this.hotbar[free]);
    if (!target || !HOTBAR_SLOTS.includes(target)) throw new Error("No such hotbar slot is available");
    const removal = (at: number): Data =>
      game.release.generation >= 14 ? { [at]: new ForcedDeletion() } : { [`-=${at}`]: null };
    const vacated = fromSlot && fromSlot !== target ? removal(fromSlot) : {};
    return this.update({ hotbar: { ...vacated, ...(macro ? { [target]: macro.id } : removal(target)) } });
  }
}
