/* global foundry, CONFIG, Hooks, Macro, game */
const { api, sheets, ux } = foundry.applications;
const { HTMLField, NumberField } = foundry.data.fields;
const template = (name) => `systems/fixture/${name}.hbs`;

class Hero extends foundry.abstract.TypeDataModel {
  static defineSchema() {
    return { health: new NumberField({ initial: 10, integer: true, label: "Health" }), notes: new HTMLField() };
  }
}

class HeroSheet extends api.HandlebarsApplicationMixin(sheets.ActorSheetV2) {
  static DEFAULT_OPTIONS = {
    classes: ["hero"],
    form: { submitOnChange: true },
    position: { width: 420 },
    window: { contentClasses: ["standard-form"] },
  };
  static TABS = {
    primary: {
      tabs: [
        { id: "items", label: "Items" },
        { id: "notes", label: "Notes" },
      ],
      initial: "items",
    },
  };
  static PARTS = {
    header: { template: template("header") },
    items: { template: template("items"), templates: [template("row")] },
    notes: { template: template("notes") },
  };

  async _prepareContext(options) {
    const { system, items } = this.actor;
    return {
      ...(await super._prepareContext(options)),
      systemFields: system.schema.fields,
      items: items.contents.toSorted((a, b) => a.sort - b.sort),
      notes: await ux.TextEditor.implementation.enrichHTML(system.notes),
    };
  }
}

Hooks.once("init", () => {
  CONFIG.Actor.dataModels.hero = Hero;
  foundry.documents.collections.Actors.registerSheet("fixture", HeroSheet, { types: ["hero"], makeDefault: true });
  game.settings.register("fixture", "grim", {
    name: "Grim",
    hint: "Makes it worse.",
    scope: "world",
    config: true,
    type: Boolean,
    default: false,
  });
  CONFIG.TextEditor.enrichers.push({
    id: "shout",
    pattern: /@Shout\[(\w+)\]/g,
    enricher: ([, word]) => Object.assign(globalThis.document.createElement("b"), { textContent: word }),
    onRender: (element) => element.classList.add("heard"),
  });
});

Hooks.on("getHeaderControlsRollTableSheet", (sheet, controls) => {
  controls.push({
    icon: "fa-solid fa-pen",
    label: "Rename",
    onClick: () => sheet.document.update({ name: "Portents" }),
  });
});

Hooks.on("hotbarDrop", (_hotbar, { uuid }, slot) => {
  const command = `ui.notifications.info("Used " + fromUuidSync("${uuid}").name)`;
  void Macro.create({ name: "Use", type: "script", command }).then((macro) => game.user.assignHotbarMacro(macro, slot));
  return false;
});
