import type { Data } from "../../common/objects.ts";
import { LEVELS } from "../../common/permissions.ts";
import { type Schema, SchemaField } from "../data/container-fields.ts";
import { IdField } from "../data/document-fields.ts";
import { HTMLField, StringField } from "../data/scalar-fields.ts";
import { documentClass, game, notify, tokenLayer, worldCollection } from "../game/state.ts";
import { ChatMessage } from "./chat-message.ts";
import { ClientDocument } from "./client-document.ts";
import type { Document } from "./document.ts";
import { author, common, flag, image, listed, number, requiredName, text } from "./schema.ts";

export class JournalEntry extends ClientDocument {
  static override documentName = "JournalEntry";

  static override defineSchema(): Schema {
    return listed("JournalEntry");
  }
}

export class JournalEntryPage extends ClientDocument {
  static override documentName = "JournalEntryPage";

  static override defineSchema(): Schema {
    return {
      ...listed("JournalEntryPage", { default: LEVELS.INHERIT }),
      title: new SchemaField({ show: flag(true), level: number(1) }),
      text: new SchemaField({ content: new HTMLField(), format: number(1) }),
      src: image(null),
    };
  }
}

export class Folder extends ClientDocument {
  static override documentName = "Folder";
  declare type: string;

  static override defineSchema(): Schema {
    const { _id, flags, _stats, name, folder, sort } = listed("Folder");
    const color = new StringField({ required: true, nullable: true });
    return { _id, flags, _stats, name, folder, sort, color, type: requiredName(), sorting: text("a") } as Schema;
  }

  get contents(): Document[] {
    return worldCollection(this.type).filter(({ _source }) => _source.folder === this.id);
  }
}

type Script = (...values: unknown[]) => Promise<unknown>;
const AsyncFunction = (async () => {}).constructor as new (...source: string[]) => Script;

export class Macro extends ClientDocument {
  static override documentName = "Macro";
  declare command: string;

  static override defineSchema(): Schema {
    return {
      ...listed("Macro"),
      type: new StringField({ required: true, initial: "chat", choices: ["chat", "script"] }),
      author: author(),
      img: image("dice-target"),
      scope: text("global"),
      command: text(),
    };
  }

  get isAuthor(): boolean {
    return this._source.author === game.userId;
  }

  get canExecute(): boolean {
    return this.testUserPermission(game.user, "LIMITED");
  }

  async execute(scope: Data = {}): Promise<unknown> {
    if (!this.canExecute) return void notify("warn", `You do not have permission to execute the macro "${this.name}".`);
    const speaker = ChatMessage.getSpeaker(scope);
    if (this.type === "chat") return documentClass("ChatMessage").create({ speaker, content: this.command });
    const token = tokenLayer()?.get(speaker.token ?? "") ?? null;
    const { character } = game.user;
    const variables = { speaker, actor: ChatMessage.getSpeakerActor(speaker), token, character, scope, ...scope };
    return new AsyncFunction(...Object.keys(variables), `{${this.command}\n}`).call(this, ...Object.values(variables));
  }
}

export class Setting extends ClientDocument {
  static override documentName = "Setting";
  declare key: string;
  declare user: string | null;

  static override defineSchema(): Schema {
    return { ...common("Setting"), key: requiredName(), value: text("null"), user: new IdField() };
  }

  override _onCreate(data: Data, options: Data, userId: string): void {
    super._onCreate(data, options, userId);
    game.settings._onStored(this, options, userId);
  }

  override _onUpdate(changed: Data, options: Data, userId: string): void {
    super._onUpdate(changed, options, userId);
    game.settings._onStored(this, options, userId);
  }
}
