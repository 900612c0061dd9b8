import { api } from "../api.ts";
import { SYSTEM_ID } from "../constants.ts";
import { attempt } from "../localize.ts";

const links = (): Promise<typeof import("./links.ts")> => import("./links.ts");
const welcome = (): Promise<typeof import("./welcome.ts")> => import("./welcome.ts");

const OWNED_ITEM = /^(Scene\.\w+\.Token\.\w+\.)?Actor\.\w+\.Item\.\w+$/;

function addOverviewButton(_app: unknown, html: HTMLElement): void {
  if (!game.user.isGM || html.querySelector(".psykana-open-overview")) return;
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className: "psykana-open-overview",
    innerHTML: '<i class="fa-solid fa-eye" inert></i>',
    onclick: () => api.overview(),
  });
  button.append(game.i18n.localize("PSYKANA.overview.title"));
  html.querySelector(".directory-header, .combat-tracker-header")?.append(button);
}

/** Only the hooks. What they do loads on first use. */
export function registerIntegrations(): void {
  game.settings.register(SYSTEM_ID, "welcomed", { scope: "world", config: false, type: Boolean, default: false });
  game.keybindings.register(SYSTEM_ID, "overview", {
    name: "PSYKANA.overview.open",
    editable: [{ key: "KeyO", modifiers: [foundry.helpers.interaction.KeyboardManager.MODIFIER_KEYS.SHIFT] }],
    restricted: true,
    onDown: () => Boolean(api.overview()),
  });
  const inlineLinks = {
    id: SYSTEM_ID,
    pattern: /\[\[\/(test|draw) ([^\]]{1,100})]](?:{([^}]{1,200})})?/gi,
    enricher: async (match: RegExpMatchArray) => (await links()).enrich(match),
    onRender: (element: HTMLElement) => void links().then(({ activate }) => activate(element)),
  };
  CONFIG.TextEditor.enrichers.push(inlineLinks);

  Hooks.on("renderActorDirectory", addOverviewButton);
  Hooks.on("renderCombatTracker", addOverviewButton);
  Hooks.on("hotbarDrop", (_hotbar, data, slot) => {
    const { uuid = "" } = data as { uuid?: string };
    if (!OWNED_ITEM.test(uuid)) return true;
    void attempt(async () => (await import("./hotbar.ts")).assignMacro(uuid, slot));
    return false;
  });
  Hooks.on("renderChatMessageHTML", (message, html) => {
    if (game.user.isGM && message.getFlag(SYSTEM_ID, "welcome")) void welcome().then(({ show }) => show(html));
  });
  Hooks.once("ready", () => {
    if (game.user.isActiveGM && !game.settings.get(SYSTEM_ID, "welcomed")) void welcome().then(({ post }) => post());
  });
}
