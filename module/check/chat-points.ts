import { diceLanded } from "../dice/dice-so-nice.ts";
import { postReply } from "../engine/replies.ts";
import { same } from "../rules/core/same.ts";
import type { Point } from "./point.ts";

const inLog = (message: ChatMessage | undefined): HTMLElement | null =>
  document.querySelector(`#chat .message[data-message-id="${message?.id}"]`);

/** Dice that are still awaited after this were never reported. */
const DICE_MS = 5500;

export const CHAT_POINTS = {
  cardRedrawn: {
    async run(scratch) {
      const card = await scratch.note();
      const drawn = await scratch.eventually(() => inLog(card)?.querySelector(".psykana.card"));
      const before = inLog(card);
      await card.update({ system: { heard: ["probe"] } });
      return {
        drawn,
        redrawn: await scratch.eventually(() => inLog(card) && inLog(card) !== before),
        lastWriter: card._stats.lastModifiedBy === game.user.id,
      };
    },
  },

  cardAppears: {
    async run(scratch) {
      const note = await scratch.note();
      const [{ type, whisper }, system] = [note.toObject(), note.cardData];
      const card = await ChatMessage.create({ type, whisper, system: { ...system, silent: true } });
      await card?.update({ system: { silent: false } });
      return { appeared: await scratch.eventually(() => inLog(card)) };
    },
  },

  replyUnseen: {
    async run(scratch) {
      const reply = await postReply(scratch.actor.uuid, { kind: "retry" });
      // The log draws in order, so the reply has had its chance once a later card is there.
      const later = await scratch.note();
      return {
        laterDrawn: await scratch.eventually(() => inLog(later)),
        unseen: !document.querySelector(`[data-message-id="${reply?.id}"]`),
        silent: !reply?.sound,
      };
    },
  },

  chatNotification: {
    run: () => Promise.resolve({ notify: typeof (ui.chat as { notify?: unknown }).notify === "function" }),
  },

  rollModes: {
    async run(scratch) {
      const gms = game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
      const kept = async (mode: string, whisper: unknown[], blind: boolean): Promise<boolean> => {
        const { _source } = await scratch.note({ mode });
        return same([_source.whisper, _source.blind], [whisper, blind]);
      };
      return {
        self: await kept("self", [game.user.id], false),
        gm: await kept("gm", gms, false),
        blind: await kept("blind", gms, true),
      };
    },
  },

  diceSoNice: {
    lacks: () => !(game as { dice3d?: object }).dice3d && "diceSoNice",
    async run({ actor }) {
      const roll = await new Roll("1d10").evaluate({ allowInteractive: false });
      const speaker = ChatMessage.getSpeaker({ actor });
      const message = await ChatMessage.create({ speaker, rolls: [roll], whisper: [game.user.id] });
      const start = performance.now();
      await diceLanded(message?.id ?? "");
      return { reported: performance.now() - start < DICE_MS };
    },
  },

  tableDraw: {
    async run(scratch) {
      scratch.whisperMessages();
      const [table] = await scratch.tables(scratch.table("Draw"));
      const posted: boolean[] = [];
      scratch.on("createChatMessage", (message: ChatMessage.Implementation, _: object, user: string) => {
        if (user === game.user.id) posted.push(message.isCard);
      });
      // This is what the sidebar's menu passes.
      await table?.draw({ roll: true, displayChat: true } as never);
      const fromSidebar = same(posted.splice(0), [true]);
      (await scratch.open(table?.sheet)).querySelector<HTMLElement>("[data-action=drawResult]")?.click();
      await scratch.eventually(() => posted.length, 3);
      return { fromSidebar, fromSheet: same(posted, [true]) };
    },
  },

  popout: {
    async run(scratch) {
      const { popoutClass } = CONFIG.ChatMessage as unknown as { popoutClass: new (options: object) => unknown };
      const window = await scratch.open(new popoutClass({ message: await scratch.note() }));
      return { drawn: await scratch.eventually(() => window.querySelector(".psykana.card")) };
    },
  },

  richText: {
    async run(scratch) {
      const [table] = await scratch.tables(scratch.table("Text", [], `<h4>${scratch.name}</h4>`));
      const card = await (await scratch.subject()).perform("draw", { table: table?.uuid, targets: [], mode: "self" });
      const colourOf = (selector: string): string | undefined => {
        const element = inLog(card)?.querySelector(selector);
        return element ? getComputedStyle(element).color : undefined;
      };
      return {
        recoloured: await scratch.eventually(() => colourOf("h4") && colourOf(".card h4") === colourOf(".card")),
      };
    },
  },
} satisfies Record<string, Point>;
