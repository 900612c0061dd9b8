import { notifications } from "../../ui/notifications.ts";
import { cleanHTML, closest, h, icon, parseHTML } from "../dom.ts";
import { CONFIG, type Doc, type Enricher, foundry } from "../host.ts";
import { getDragEventData, setDragData } from "./drag-drop.ts";

interface EnrichOptions {
  secrets?: boolean;
  documents?: boolean;
  custom?: boolean;
  relativeTo?: Doc;
}

export const DOCUMENT_ICONS: Record<string, string> = {
  Actor: "fa-solid fa-user",
  Item: "fa-solid fa-suitcase",
  RollTable: "fa-solid fa-table-list",
  JournalEntry: "fa-solid fa-book-open",
  Macro: "fa-solid fa-code",
};

const contentLinks: Enricher = {
  pattern: /@UUID\[([^#\]]+)(?:#[^\]]*)?\](?:\{([^}]+)\})?/g,
  async enricher([, uuid = "", label], { relativeTo }: EnrichOptions) {
    const doc = await foundry.utils.fromUuid(uuid, { relative: relativeTo }).catch(() => null);
    if (!doc) return h("a", { class: "content-link broken" }, icon("fa-solid fa-link-slash"), label ?? uuid);
    const data = { "data-link": "", "data-uuid": doc.uuid, "data-id": doc.id, "data-type": doc.documentName };
    const glyph = icon(DOCUMENT_ICONS[doc.documentName] ?? "fa-solid fa-file-lines");
    const attributes = { class: "content-link", draggable: "true", role: "link", tabindex: 0, ...data };
    return h("a", attributes, glyph, label ?? doc.name);
  },
};

async function applyEnricher(root: HTMLElement, config: Enricher, options: EnrichOptions): Promise<void> {
  const walker = root.ownerDocument.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const nodes: Text[] = [];
  while (walker.nextNode()) nodes.push(walker.currentNode as Text);
  for (const node of nodes) {
    // Last match first, so that splitting the node leaves the earlier offsets right.
    for (const match of [...node.data.matchAll(config.pattern)].reverse()) {
      const result = await config.enricher(match, options);
      if (!result) continue;
      const wrapped = config.id && config.onRender ? h("enriched-content", { enricher: config.id }, result) : result;
      const matched = node.splitText(match.index);
      matched.splitText(match[0].length);
      const parent = matched.parentElement;
      const alone = config.replaceParent && parent !== root && parent?.textContent === match[0];
      (alone ? parent : matched).replaceWith(wrapped);
    }
  }
}

// eslint-disable-next-line @typescript-eslint/no-extraneous-class -- it is a class in Foundry, which systems may extend
export class TextEditor {
  static get implementation(): typeof TextEditor {
    return TextEditor;
  }

  static getDragEventData = getDragEventData;

  static async enrichHTML(content: string | null | undefined, options: EnrichOptions = {}): Promise<string> {
    const root = document.implementation.createHTMLDocument().body;
    root.innerHTML = content ?? "";
    if (!options.secrets) for (const secret of root.querySelectorAll("section.secret:not(.revealed)")) secret.remove();
    for (const secret of options.secrets ? root.querySelectorAll("section.secret[id]") : []) {
      const block = root.ownerDocument.createElement("secret-block");
      secret.replaceWith(block);
      block.append(secret);
    }
    if (options.documents !== false) await applyEnricher(root, contentLinks, options);
    for (const config of options.custom === false ? [] : CONFIG.TextEditor.enrichers) {
      await applyEnricher(root, config, options);
    }
    return root.innerHTML;
  }
}

export async function openDocument(uuid: string): Promise<void> {
  const doc = await foundry.utils.fromUuid(uuid);
  if (!doc) notifications.warn("That document no longer exists.");
  const owner = doc?.documentName === "JournalEntryPage" || doc?.documentName === "TableResult" ? doc.parent : doc;
  await owner?.sheet?.render({ force: true, ...(doc?.documentName === "JournalEntryPage" && { pageId: doc.id }) });
}

export function activateEnrichedContent(): void {
  customElements.define(
    "enriched-content",
    class extends HTMLElement {
      connectedCallback(): void {
        CONFIG.TextEditor.enrichers.find(({ id }) => id === this.getAttribute("enricher"))?.onRender?.(this);
      }
    },
  );
  const follow = (event: Event): void => {
    const uuid = closest(event, "a[data-link]")?.dataset.uuid;
    if (uuid) void openDocument(uuid);
  };
  document.addEventListener("click", follow);
  document.addEventListener("keydown", (event) => event.key === "Enter" && follow(event));
  document.addEventListener("dragstart", (event) => {
    const { type, uuid } = closest(event, "a[data-link]")?.dataset ?? {};
    if (type && uuid) setDragData(event, type, uuid);
  });
}

/** A document's stored text, ready to show to this user. */
export async function enrichedText(html: string | undefined, doc: Doc): Promise<DocumentFragment> {
  return parseHTML(await TextEditor.enrichHTML(cleanHTML(html ?? ""), { secrets: doc.isOwner, relativeTo: doc }));
}
