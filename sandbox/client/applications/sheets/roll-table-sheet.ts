import { DocumentSheetV2 } from "../api/document-sheet.ts";
import { Plain } from "../api/plain-application.ts";
import { button, type Child, h } from "../dom.ts";
import type { Collection, Data, Doc } from "../host.ts";
import { enrichedText } from "../ux/text-editor.ts";

interface Result extends Doc {
  readonly range: [number, number];
  readonly description: string;
  readonly documentUuid: string | null;
}

export interface Table extends Doc {
  readonly formula: string;
  readonly description: string;
  readonly results: Collection<Result>;
  roll(): Promise<{ roll: unknown; results: Result[] }>;
  draw(options: Data): Promise<unknown>;
}

async function resultRow(result: Result): Promise<HTMLElement> {
  const [low, high] = result.range;
  const link = result.documentUuid && `@UUID[${result.documentUuid}]`;
  return h(
    "tr",
    { "data-result-id": result.id },
    h("th", { scope: "row", class: "range" }, low === high ? String(low) : `${low}–${high}`),
    h(
      "td",
      {},
      link ? await enrichedText(link, result) : h("strong", {}, result.name),
      await enrichedText(result.description, result),
    ),
  );
}

async function drawResult(this: RollTableSheet): Promise<void> {
  const { roll, results } = await this.document.roll();
  if (results.length) await this.document.draw({ roll, results });
}

export class RollTableSheet extends Plain(DocumentSheetV2<Table>) {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["roll-table-sheet"],
    viewPermission: "OBSERVER",
    position: { width: 640 },
    window: { icon: "fa-solid fa-table-list", resizable: true, contentClasses: ["standard-form"] },
    actions: { drawResult },
  };

  override async _renderHTML(): Promise<Child[]> {
    const table = this.document;
    const rows = await Promise.all(table.results.contents.toSorted((a, b) => a.range[0] - b.range[0]).map(resultRow));
    const head = h("tr", {}, h("th", { scope: "col" }, table.formula || "Roll"), h("th", { scope: "col" }, "Result"));
    return [
      h(
        "div",
        { class: "scrollable", tabindex: 0 },
        await enrichedText(table.description, table),
        h("table", {}, h("thead", {}, head), h("tbody", {}, ...rows)),
      ),
      h(
        "footer",
        { class: "form-footer" },
        button("Draw Result", "fa-solid fa-dice-d20", { "data-action": "drawResult" }),
      ),
    ];
  }

  /** Drawing changes nothing, so it stays available on a locked table. */
  override _toggleDisabled(): void {}
}
