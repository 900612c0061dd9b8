import { ApplicationV2 } from "../applications/api/application.ts";
import { Plain } from "../applications/api/plain-application.ts";
import { type Child, h } from "../applications/dom.ts";
import { type Data, game, type Message } from "../applications/host.ts";
import { onDocumentChange } from "./sidebar-tab.ts";

/** One message in a window of its own. */
export class ChatPopout extends Plain(ApplicationV2) {
  static override DEFAULT_OPTIONS: Data = { classes: ["chat-popout"], position: { width: 320 } };

  get message(): Message {
    return this.options.message as Message;
  }

  override get title(): string {
    return this.message.alias;
  }

  override async _renderHTML(): Promise<Child[]> {
    return [h("ol", { class: "plain themed theme-light" }, await this.message.renderHTML())];
  }

  override _onFirstRender(): void {
    onDocumentChange(["ChatMessage"], (changed: Message) => {
      if (changed === this.message) return game.messages.get(changed.id) ? this.render() : this.close();
    });
  }
}
