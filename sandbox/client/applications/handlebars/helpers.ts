import Handlebars from "handlebars";
import { h, parseHTML } from "../dom.ts";
import { type Data, type Field, game, localize } from "../host.ts";
import { fieldInput, formGroup, listChoices, numberInput, optionElements } from "./inputs.ts";
import type { ChoiceConfig, GroupConfig, InputConfig } from "./inputs.ts";

type Hash<T = Data> = { hash: T };

const markup = (...elements: HTMLElement[]): Handlebars.SafeString =>
  new Handlebars.SafeString(elements.map((element) => element.outerHTML).join(""));

function requireField(field: Field | undefined): Field {
  if (!field) throw new Error("formInput and formGroup need a data field that exists");
  return field;
}

export function timeSince(timestamp: number | string | Date): string {
  const minutes = Math.floor((Date.now() - new Date(timestamp).getTime()) / 60_000);
  if (minutes < 1) return "now";
  if (minutes < 60) return `${minutes}m ago`;
  return minutes < 1440 ? `${Math.floor(minutes / 60)}h ago` : `${Math.floor(minutes / 1440)}d ago`;
}

/** The helpers that both generations provide. Any other is missing here, as it would be there. */
export const HELPERS = {
  eq: (a: unknown, b: unknown): boolean => a === b,
  ne: (a: unknown, b: unknown): boolean => a !== b,
  lt: (a: number, b: number): boolean => a < b,
  gt: (a: number, b: number): boolean => a > b,
  lte: (a: number, b: number): boolean => a <= b,
  gte: (a: number, b: number): boolean => a >= b,
  not: (value: unknown): boolean => !value,
  and: (...args: unknown[]): boolean => args.slice(0, -1).every(Boolean),
  or: (...args: unknown[]): boolean => args.slice(0, -1).some(Boolean),
  checked: (value: unknown): string => (value ? "checked" : ""),
  disabled: (value: unknown): string => (value ? "disabled" : ""),
  ifThen: (test: unknown, yes: unknown, no: unknown): unknown => (test ? yes : no),
  // Foundry marks the result as safe, so this must never be given a user's text.
  concat: (...args: unknown[]): Handlebars.SafeString => new Handlebars.SafeString(args.slice(0, -1).join("")),
  timeSince,

  localize(key: string | Handlebars.SafeString | undefined, { hash }: Hash): string {
    const id = key?.toString() ?? "";
    return Object.keys(hash).length ? game.i18n.format(id, hash) : localize(id);
  },

  numberFormat(value: unknown, { hash }: Hash<{ decimals?: number; sign?: boolean }>): string {
    const number = Number(value);
    return (hash.sign && number >= 0 ? "+" : "") + number.toFixed(hash.decimals ?? 0);
  },

  numberInput: (value: unknown, { hash }: Hash<InputConfig & { class?: string }>): Handlebars.SafeString =>
    markup(numberInput({ classes: hash.class, ...hash, value })),

  selectOptions: (choices: unknown, { hash }: Hash<ChoiceConfig>): Handlebars.SafeString =>
    markup(...optionElements(choices, hash)),

  radioBoxes(
    name: string,
    choices: unknown,
    { hash }: Hash<ChoiceConfig & { checked?: string }>,
  ): Handlebars.SafeString {
    const boxes = listChoices(choices, hash).map(({ value, label }) => {
      const input = h("input", { type: "radio", name, value, checked: value === String(hash.checked) });
      return h("label", { class: "checkbox" }, input, ` ${label}`);
    });
    return markup(...boxes);
  },

  formInput: (field: Field | undefined, { hash }: Hash<InputConfig>): Handlebars.SafeString =>
    markup(fieldInput(requireField(field), hash)),

  formGroup(given: Field | undefined, { hash }: Hash<InputConfig & GroupConfig>): Handlebars.SafeString {
    const field = requireField(given);
    const { label = field.label || field.fieldPath, hint = field.hint } = hash;
    return markup(formGroup(fieldInput(field, { ...hash, classes: undefined }), { ...hash, label, hint }));
  },

  editor: (content: string): Handlebars.SafeString =>
    markup(h("div", { class: "editor" }, h("div", { class: "editor-content" }, parseHTML(content)))),
};
