import { DocumentSheetV2 } from "../api/document-sheet.ts";
import type { RenderOptions } from "../api/options.ts";
import { Plain } from "../api/plain-application.ts";
import { type Child, h } from "../dom.ts";
import type { Collection, Data, Doc } from "../host.ts";
import { enrichedText } from "../ux/text-editor.ts";

type Page = Doc & { text: { content?: string } };

async function pageArticle(page: Page): Promise<HTMLElement> {
  const content = h("section", { class: "journal-page-content" }, await enrichedText(page.text.content, page));
  return h("article", { class: "journal-entry-page", "data-page-id": page.id }, h("h2", {}, page.name), content);
}

export class JournalEntrySheet extends Plain(DocumentSheetV2<Doc & { pages: Collection<Page> }>) {
  static override DEFAULT_OPTIONS: Data = {
    classes: ["journal-sheet", "journal-entry"],
    position: { width: 720, height: 640 },
    window: { icon: "fa-solid fa-book-open", resizable: true },
  };

  override get title(): string {
    return this.document.name;
  }

  override async _renderHTML(): Promise<Child[]> {
    const pages = this.document.pages.contents.toSorted((a, b) => (a.sort ?? 0) - (b.sort ?? 0));
    const articles = await Promise.all(pages.map(pageArticle));
    return [h("div", { class: "scrollable", tabindex: 0 }, ...articles, !pages.length && "This entry has no pages.")];
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const page = this.element.querySelector(`[data-page-id="${String(options.pageId)}"]`);
    // The window has no size until it has been placed.
    requestAnimationFrame(() => page?.scrollIntoView());
  }

  /** Pages are only read here, and the buttons that enrichers put in them must keep working. */
  override _toggleDisabled(): void {}
}
