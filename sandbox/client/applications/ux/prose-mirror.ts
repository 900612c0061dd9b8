import { cleanHTML, h, iconButton, parseHTML } from "../dom.ts";
import { foundry } from "../host.ts";
import { getDragEventData } from "./drag-drop.ts";

/** A plain stand-in for Foundry's rich text editor. With `toggled`, it shows its enriched children until opened. */
export class ProseMirrorElement extends HTMLElement {
  static formAssociated = true;

  readonly #internals = this.attachInternals();
  #value = "";
  #enriched = "";
  #editor: HTMLElement | null = null;
  #edited = false;

  get form(): HTMLFormElement | null {
    return this.#internals.form;
  }
  get name(): string {
    return this.getAttribute("name") ?? "";
  }
  get disabled(): boolean {
    return this.hasAttribute("disabled");
  }
  set disabled(disabled: boolean) {
    this.toggleAttribute("disabled", disabled);
  }
  get value(): string {
    return this.#edited && this.#editor ? cleanHTML(this.#editor.innerHTML) : this.#value;
  }
  set value(value: string) {
    this.#value = value;
    this.#enriched = cleanHTML(value);
    this.#draw(false);
    this.dispatchEvent(new Event("change", { bubbles: true, cancelable: true }));
  }

  connectedCallback(): void {
    if (this.classList.contains("prosemirror")) return;
    this.classList.add("editor", "prosemirror");
    this.#value = this.getAttribute("value") ?? "";
    this.#enriched = this.innerHTML.trim() || cleanHTML(this.#value);
    this.#draw(false);
  }

  formDisabledCallback(): void {
    if (this.classList.contains("prosemirror")) this.#draw(false);
  }

  #draw(opened: boolean): void {
    const editing = !this.disabled && (opened || !this.hasAttribute("toggled"));
    this.classList.toggle("active", editing);
    this.classList.toggle("inactive", !editing);
    this.#edited = false;
    this.#editor = editing ? this.#createEditor() : null;
    if (this.#editor) {
      const save = iconButton("Save", "fa-solid fa-floppy-disk", {
        "data-action": "save",
        onclick: () => this.#save(),
      });
      this.replaceChildren(h("div", { class: "editor-menu" }, save), this.#editor);
      if (opened) this.#editor.focus();
      return;
    }
    this.replaceChildren(h("div", { class: "editor-content" }, parseHTML(this.#enriched)));
    const onclick = (): void => this.#draw(true);
    if (!this.disabled) this.append(iconButton("Edit", "fa-solid fa-pen-to-square", { class: "toggle", onclick }));
  }

  #createEditor(): HTMLElement {
    const attributes = {
      class: "editor-content ProseMirror",
      contenteditable: "true",
      role: "textbox",
      "aria-multiline": "true",
      "aria-label": this.ariaLabel ?? "Text",
      oninput: () => (this.#edited = true),
      ondrop: (event: DragEvent) => this.#link(event),
    };
    return h("div", attributes, parseHTML(cleanHTML(this.#value)));
  }

  /** A dropped document becomes a link, which is relative when it lies inside the document being edited. */
  async #link(event: DragEvent): Promise<void> {
    const { uuid } = getDragEventData(event);
    if (typeof uuid !== "string") return;
    event.preventDefault();
    event.stopPropagation();
    const doc = await foundry.utils.fromUuid(uuid);
    if (!doc) return;
    const inside = doc.parent && doc.parent.uuid === this.dataset.documentUuid;
    this.#editor?.append(`@UUID[${inside ? `.${doc.documentName}.${doc.id}` : uuid}]{${doc.name}}`);
    this.#edited = true;
  }

  #save(): void {
    const { value } = this;
    if (value === this.#value) this.#draw(false);
    else this.value = value;
  }
}
