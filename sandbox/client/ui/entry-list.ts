import { type Attributes, closest, h, icon } from "../applications/dom.ts";
import { dragSource } from "../applications/ux/drag-drop.ts";
import { DOCUMENT_ICONS, openDocument } from "../applications/ux/text-editor.ts";

/** A document's row in a directory or compendium: click opens it, and it can be dragged. */
export function entryRow(
  type: string,
  id: string,
  entry: { uuid: string; name: string; img?: string | null },
): HTMLElement {
  const { uuid, name, img } = entry;
  const picture = img
    ? h("img", { class: "thumbnail", src: img, alt: "", loading: "lazy", draggable: "false" })
    : icon(`thumbnail ${DOCUMENT_ICONS[type] ?? ""}`);
  const attributes = { class: "directory-item entry document", "data-entry-id": id, ...dragSource(type, uuid) };
  const link = h("button", { type: "button", class: "entry-name", "data-key": id }, name);
  return h("li", { ...attributes, onclick: () => openDocument(uuid) }, picture, link);
}

export function folderRow(name: string, rows: HTMLElement[]): HTMLElement {
  const summary = h("summary", { class: "folder-header" }, icon("fa-solid fa-folder-open"), name);
  return h("li", { class: "folder" }, h("details", { open: true }, summary, h("ol", { class: "plain" }, ...rows)));
}

export const entryList = (rows: HTMLElement[], attributes: Attributes = {}): HTMLElement =>
  h("ol", { class: "directory-list plain scrollable", ...attributes }, ...rows);

/** Hides the rows of the surrounding directory whose names do not match. */
export function searchBox(subject: string): HTMLElement {
  const oninput = (event: Event): void => {
    const query = (event.target as HTMLInputElement).value.toLowerCase();
    for (const row of closest(event, ".directory")?.querySelectorAll<HTMLElement>(".directory-item") ?? []) {
      row.hidden = !row.textContent.toLowerCase().includes(query);
    }
  };
  const label = `Search ${subject}`;
  return h("input", { type: "search", "aria-label": label, placeholder: label, "data-key": "search", oninput });
}
