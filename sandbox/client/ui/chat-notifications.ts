import { h } from "../applications/dom.ts";
import type { Message } from "../applications/host.ts";

const POP_UP_MS = 5000;

/** Tells of messages while the sidebar shows another tab: by a pip on the chat's tab, or by a pop-up if asked to. */
export class ChatNotifications {
  popUps = false;
  readonly #list = h("ol", { id: "chat-notifications", class: "chat-log plain themed theme-light" });

  async notify(message: Message, newMessage: boolean): Promise<void> {
    const tab = document.querySelector('#sidebar-tabs [data-tab="chat"]');
    if (tab?.ariaPressed !== "false") return;
    tab.classList.add("notified");
    if (!this.popUps || !newMessage) return;
    const html = await message.renderHTML();
    document.querySelector("#stage")?.append(this.#list);
    this.#list.append(html);
    setTimeout(() => html.remove(), POP_UP_MS);
  }

  /** As in Foundry's issue 12290, a pop-up that has been drawn again never fades. */
  async redraw(message: Message): Promise<void> {
    this.#list.querySelector(`[data-message-id="${message.id}"]`)?.replaceWith(await message.renderHTML());
  }
}
