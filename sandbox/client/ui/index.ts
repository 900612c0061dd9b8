import "../../styles/index.css";
import Handlebars from "handlebars";
import { ApplicationV2, instances } from "../applications/api/application.ts";
import { DialogV2 } from "../applications/api/dialog.ts";
import { DocumentSheetV2 } from "../applications/api/document-sheet.ts";
import { HandlebarsApplicationMixin } from "../applications/api/handlebars-mixin.ts";
import { h, iconButton } from "../applications/dom.ts";
import { HELPERS } from "../applications/handlebars/helpers.ts";
import { getTemplate, loadTemplates, renderTemplate } from "../applications/handlebars/templates.ts";
import { CONFIG, type Data, game } from "../applications/host.ts";
import { ActorSheetV2 } from "../applications/sheets/actor-sheet.ts";
import { ItemSheetV2 } from "../applications/sheets/item-sheet.ts";
import { RollTableSheet } from "../applications/sheets/roll-table-sheet.ts";
import { DocumentSheetConfig, type SheetClass, type SheetOptions } from "../applications/sheets/sheet-config.ts";
import { ContextMenu } from "../applications/ux/context-menu.ts";
import { DragDrop } from "../applications/ux/drag-drop.ts";
import { FormDataExtended } from "../applications/ux/form-data.ts";
import { ProseMirrorElement } from "../applications/ux/prose-mirror.ts";
import { SecretBlockElement } from "../applications/ux/secret-block.ts";
import { activateEnrichedContent, TextEditor } from "../applications/ux/text-editor.ts";
import { drawCanvas, installCanvas } from "../canvas/canvas.ts";
import { MeasuredTemplate, Region } from "../canvas/shapes.ts";
import { Token } from "../canvas/token.ts";
import { canvas, foundry, strict, ui } from "../globals.ts";
import { ChatLog } from "./chat-log.ts";
import { ChatPopout } from "./chat-popout.ts";
import { CombatTracker } from "./combat-tracker.ts";
import { CompendiumDirectory } from "./compendia.ts";
import { ActorDirectory, ItemDirectory, JournalDirectory, RollTableDirectory } from "./directories.ts";
import { Hotbar } from "./hotbar.ts";
import { activateKeys } from "./keyboard.ts";
import { notificationList, notifications } from "./notifications.ts";
import { applyTheme, Settings } from "./settings.ts";
import { activateTab } from "./sidebar-tab.ts";
import { activateTooltips } from "./tooltip.ts";

export { DocumentSheetConfig };

const TABS = [
  { label: "Chat Messages", glyph: "comments", Tab: ChatLog },
  { label: "Combat Encounters", glyph: "hand-fist", Tab: CombatTracker },
  { label: "Actors", glyph: "user", Tab: ActorDirectory },
  { label: "Items", glyph: "suitcase", Tab: ItemDirectory },
  { label: "Journal", glyph: "book-open", Tab: JournalDirectory },
  { label: "Rollable Tables", glyph: "table-list", Tab: RollTableDirectory },
  { label: "Compendium Packs", glyph: "book-atlas", Tab: CompendiumDirectory },
  { label: "Settings", glyph: "gears", Tab: Settings },
];

function installSheetRegistration(): void {
  const { collections } = foundry.documents as { collections: Record<"Actors" | "Items", object> };
  for (const documentName of ["Actor", "Item"] as const) {
    Object.assign(collections[`${documentName}s`], {
      registerSheet: (scope: string, sheet: SheetClass, options?: SheetOptions) =>
        DocumentSheetConfig.registerSheet({ documentName }, scope, sheet, options),
    });
  }
}

/** Adds the application API to the globals, before the system is imported. */
export function installApplications(): void {
  const namespaces: Record<string, Data> = {
    api: { ApplicationV2, DialogV2, DocumentSheetV2, HandlebarsApplicationMixin },
    apps: { DocumentSheetConfig },
    handlebars: { getTemplate, loadTemplates, renderTemplate },
    sheets: { ActorSheetV2, ItemSheetV2, RollTableSheet },
    ux: { ContextMenu, DragDrop, FormDataExtended, TextEditor },
  };
  const guarded = Object.entries(namespaces).map(([name, members]) => [
    name,
    strict(`foundry.applications.${name}`, members),
  ]);
  foundry.applications = strict("foundry.applications", { ...Object.fromEntries(guarded), instances } as Data);
  const placeables = { Token, ...(game.release.generation >= 14 ? { Region } : { MeasuredTemplate }) };
  foundry.canvas = strict("foundry.canvas", { placeables: strict("foundry.canvas.placeables", placeables) });
  // Foundry has no interface until after `setup`, so these are undefined during `init`.
  for (const name of ["notifications", "sidebar", "hotbar"]) ui[name] = undefined;
  for (const { Tab } of TABS) ui[Tab.DEFAULT_OPTIONS.id as string] = undefined;
  Object.assign(CONFIG.ChatMessage, { popoutClass: ChatPopout });
  Handlebars.registerHelper(HELPERS);
  Object.assign(globalThis, { Handlebars, ui, canvas });
  customElements.define("prose-mirror", ProseMirrorElement);
  customElements.define("secret-block", SecretBlockElement);
  activateEnrichedContent();
  installSheetRegistration();
  installCanvas();
}

/** Draws the map, the sidebar and the hotbar. */
export async function renderInterface(): Promise<void> {
  applyTheme();
  const tabs = TABS.map(({ Tab, ...look }) => ({ ...look, app: new Tab() }));
  const hotbar = new Hotbar();
  const links = tabs.map(({ label, glyph, app }) =>
    iconButton(label, `fa-solid fa-${glyph}`, {
      class: "ui-control",
      "data-tab": app.id,
      onclick: () => app.activate(),
    }),
  );
  const sidebar = h(
    "aside",
    { id: "sidebar", "aria-label": "Sidebar" },
    h("nav", { id: "sidebar-tabs", "aria-label": "Sidebar tabs" }, ...links),
    h("div", { id: "sidebar-content" }, ...tabs.map(({ app }) => h("section", { id: app.id }))),
  );
  const title = h("h1", { class: "visually-hidden" }, `${game.system.title} sandbox`);
  const stage = h(
    "main",
    { id: "stage", class: "themed theme-dark" },
    title,
    drawCanvas(),
    h("div", { id: hotbar.id }),
  );
  document.body.append(h("div", { id: "interface" }, stage, sidebar), h("div", { role: "status" }, notificationList));

  ui.notifications = strict("ui.notifications", notifications);
  ui.sidebar = strict("ui.sidebar", { changeTab: activateTab, expand: (): void => undefined });
  const panels = [hotbar, ...tabs.map(({ app }) => app)];
  for (const app of panels) ui[app.id] = app;
  await Promise.all(panels.map((app) => app.render({ force: true })));
  activateTab("chat");
  activateTooltips();
  activateKeys(hotbar);
}
