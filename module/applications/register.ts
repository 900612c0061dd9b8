import { menuEntry } from "../compat.ts";
import { SYSTEM_ID } from "../constants.ts";
import { PsykanaActor } from "../documents/actor.ts";
import { PsykanaMessage } from "../documents/chat-message.ts";
import { localize } from "../localize.ts";
import { once } from "../once.ts";
import { label, signed, type Text } from "../rules/core/text.ts";
import { RULESETS } from "../rules/rulesets.ts";
import { cardRenderer } from "./card-renderer.ts";
import { percent } from "./format.ts";
import { keepKeys } from "./keys.ts";
import { PsykanaActorSheet, PsykanaItemSheet } from "./sheets.ts";
import { registerSkipKey } from "./skip-key.ts";

type Listen = (hook: string, listener: (...args: never[]) => unknown) => void;

const cardUpdates = once(() => import("./card/updates.ts"));

async function editRows(table: unknown): Promise<void> {
  const { TableEditor } = await import("./table/editor.ts");
  await TableEditor.open(table as RollTable);
}

function registerMenus(): void {
  const on = Hooks.on.bind(Hooks) as Listen;
  const rows = { label: "PSYKANA.ui.table.edit", icon: "diagram-project" };

  on("getHeaderControlsRollTableSheet", ({ document }: { document: RollTable }, controls: object[]) => {
    if (document.isOwner)
      controls.push({
        ...rows,
        icon: `fa-solid fa-${rows.icon}`,
        action: "psykanaRows",
        onClick: () => editRows(document),
      });
  });
  on("getRollTableContextOptions", (directory: { collection: object }, entries: object[]) => {
    // A compendium's window asks for these too, and holds only an index.
    if (directory.collection !== game.tables) return;
    const table = ({ dataset }: HTMLElement): { isOwner: boolean } | undefined =>
      game.tables.get(dataset.entryId ?? "");
    entries.push(
      menuEntry({ ...rows, visible: (row) => table(row)?.isOwner ?? false, act: (row) => editRows(table(row)) }),
    );
  });
  on("getChatMessageContextOptions", (_log: unknown, entries: object[]) => {
    for (const [action, icon] of [
      ["apply", "check"],
      ["undo", "rotate-left"],
    ] as const) {
      const message = ({ dataset }: HTMLElement): Pick<PsykanaMessage, typeof action> | undefined =>
        game.messages.get(dataset.messageId ?? "");
      entries.push(
        menuEntry({
          label: `PSYKANA.ui.card.${action}`,
          icon,
          visible: (card) => card.querySelector(`.card-controls [data-action="${action}"]`) !== null,
          act: (card) => message(card)?.[action](),
        }),
      );
    }
  });
  on("renderDialogV2", async (_dialog: unknown, element: HTMLElement) => {
    const types = element.querySelector<HTMLSelectElement>("select[name=type]");
    if (types) (await import("./create-dialog.ts")).groupByRuleset(types);
  });
}

export function registerApplications(): void {
  const { Actors, Items } = foundry.documents.collections;
  const options = (kind: "actors" | "items"): object => ({
    types: RULESETS.flatMap((ruleset) => Object.keys(ruleset[kind])),
    makeDefault: true,
    label: "PSYKANA.ui.sheetName",
  });
  PsykanaActor.prompter = async (...args) => (await import("./action-dialog.ts")).promptFor(...args);
  PsykanaMessage.drawCard = async (...args) => (await cardRenderer()).drawCard(...args);
  Actors.registerSheet(SYSTEM_ID, PsykanaActorSheet as never, options("actors"));
  Items.registerSheet(SYSTEM_ID, PsykanaItemSheet as never, options("items"));
  Handlebars.registerHelper({
    psykanaText: (text: Text | number) => (typeof text === "number" ? text : localize(text)),
    psykanaLabel: (name: string) => localize(label(name)),
    psykanaSigned: (value: number) => signed(value),
    psykanaPercent: (chance: number) => percent(chance),
    psykanaJson: (value: unknown) => JSON.stringify(value),
  });
  Hooks.on("renderChatMessageHTML", (_message, html) => keepKeys(html));
  Hooks.on("createChatMessage", (message) => {
    if (message.isCard) void cardUpdates().then(({ newQuestions }) => newQuestions(message));
  });
  Hooks.on("updateChatMessage", (message) => {
    if (message.isCard) void cardUpdates().then(({ noteUpdate }) => noteUpdate(message));
  });
  registerSkipKey();
  registerMenus();
}
