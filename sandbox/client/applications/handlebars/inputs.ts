import { type Attributes, h, parseHTML } from "../dom.ts";
import { type Data, type Field, foundry, localize } from "../host.ts";

export interface ChoiceConfig {
  selected?: unknown;
  blank?: string;
  localize?: boolean;
  sort?: boolean;
  valueAttr?: string;
  labelAttr?: string;
}

export interface InputConfig extends ChoiceConfig {
  name?: string;
  value?: unknown;
  id?: string;
  classes?: string;
  placeholder?: string;
  disabled?: boolean;
  readonly?: boolean;
  required?: boolean;
  autofocus?: boolean;
  min?: number;
  max?: number;
  step?: number | string;
  choices?: unknown;
  options?: unknown;
  toggled?: boolean;
  enriched?: string;
  elementType?: string;
  dataset?: Record<string, string>;
  aria?: Record<string, string>;
}

export interface GroupConfig {
  label?: string;
  hint?: string;
  units?: string;
  classes?: string;
  rootId?: string;
  stacked?: boolean;
  hidden?: boolean;
  localize?: boolean;
}

interface Choice {
  value: string;
  label: string;
  group?: string;
  disabled?: boolean;
  selected?: boolean;
}

/** A list of plain labels is keyed by position, as in Foundry. */
export function listChoices(choices: unknown, config: ChoiceConfig): Choice[] {
  const listed = Object.entries(choices as Data).map(([key, choice]): Choice => {
    const entry = (typeof choice === "object" ? choice : {}) as Record<string, string | number | undefined>;
    const valueAttr = config.valueAttr ?? (Array.isArray(choices) ? "value" : "");
    const label = String(typeof choice === "object" ? entry[config.labelAttr ?? "label"] : (choice as string));
    return { ...entry, value: String(entry[valueAttr] ?? key), label: config.localize ? localize(label) : label };
  });
  return config.sort ? listed.sort((a, b) => a.label.localeCompare(b.label)) : listed;
}

export function optionElements(choices: unknown, config: ChoiceConfig): HTMLElement[] {
  const { selected, blank } = config;
  const chosen = (selected instanceof Set ? [...selected] : [selected ?? []].flat()).map(String);
  const listed = listChoices(choices, config);
  if (typeof blank === "string") listed.unshift({ value: "", label: config.localize ? localize(blank) : blank });
  const option = ({ value, label, disabled, selected }: Choice): HTMLElement =>
    h("option", { value, disabled, selected: selected || chosen.includes(value) }, label);
  return [...Map.groupBy(listed, (choice) => choice.group)].flatMap(([group, members]) =>
    group
      ? h("optgroup", { label: config.localize ? localize(group) : group }, ...members.map(option))
      : members.map(option),
  );
}

export function commonAttributes(config: InputConfig): Attributes {
  const { name, id, placeholder, disabled, readonly, required, autofocus, dataset = {}, aria = {} } = config;
  const attributes: Attributes = { name, id, placeholder, class: config.classes };
  for (const [flag, on] of Object.entries({ disabled, readonly, required, autofocus })) attributes[flag] = !!on;
  for (const [key, value] of Object.entries(dataset)) {
    attributes[`data-${key.replace(/[A-Z]/g, "-$&").toLowerCase()}`] = value;
  }
  for (const [key, value] of Object.entries(aria)) attributes[`aria-${key}`] = value;
  return attributes;
}

export function numberInput(config: InputConfig): HTMLInputElement {
  const { value, min, max, step = "any" } = config;
  return h("input", { ...commonAttributes(config), type: "number", value: value as number, min, max, step });
}

export function isField(field: unknown, kind: string): field is Field {
  return field instanceof (foundry.data.fields[kind] as abstract new () => Field);
}

/** The control for a data field. */
export function fieldInput(field: Field, given: InputConfig): HTMLElement {
  const config = { name: field.fieldPath, ...given };
  const attributes = commonAttributes(config);
  const is = (kind: string): boolean => isField(field, kind);
  const value = config.value as string | undefined;
  const declared: unknown = typeof field.choices === "function" ? (field.choices as () => unknown)() : field.choices;
  const named: unknown = Array.isArray(declared)
    ? Object.fromEntries(declared.map((choice) => [choice, choice]))
    : declared;
  const choices = config.options ?? config.choices ?? named;
  if (choices) {
    const blank = config.blank ?? (field.blank || !field.required ? "" : undefined);
    const options = optionElements(choices, { ...config, blank, selected: value });
    return h("select", { "data-dtype": is("NumberField") && "Number", ...attributes }, ...options);
  }
  if (is("BooleanField")) return h("input", { ...attributes, type: "checkbox", checked: !!value });
  if (is("NumberField")) {
    return numberInput({ min: field.min, max: field.max, step: field.step ?? (field.integer ? 1 : "any"), ...config });
  }
  if (is("HTMLField") || config.elementType === "prose-mirror") {
    return h("prose-mirror", { ...attributes, value, toggled: config.toggled }, parseHTML(config.enriched ?? ""));
  }
  if (config.elementType === "textarea") return h("textarea", attributes, value);
  if (is("StringField")) return h("input", { ...attributes, type: "text", value });
  throw new Error(`The sandbox has no input for the ${field.constructor.name} at "${field.fieldPath}"`);
}

/** As in Foundry, the label is tied to its control only when the control has an id or the group a `rootId`. */
export function formGroup(input: HTMLElement, config: GroupConfig): HTMLElement {
  const text = (key = ""): string => (config.localize && key ? localize(key) : key);
  if (config.rootId) input.id ||= `${config.rootId}-${input.getAttribute("name")}`;
  const classes = ["form-group", config.stacked && "stacked", config.classes].filter(Boolean).join(" ");
  const units = config.units && h("span", { class: "units" }, ` (${localize(config.units)})`);
  return h(
    "div",
    { class: classes, hidden: !!config.hidden },
    h("label", { for: input.id || null }, text(config.label), units),
    h("div", { class: "form-fields" }, input),
    config.hint && h("p", { class: "hint" }, text(config.hint)),
  );
}
