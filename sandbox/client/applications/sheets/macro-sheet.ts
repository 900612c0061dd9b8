import { DocumentSheetV2 } from "../api/document-sheet.ts";
import { Plain } from "../api/plain-application.ts";
import { button, type Child, h } from "../dom.ts";
import { formGroup } from "../handlebars/inputs.ts";
import type { Data, Doc } from "../host.ts";

export class MacroConfig extends Plain(DocumentSheetV2<Doc & { command: string }>) {
  static override DEFAULT_OPTIONS: Data = {
    position: { width: 560 },
    window: { icon: "fa-solid fa-code", contentClasses: ["standard-form"] },
    form: { closeOnSubmit: true },
  };

  override _renderHTML(): Child[] {
    const { name, command } = this.document;
    const rootId = this.id;
    return [
      formGroup(h("input", { type: "text", name: "name", value: name }), { label: "Name", rootId }),
      formGroup(h("textarea", { name: "command", rows: 10 }, command), { label: "Command", stacked: true, rootId }),
      h("footer", { class: "form-footer" }, button("Save Macro", "fa-solid fa-floppy-disk", { type: "submit" })),
    ];
  }
}
