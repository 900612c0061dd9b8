import { applyChanges } from "../../common/changes.ts";
import { KINDS } from "../../common/hierarchy.ts";
import { type Data, expandObject, getProperty } from "../../common/objects.ts";
import { ArrayField, SchemaField, TypedObjectField } from "../data/container-fields.ts";
import type { DataField } from "../data/data-field.ts";
import type { DataModel } from "../data/data-model.ts";
import { configOf, documentClass, game } from "./state.ts";

export class Localization {
  lang = "en";
  translations: Data = {};
  _fallback: Data = {};

  async initialize(): Promise<void> {
    this.lang = game.settings.get("core", "language") as string;
    const names = Object.keys(KINDS).map((name) => [name, name.replace(/\B(?=[A-Z])/g, " ")]);
    const core = { DOCUMENT: Object.fromEntries(names) as Data };
    const [chosen, english] = await Promise.all([this.#load(this.lang), this.lang === "en" ? {} : this.#load("en")]);
    // The interface may already have added its own strings.
    this.translations = applyChanges(applyChanges(core, this.translations), chosen);
    this._fallback = english;
    for (const name of Object.keys(KINDS)) {
      const { dataModels, typeLabels } = configOf(name);
      for (const type of documentClass(name).TYPES) typeLabels[type] ??= `TYPES.${name}.${type}`;
      for (const model of Object.values(dataModels)) Localization.localizeDataModel(model);
    }
  }

  async #load(lang: string): Promise<Data> {
    const strings: Data = {};
    for (const { path } of game.system.languages?.filter((language) => language.lang === lang) ?? []) {
      const response = await fetch(`/systems/${game.system.id}/${path}`);
      applyChanges(strings, expandObject((await response.json()) as Data));
    }
    return strings;
  }

  /** Gives fields the label and hint found at `<prefix>.FIELDS.<path>`; a later prefix wins. */
  static localizeDataModel(model: typeof DataModel, { prefixes = model.LOCALIZATION_PREFIXES } = {}): void {
    const visit = (field: DataField, key: string): void => {
      if (game.i18n.has(`${key}.label`)) field.label = game.i18n.localize(`${key}.label`);
      if (game.i18n.has(`${key}.hint`)) field.hint = game.i18n.localize(`${key}.hint`);
      if (field instanceof SchemaField) for (const [name, inner] of field.entries()) visit(inner, `${key}.${name}`);
      if (field instanceof ArrayField || field instanceof TypedObjectField) visit(field.element, `${key}.element`);
    };
    for (const prefix of prefixes) visit(model.schema, `${prefix}.FIELDS`);
  }

  #find(key: string, fallback = true): string | undefined {
    const found = [this.translations, fallback ? this._fallback : {}].map((strings) => getProperty(strings, key));
    return found.find((text) => typeof text === "string");
  }

  has(key: string, fallback = true): boolean {
    return this.#find(key, fallback) !== undefined;
  }

  /** Only v14 fills in placeholders here. */
  localize(key: string, data?: Data): string {
    if (data && game.release.generation >= 14) return this.format(key, data);
    return (key && this.#find(key)) ?? key;
  }

  format(key: string, data: Data = {}): string {
    return this.localize(key).replace(/\{([^}]+)\}/g, (_, name: string) => String(data[name]));
  }

  getListFormatter({ style = "long", type = "conjunction" }: Intl.ListFormatOptions = {}): Intl.ListFormat {
    return new Intl.ListFormat(this.lang, { style, type });
  }
}
