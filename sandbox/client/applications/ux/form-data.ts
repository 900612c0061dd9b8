import type { Data } from "../host.ts";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

function cast(value: string, control: Control): unknown {
  switch (control.dataset.dtype ?? (["number", "range"].includes(control.type) ? "Number" : "String")) {
    case "Number":
      return value === "" ? null : Number(value);
    case "Boolean":
      return value === "true";
    case "JSON":
      return JSON.parse(value);
    default:
      return value;
  }
}

function valueOf(control: Control): unknown {
  if (control instanceof HTMLSelectElement && control.multiple) {
    return [...control.selectedOptions].map((option) => cast(option.value, control));
  }
  if (control instanceof HTMLInputElement && control.type === "checkbox") {
    if (!control.hasAttribute("value") || control.dataset.dtype === "Boolean") return control.checked;
    return control.checked ? cast(control.value, control) : null;
  }
  return cast(control.value, control);
}

/** Controls that share a name give an array, unless they are radio buttons. */
function valueOfGroup(controls: Control[]): unknown {
  if (controls.every((control) => control.type === "radio")) {
    const chosen = controls.find((control) => control.matches(":checked"));
    return chosen ? valueOf(chosen) : null;
  }
  const values = controls.map(valueOf);
  return values.length > 1 ? values : values[0];
}

/** A form's values, typed, under their unexpanded names. */
export class FormDataExtended extends FormData {
  readonly object: Data = {};

  constructor(form: HTMLFormElement, { disabled = false, readonly = true } = {}) {
    super();
    const controls = [...form.querySelectorAll<Control>(":is(input, select, textarea, prose-mirror)[name]")].filter(
      (control) => (disabled || !control.matches(":disabled")) && (readonly || !control.hasAttribute("readonly")),
    );
    for (const [name, group] of Map.groupBy(controls, (control) => control.name)) {
      if (name) this.#record(name, valueOfGroup(group));
    }
    for (const image of form.querySelectorAll<HTMLImageElement>("img[data-edit]")) {
      this.#record(image.dataset.edit ?? "", image.getAttribute("src"));
    }
  }

  #record(name: string, value: unknown): void {
    this.object[name] = value;
    this.set(name, typeof value === "string" ? value : JSON.stringify(value));
  }
}
