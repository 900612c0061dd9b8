import { confirm } from "../applications/api/dialog.ts";
import { type Child, createQueue, h, iconButton } from "../applications/dom.ts";
import { timeSince } from "../applications/handlebars/helpers.ts";
import { CONFIG, type Data, documentConfig, game, localize, type Message } from "../applications/host.ts";
import { menuEntry, type MenuEntry } from "../applications/ux/context-menu.ts";
import { Hooks } from "../globals.ts";
import { ChatNotifications } from "./chat-notifications.ts";
import { notifications } from "./notifications.ts";
import { AbstractSidebarTab, onDocumentChange } from "./sidebar-tab.ts";

const MAX_SHOWN = 100;
const CLOCK_MS = 15_000;
const MODE_ICONS = { public: "globe", gm: "user-secret", blind: "eye-slash", self: "user", ic: "masks-theater" };

const messageAt = (element: HTMLElement): Message | undefined =>
  game.messages.get(element.closest<HTMLElement>("[data-message-id]")?.dataset.messageId ?? "");

const latest = (): Message[] =>
  game.messages.contents
    .filter((message) => message.visible)
    .sort((a, b) => a.timestamp - b.timestamp)
    .slice(-MAX_SHOWN);

function modeButtons(): HTMLElement {
  const modern = game.release.generation >= 14;
  const setting = modern ? "messageMode" : "rollMode";
  const buttons = Object.entries(modern ? CONFIG.ChatMessage.modes : CONFIG.Dice.rollModes).map(([mode, { label }]) => {
    const glyph = MODE_ICONS[mode.replace("roll", "") as keyof typeof MODE_ICONS];
    const onclick = (): Promise<void> => game.settings.set("core", setting, mode).then(mark);
    return iconButton(localize(label), `fa-solid fa-${glyph}`, { "data-mode": mode, onclick });
  });
  const mark = (): void => {
    for (const each of buttons) each.ariaPressed = String(each.dataset.mode === game.settings.get("core", setting));
  };
  mark();
  Hooks.on("clientSettingChanged", mark);
  return h("div", { id: "roll-privacy", role: "group", "aria-label": "Roll mode" }, ...buttons);
}

async function clearLog(): Promise<void> {
  if (!(await confirm("Clear Chat Log", "Delete every message, for all users?"))) return;
  await documentConfig("ChatMessage").documentClass.deleteDocuments(game.messages.contents.map(({ id }) => id));
}

async function send(event: KeyboardEvent): Promise<void> {
  const input = event.target as HTMLTextAreaElement;
  if (event.key !== "Enter" || event.shiftKey) return;
  event.preventDefault();
  const text = input.value.trim();
  const formula = /^\/r(?:oll)?\s+(.+)/.exec(text)?.[1];
  try {
    if (formula) await new CONFIG.Dice.rolls[0](formula).toMessage({});
    else if (text) await documentConfig("ChatMessage").documentClass.create({ content: h("p", {}, text).innerHTML });
    input.value = "";
  } catch (error) {
    notifications.error(error as Error);
  }
}

export class ChatLog extends AbstractSidebarTab {
  static override DEFAULT_OPTIONS: Data = {
    id: "chat",
    actions: {
      flush: clearLog,
      deleteMessage: (_event: Event, target: HTMLElement) => messageAt(target)?.delete(),
      expandRoll: (_event: Event, target: HTMLElement) => target.classList.toggle("expanded"),
    },
  };

  readonly #log = h("ol", { class: "chat-log plain themed theme-light" });
  readonly #scroll = h("div", { class: "chat-scroll", tabindex: 0, role: "log", "aria-label": "Chat log" }, this.#log);
  readonly #enqueue = createQueue();
  #content: Child[] | undefined;
  readonly notifications = new ChatNotifications();
  /** A test can bring out what some builds of Foundry do to a message that is updated just after it was created. */
  fault: "drawsTwice" | "failsToRedraw" | undefined;

  override _renderHTML(): Child[] {
    const flush = game.user.isGM && iconButton("Clear Chat Log", "fa-solid fa-trash", { "data-action": "flush" });
    const input = {
      id: "chat-message",
      "aria-label": "Chat",
      placeholder: "Enter a message, or /r 1d100",
      onkeydown: send,
    };
    return (this.#content ??= [
      this.#scroll,
      h("div", { id: "chat-controls" }, modeButtons(), flush),
      h("textarea", input),
    ]);
  }

  override async _onFirstRender(): Promise<void> {
    this._createContextMenu(() => this.#entries(), ".message[data-message-id]", {
      hookName: "getChatMessageContextOptions",
    });
    onDocumentChange(["ChatMessage"], (message: Message) => this.updateMessage(message));
    Hooks.on("createChatMessage", (message: Message) => message.visible && this.notify(message, { newMessage: true }));
    setInterval(() => {
      for (const time of this.#log.querySelectorAll<HTMLTimeElement>("time.message-timestamp")) {
        time.textContent = timeSince(time.dateTime);
      }
    }, CLOCK_MS);
    await Promise.all(latest().map((message) => this.updateMessage(message)));
  }

  #entries(): MenuEntry[] {
    const manages = (row: HTMLElement): boolean => game.user.isGM || messageAt(row)?.author === game.user;
    const concealed = (row: HTMLElement): boolean => !!messageAt(row)?.whisper.length;
    const gms = (): string[] => game.users.contents.filter((user) => user.isGM).map(({ id }) => id);
    return [
      menuEntry(
        "Reveal to Everyone",
        "fa-solid fa-eye",
        (row) => manages(row) && concealed(row) && !!messageAt(row)?.isContentVisible,
        (row) => messageAt(row)?.update({ whisper: [], blind: false }),
      ),
      menuEntry(
        "Make Private",
        "fa-solid fa-eye-slash",
        (row) => manages(row) && !concealed(row),
        (row) => messageAt(row)?.update({ whisper: gms() }),
      ),
      menuEntry("Delete", "fa-solid fa-trash", manages, (row) => messageAt(row)?.delete()),
    ];
  }

  notify(message: Message, { newMessage = false } = {}): void {
    void this.notifications.notify(message, newMessage);
  }

  /** Draws, redraws or removes a message's card, in the order asked. */
  updateMessage(message: Message): Promise<void> {
    return this.#enqueue(() => this.#draw(message)).catch((error: unknown) => Hooks.onError("ChatLog", error));
  }

  async #draw(message: Message): Promise<void> {
    const shown = this.#log.querySelector(`:scope > [data-message-id="${message.id}"]`);
    if (!game.messages.get(message.id) || !message.visible) return shown?.remove();
    // Foundry's issues 14206 and 13067.
    if (shown && this.fault === "failsToRedraw") return;
    const html = await message.renderHTML();
    if (shown && this.fault === "drawsTwice") return void shown.after(html);
    if (shown) {
      shown.replaceWith(html);
      return this.notifications.redraw(message);
    }
    const cards = [...this.#log.children] as HTMLElement[];
    const next = cards.find((card) => (messageAt(card)?.timestamp ?? 0) > message.timestamp);
    this.#log.insertBefore(html, next ?? null);
    if (cards.length >= MAX_SHOWN) this.#log.firstElementChild?.remove();
    if (message.author === game.user) this.scrollBottom();
  }

  /** The scroller is laid out bottom first, so zero is its end, and it stays there as cards arrive. */
  scrollBottom(): void {
    if (this.#scroll.scrollTop) this.#scroll.scrollTop = 0;
  }
}
