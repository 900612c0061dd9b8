import { button, cleanHTML, h, parseHTML } from "../dom.ts";
import { type Data, localize } from "../host.ts";
import { FormDataExtended } from "../ux/form-data.ts";
import { ApplicationV2 } from "./application.ts";
import { mergeOptions, type Options } from "./options.ts";

interface DialogButton {
  action: string;
  label: string;
  icon?: string;
  class?: string;
  type?: string;
  default?: boolean;
  disabled?: boolean;
  callback?(event: Event, button: HTMLButtonElement, dialog: DialogV2): unknown;
}

interface DialogConfig extends Data {
  buttons?: DialogButton[];
  ok?: Partial<DialogButton>;
  yes?: Partial<DialogButton>;
  no?: Partial<DialogButton>;
  rejectClose?: boolean;
  submit?: (result: unknown, dialog: DialogV2) => unknown;
  close?: (event: Event, dialog: DialogV2) => unknown;
  render?: (event: Event, dialog: DialogV2) => unknown;
}

const narrow = (config: Data): Data => mergeOptions({ position: { width: 400 } }, config);

export class DialogV2 extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "dialog-{id}",
    tag: "dialog",
    classes: ["dialog"],
    form: { closeOnSubmit: true },
    window: { minimizable: false },
  };

  static wait({ rejectClose, close, render, ...config }: DialogConfig = {}): Promise<unknown> {
    return new Promise((resolve, reject) => {
      const submit = async (result: unknown): Promise<void> => {
        await config.submit?.(result, dialog);
        resolve(result);
      };
      const dialog: DialogV2 = new this({ ...config, submit });
      dialog.addEventListener("render", (event) => render?.(event, dialog));
      dialog.addEventListener("close", (event) => {
        const result = close?.(event, dialog);
        if (rejectClose) reject(new Error("The dialog was dismissed without an answer."));
        else resolve(result ?? null);
      });
      dialog.render({ force: true }).catch(reject);
    });
  }

  static confirm({ yes, no, buttons = [], ...config }: DialogConfig = {}): Promise<unknown> {
    const answers = [
      { action: "yes", label: "Yes", icon: "fa-solid fa-check", callback: () => true, ...yes },
      { action: "no", label: "No", icon: "fa-solid fa-xmark", default: true, callback: () => false, ...no },
    ];
    return this.wait({ ...narrow(config), buttons: [...answers, ...buttons] });
  }

  static prompt({ ok, buttons = [], ...config }: DialogConfig = {}): Promise<unknown> {
    const confirm = { action: "ok", label: "Confirm", icon: "fa-solid fa-check", default: true, ...ok };
    return this.wait({ ...narrow(config), buttons: [confirm, ...buttons] });
  }

  static input({ ok, ...config }: DialogConfig = {}): Promise<unknown> {
    const callback = (_event: Event, { form }: HTMLButtonElement): unknown => form && new FormDataExtended(form).object;
    return this.prompt({ ...config, ok: { callback, ...ok } });
  }

  override _initializeApplicationOptions(options: Data): Options {
    const merged = super._initializeApplicationOptions(options);
    const { content = "", buttons } = merged as DialogConfig;
    if (!buttons?.length) throw new Error("A dialog needs at least one button");
    if (typeof content === "string") return { ...merged, content: cleanHTML(content) };
    if (!(content instanceof HTMLDivElement) || content.hasAttributes()) {
      throw new Error("A dialog's content must be a string, or a <div> without attributes");
    }
    // Only the markup is kept, so listeners belong in the `render` callback.
    return { ...merged, content: content.innerHTML };
  }

  override get form(): null {
    return null;
  }

  override _renderHTML(): HTMLFormElement {
    const buttons = this.options.buttons as DialogButton[];
    const preferred = buttons.find((entry) => entry.default) ?? buttons[0];
    const controls = buttons.map((entry) =>
      button(localize(entry.label), entry.icon ?? "", {
        type: entry.type ?? "submit",
        class: entry.class,
        disabled: entry.disabled,
        autofocus: entry === preferred,
        "data-action": entry.action,
        onclick: (event: Event) => this.#answer(event, entry),
      }),
    );
    const content = this.options.content as string;
    return h(
      "form",
      { class: "dialog-form standard-form", autocomplete: "off", onsubmit: (event: Event) => event.preventDefault() },
      content && h("div", { class: "dialog-content standard-form" }, parseHTML(content)),
      h("footer", { class: "form-footer" }, ...controls),
    );
  }

  override _replaceHTML(form: unknown, content: HTMLElement): void {
    content.replaceChildren(form as HTMLFormElement);
  }

  override _onFirstRender(): void {
    const element = this.element as HTMLDialogElement;
    if (this.options.modal) element.showModal();
    else element.show();
  }

  /** Answers on the click itself, so the browser's own form validation does not protect the callback. */
  async #answer(event: Event, entry: DialogButton): Promise<void> {
    event.preventDefault();
    const enabled = this.element.querySelectorAll<HTMLButtonElement>(".form-footer button:enabled");
    for (const control of enabled) control.disabled = true;
    try {
      const result = (await entry.callback?.(event, event.currentTarget as HTMLButtonElement, this)) ?? entry.action;
      await (this.options as DialogConfig).submit?.(result, this);
    } finally {
      for (const control of enabled) control.disabled = false;
    }
    if (this.options.form.closeOnSubmit) await this.close({ submitted: true });
  }
}

/** Asks a yes or no question given as plain text. */
export async function confirm(title: string, question: string): Promise<boolean> {
  return (await DialogV2.confirm({ window: { title }, content: h("p", {}, question).outerHTML })) === true;
}
