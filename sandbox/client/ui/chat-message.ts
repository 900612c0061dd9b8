import { type Child, h, iconButton, parseHTML } from "../applications/dom.ts";
import { timeSince } from "../applications/handlebars/helpers.ts";
import { game, type Message } from "../applications/host.ts";
import { TextEditor } from "../applications/ux/text-editor.ts";
import { Hooks } from "../globals.ts";

function rollsOf({ rolls, isContentVisible }: Message): Promise<Child[]> {
  return Promise.all(rolls.map(async (roll) => parseHTML(await roll.render({ isPrivate: !isContentVisible }))));
}

/** Rolls are drawn only for a message that brings no markup of its own. */
async function contentOf(message: Message): Promise<Child[]> {
  if (!message.isContentVisible) return rollsOf(message);
  const content = parseHTML(await TextEditor.enrichHTML(message.content, { secrets: game.user.isGM }));
  return message.rolls.length && !content.childElementCount ? rollsOf(message) : [content];
}

async function headerOf(message: Message): Promise<HTMLElement> {
  const open = message.isContentVisible;
  const author = message.author?.name ?? "";
  const recipients = message.whisper.map((id) => game.users.get(id)?.name).join(", ");
  const flavor = open
    ? message.flavor && parseHTML(await TextEditor.enrichHTML(message.flavor))
    : `${author} rolled privately`;
  const remove = { class: "message-delete", "data-action": "deleteMessage" };
  return h(
    "header",
    { class: "message-header flexrow" },
    h("span", { class: "message-sender" }, open ? message.alias : author),
    h(
      "span",
      { class: "message-metadata" },
      h(
        "time",
        { class: "message-timestamp", datetime: new Date(message.timestamp).toISOString() },
        timeSince(message.timestamp),
      ),
      game.user.isGM && iconButton("Delete Message", "fa-solid fa-trash", remove),
    ),
    open && recipients && h("span", { class: "whisper-to" }, `To: ${recipients}`),
    flavor && h("span", { class: "flavor-text" }, flavor),
  );
}

export async function renderChatMessage(message: Message): Promise<HTMLElement> {
  const classes = ["chat-message message flexcol", message.whisper.length && "whisper", message.blind && "blind"];
  const html = h(
    "li",
    { class: classes.filter(Boolean).join(" "), "data-message-id": message.id },
    await headerOf(message),
    h("div", { class: "message-content" }, ...(await contentOf(message))),
  );
  Hooks.callAll("renderChatMessageHTML", message, html, { message: message.toObject(), user: game.user });
  return html;
}
