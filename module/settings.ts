import { SYSTEM_ID } from "./constants.ts";
import { toDataField } from "./data/fields.ts";
import type { Ruleset } from "./rules/core/ruleset.ts";
import { RULESETS } from "./rules/rulesets.ts";

/** Rulesets' settings are named at run time, which the typed registry cannot follow. */
interface Registry {
  register(namespace: string, key: string, config: object): void;
  get(namespace: string, key: string): unknown;
  set(namespace: string, key: string, value: unknown): Promise<unknown>;
}

const registry = (): Registry => game.settings;

const labelOf = (name: string): string => `PSYKANA.label.${name}`;

function register(key: string, name: string, config: object): void {
  const words = { name: labelOf(name), hint: `PSYKANA.hint.${name}` };
  registry().register(SYSTEM_ID, key, { scope: "world", config: true, ...words, ...config });
}

/** Needs the translations, because a ruleset's settings carry its name. */
export function registerSettings(): void {
  const { DocumentUUIDField } = foundry.data.fields;
  const choices = Object.fromEntries(RULESETS.map(({ id }) => [id, labelOf(id)]));
  register("format", "format", { config: false, type: Number, default: 0 });
  register("ruleset", "defaultRuleset", { type: String, choices, default: RULESETS[0]?.id });
  register("automatic", "automatic", { type: Boolean, default: false });
  register("clockOffset", "clockOffset", { config: false, type: Number, default: 0 });
  // Other users' clients read it too, and they can read only a flag.
  const onChange = (value: boolean): unknown => game.user.setFlag(SYSTEM_ID, "acceptsAll", value);
  register("acceptsAll", "acceptsAll", { scope: "user", type: Boolean, default: false, onChange });

  for (const { id, settings, tables } of RULESETS) {
    const named = (key: string, name: string): string =>
      game.i18n.format(`PSYKANA.setting.${key}`, {
        ruleset: game.i18n.localize(labelOf(id)),
        name: game.i18n.localize(labelOf(name)),
      });
    for (const [name, field] of Object.entries(settings)) {
      const hint = game.i18n.has(`PSYKANA.hint.${name}`) ? `PSYKANA.hint.${name}` : "";
      register(`${id}-${name}`, name, {
        name: named("rule", name),
        hint,
        type: toDataField(field),
        default: field.initial,
      });
    }
    for (const role of Object.keys(tables)) {
      const type = new DocumentUUIDField({ type: "RollTable" });
      register(`${id}-table-${role}`, "tableInUse", { name: named("table", role), type, default: null });
    }
  }
}

/** A button in the game settings, for GMs. Its words are `<key>.title` and `<key>.menuHint`. */
export function registerButton(key: string, icon: string, open: () => Promise<unknown>): void {
  // A settings menu must be a class at start-up, so this one only passes the click on.
  class Menu extends foundry.applications.api.ApplicationV2 {
    override async render(): Promise<this> {
      await open();
      return this;
    }
  }
  const words = { name: `PSYKANA.${key}.title`, label: `PSYKANA.${key}.title`, hint: `PSYKANA.${key}.menuHint` };
  game.settings.registerMenu(SYSTEM_ID, key, { ...words, icon, type: Menu, restricted: true });
}

export const settingsOf = ({ id, settings }: Ruleset): Record<string, unknown> =>
  Object.fromEntries(Object.keys(settings).map((name) => [name, registry().get(SYSTEM_ID, `${id}-${name}`)]));

/** The UUID of the table in use for each role. */
export function tablesInUse({ id, tables }: Ruleset): Record<string, string> {
  const inUse = Object.entries(tables).map(([role, shipped]): [string, string] => {
    const chosen = registry().get(SYSTEM_ID, `${id}-table-${role}`);
    return [role, typeof chosen === "string" && chosen ? chosen : shipped];
  });
  return Object.fromEntries(inUse);
}

/** With null, the shipped table comes back. */
export const useTable = ({ id }: Ruleset, role: string, uuid: string | null): Promise<unknown> =>
  registry().set(SYSTEM_ID, `${id}-table-${role}`, uuid);
