import { ApplicationV2 } from "../applications/api/application.ts";
import { confirm } from "../applications/api/dialog.ts";
import { Plain } from "../applications/api/plain-application.ts";
import { button, type Child, h } from "../applications/dom.ts";
import { fieldInput, formGroup, isField, numberInput, optionElements } from "../applications/handlebars/inputs.ts";
import { type Data, game, localize, type Setting, type SettingMenu } from "../applications/host.ts";
import type { FormDataExtended } from "../applications/ux/form-data.ts";
import { AbstractSidebarTab } from "./sidebar-tab.ts";

const THEME_KEY = "sandbox.theme";

export function applyTheme(theme = localStorage.getItem(THEME_KEY) ?? "dark"): void {
  localStorage.setItem(THEME_KEY, theme);
  for (const each of ["light", "dark"]) document.body.classList.toggle(`theme-${each}`, each === theme);
}

const configurable = (): [string, Setting][] =>
  [...game.settings.settings].filter(([, { config, scope }]) => config && (scope !== "world" || game.user.isGM));

function settingInput(name: string, { namespace, key, type, choices, range }: Setting): HTMLElement {
  const value = game.settings.get(namespace, key);
  if (isField(type, "DataField")) return fieldInput(type, { name, value, choices, localize: true });
  if (choices) {
    const options = optionElements(choices, { selected: value, localize: true });
    return h("select", { name, "data-dtype": type === Number && "Number" }, ...options);
  }
  if (type === Boolean) return h("input", { type: "checkbox", name, checked: !!value });
  return type === Number
    ? numberInput({ name, value, ...range })
    : h("input", { type: "text", name, value: String(value) });
}

function menuGroup([key, menu]: [string, SettingMenu]): HTMLElement {
  const onclick = (): unknown => new menu.type().render({ force: true });
  const opener = button(localize(menu.label), menu.icon ?? "", { "data-key": key, onclick });
  return formGroup(opener, { label: menu.name, hint: menu.hint, localize: true });
}

async function saveSettings(_event: Event, _form: HTMLFormElement, { object }: FormDataExtended): Promise<void> {
  const changed = configurable().filter(([id, { namespace, key }]) => object[id] !== game.settings.get(namespace, key));
  for (const [id, { namespace, key }] of changed) await game.settings.set(namespace, key, object[id]);
  if (!changed.some(([, setting]) => setting.requiresReload)) return;
  if (await confirm("Reload", "Some changes take effect after a reload. Reload now?")) location.reload();
}

class SettingsConfig extends Plain(ApplicationV2) {
  static override DEFAULT_OPTIONS: Data = {
    id: "settings-config",
    tag: "form",
    position: { width: 620 },
    window: { title: "Game Settings", icon: "fa-solid fa-gears", contentClasses: ["standard-form"] },
    form: { handler: saveSettings, closeOnSubmit: true },
  };

  override _renderHTML(): Child[] {
    const menus = [...game.settings.menus].filter(([, menu]) => !menu.restricted || game.user.isGM).map(menuGroup);
    const groups = configurable().map(([id, setting]) => {
      const field = isField(setting.type, "DataField") ? setting.type : undefined;
      const text = { label: setting.name || field?.label, hint: setting.hint || field?.hint };
      return formGroup(settingInput(id, setting), { ...text, localize: true, rootId: this.id });
    });
    return [
      h("div", { class: "standard-form scrollable" }, ...menus, ...groups),
      h("footer", { class: "form-footer" }, button("Save Changes", "fa-solid fa-floppy-disk", { type: "submit" })),
    ];
  }
}

export class Settings extends AbstractSidebarTab {
  static override DEFAULT_OPTIONS: Data = { id: "settings", classes: ["standard-form"] };

  readonly #config = new SettingsConfig();

  override _renderHTML(): Child[] {
    const themes = optionElements({ dark: "Dark", light: "Light" }, { selected: localStorage.getItem(THEME_KEY) });
    const theme: HTMLSelectElement = h("select", { name: "theme", onchange: () => applyTheme(theme.value) }, ...themes);
    return [
      h("h2", {}, `${game.system.title} ${game.system.version}`),
      h(
        "p",
        { class: "hint" },
        `This sandbox stands in for Foundry VTT v${game.release.generation}. It is not Foundry.`,
      ),
      button("Game Settings", "fa-solid fa-gears", {
        "data-app": "configure",
        onclick: () => this.#config.render(true),
      }),
      formGroup(theme, { label: "Theme", rootId: this.id }),
      button("Log Out", "fa-solid fa-door-closed", { "data-app": "logout", onclick: () => location.assign("/join") }),
    ];
  }
}
