import type { Data } from "../../common/objects.ts";
import { ArrayField, type Schema, SchemaField } from "../data/container-fields.ts";
import { IdField } from "../data/document-fields.ts";
import { HTMLField, StringField } from "../data/scalar-fields.ts";
import { Roll } from "../dice/roll.ts";
import { game, type Placeable, tokenLayer } from "../game/state.ts";
import { renderChatMessage } from "../ui/chat-message.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./client-document.ts";
import { applyMode, modeFrom } from "./message-modes.ts";
import type { Scene, TokenDocument } from "./scene.ts";
import { author, common, flag, number } from "./schema.ts";
import type { User } from "./user.ts";

interface Speaker {
  scene: string | null;
  actor: string | null;
  token: string | null;
  alias?: string;
}

interface SpeakerOptions {
  scene?: Scene | null;
  actor?: Actor | null;
  token?: TokenDocument | Placeable | null;
  alias?: string;
}

class RollField extends StringField {
  protected override _cast(value: unknown): string {
    return typeof value === "string" ? value : JSON.stringify(value);
  }

  protected override _validateType(value: string): void {
    if (!(JSON.parse(value) as Data).evaluated) throw new Error("Rolls in a ChatMessage must be evaluated");
  }
}

export class ChatMessage extends ClientDocument {
  static override documentName = "ChatMessage";
  declare author: User | null;
  declare speaker: Speaker;
  declare whisper: string[];
  declare blind: boolean;
  declare rolls: Roll[];

  static override defineSchema(): Schema {
    const ids = { scene: new IdField(), actor: new IdField(), token: new IdField() };
    return {
      ...common("ChatMessage"),
      style: number(0, { choices: [0, 1, 2, 3] }),
      author: author(),
      timestamp: number(0, { initial: () => Date.now() }),
      title: new StringField(),
      flavor: new HTMLField(),
      content: new HTMLField(),
      speaker: new SchemaField({ ...ids, alias: new StringField() }),
      whisper: new ArrayField(new IdField()),
      blind: flag(),
      rolls: new ArrayField(new RollField()),
      sound: new StringField({ required: true, nullable: true }),
      emote: flag(),
    };
  }

  static getSpeaker({ scene, actor, token: given, alias }: SpeakerOptions = {}): Speaker {
    const chosen =
      given ?? (actor ? (actor.token ?? actor.getActiveTokens(false, true)[0]) : tokenLayer()?.controlled[0]);
    const token = chosen && "document" in chosen ? chosen.document : chosen;
    const speaking = token?.actor ?? actor ?? game.user.character;
    return {
      scene: (token?.parent ?? scene ?? game.scenes.viewed)?.id ?? null,
      actor: speaking?.id ?? null,
      token: token?.id ?? null,
      alias: alias || token?.name || speaking?.name || game.user.name,
    };
  }

  static getSpeakerActor({ scene, token, actor }: Speaker): Actor | null {
    return game.scenes.get(scene)?.tokens.get(token)?.actor ?? game.actors.get(actor) ?? null;
  }

  static getWhisperRecipients(name: string): User[] {
    const wanted = name.toLowerCase();
    if (wanted === "gm" || wanted === "dm") return game.users.filter((user) => user.isGM);
    if (wanted === "players") return game.users.players;
    return game.users.filter((user) => [user.name, user.character?.name].some((n) => n?.toLowerCase() === wanted));
  }

  static applyRollMode(data: Data, rollMode: string): Data {
    return applyMode(data, modeFrom({ rollMode }));
  }

  /** Removed on v13, like the instance method. */
  static applyMode(data: Data, messageMode?: string): Data {
    return applyMode(data, modeFrom({ messageMode }));
  }

  applyRollMode(rollMode: string): void {
    this.updateSource(ChatMessage.applyRollMode({ whisper: this.whisper }, rollMode));
  }

  applyMode(messageMode?: string): void {
    this.updateSource(ChatMessage.applyMode({ whisper: this.whisper }, messageMode));
  }

  override prepareDerivedData(): void {
    this.rolls = (this._source.rolls as string[]).map((json) => Roll.fromJSON(json));
  }

  get alias(): string {
    return this.speaker.alias ?? this.speakerActor?.name ?? this.author?.name ?? "";
  }

  get speakerActor(): Actor | null {
    return ChatMessage.getSpeakerActor(this.speaker);
  }

  get isAuthor(): boolean {
    return this.author === game.user;
  }

  get isRoll(): boolean {
    return this.rolls.length > 0;
  }

  /** Everyone sees that a private roll was made. */
  override get visible(): boolean {
    return !this.whisper.length || this.isRoll || this.isAuthor || this.whisper.includes(game.userId);
  }

  get isContentVisible(): boolean {
    if (!this.isRoll || !this.whisper.length) return this.visible;
    return this.whisper.includes(game.userId) || (this.isAuthor && !this.blind);
  }

  getRollData(): unknown {
    return this.speakerActor?.getRollData() ?? {};
  }

  async renderHTML(options: Data = {}): Promise<HTMLElement> {
    const model = this.system as { renderHTML?: (options: Data) => Promise<HTMLElement> };
    return model.renderHTML ? model.renderHTML(options) : renderChatMessage(this as never);
  }

  override async _preCreate(data: Data, options: Data, user: User): Promise<unknown> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    // The user's chosen mode is never applied unasked.
    if (options.rollMode || options.messageMode) {
      this.updateSource(applyMode({ whisper: this.whisper }, modeFrom(options)));
    }
    return undefined;
  }
}
