import { button, type Child, h, iconButton } from "../applications/dom.ts";
import { type Combat, type Combatant, type CombatStep, type Data, documentConfig, game } from "../applications/host.ts";
import { menuEntry } from "../applications/ux/context-menu.ts";
import { board } from "../canvas/board.ts";
import { Hooks } from "../globals.ts";
import { entryList } from "./entry-list.ts";
import { notifications } from "./notifications.ts";
import { AbstractSidebarTab } from "./sidebar-tab.ts";

async function createCombat(): Promise<Combat> {
  return (await documentConfig("Combat").documentClass.create({ scene: board.scene?.id, active: true })) as Combat;
}

async function addSelected(): Promise<void> {
  const tokens = [...board.controlled].map((token) => token.document);
  if (!tokens.length) return void notifications.warn("Select one or more tokens on the map first.");
  const combat = game.combat ?? (await createCombat());
  const joined = new Set(combat.combatants.contents.map(({ tokenId }) => tokenId));
  const entries = tokens
    .filter(({ id }) => !joined.has(id))
    .map(({ id, parent, actorId, hidden }) => ({ tokenId: id, sceneId: parent?.id, actorId, hidden }));
  await combat.createEmbeddedDocuments("Combatant", entries);
}

const action = (name: string, onclick: () => unknown): Parameters<typeof button>[2] => ({
  "data-action": name,
  "data-key": name,
  onclick,
});

function combatantRow(combat: Combat, combatant: Combatant): HTMLElement {
  const { id, name, img, initiative, isOwner } = combatant;
  const active = combat.started && combat.combatant === combatant;
  const roll = action("rollInitiative", () => combat.rollInitiative([id]));
  return h(
    "li",
    {
      class: `directory-item combatant${active ? " active" : ""}`,
      "data-combatant-id": id,
      "aria-current": active && "true",
    },
    img && h("img", { class: "thumbnail", src: img, alt: "" }),
    h("span", { class: "entry-name" }, name),
    initiative === null
      ? isOwner && iconButton(`Roll initiative for ${name}`, "fa-solid fa-dice-d20", roll)
      : h("strong", { class: "token-initiative" }, String(initiative)),
  );
}

function turnControls(combat: Combat): Child[] {
  const step = (name: CombatStep): Parameters<typeof button>[2] => action(name, () => combat[name]());
  if (!game.user.isGM) {
    return [combat.started && combat.combatant?.isOwner && button("End Turn", "fa-solid fa-check", step("nextTurn"))];
  }
  if (!combat.started) return [button("Begin Combat", "fa-solid fa-flag", step("startCombat"))];
  return [
    iconButton("Previous Round", "fa-solid fa-backward-step", step("previousRound")),
    iconButton("Previous Turn", "fa-solid fa-arrow-left", step("previousTurn")),
    button("End Combat", "", step("endCombat")),
    iconButton("Next Turn", "fa-solid fa-arrow-right", step("nextTurn")),
    iconButton("Next Round", "fa-solid fa-forward-step", step("nextRound")),
  ];
}

export class CombatTracker extends AbstractSidebarTab {
  static override DEFAULT_OPTIONS: Data = { id: "combat", classes: ["directory"] };

  get viewed(): Combat | null {
    return game.combat ?? null;
  }

  override _renderHTML(): Child[] {
    const combat = this.viewed;
    const { isGM } = game.user;
    const rollAll = (): unknown =>
      combat?.rollInitiative(combat.turns.filter(({ initiative }) => initiative === null).map(({ id }) => id));
    const actions = h(
      "div",
      { class: "header-actions action-buttons flexrow" },
      isGM && !combat && button("Create Encounter", "fa-solid fa-plus", action("createCombat", createCombat)),
      (isGM || !!combat) && button("Add Selected Tokens", "fa-solid fa-user-plus", action("addSelected", addSelected)),
      isGM && combat && button("Roll All", "fa-solid fa-dice-d20", action("rollAll", rollAll)),
    );
    const title = combat ? (combat.started ? `Round ${combat.round}` : "Not Started") : "No Encounter";
    const rows = combat?.turns.filter(({ hidden }) => isGM || !hidden).map((turn) => combatantRow(combat, turn));
    return [
      h("header", { class: "combat-tracker-header" }, actions, h("strong", { class: "encounter-title" }, title)),
      entryList(rows ?? [], { tabindex: 0, "aria-label": "Turn order" }),
      combat && h("footer", { class: "combat-controls" }, ...turnControls(combat)),
    ];
  }

  override _onFirstRender(): void {
    this.follow("Combat", "Combatant");
    Hooks.on("canvasReady", () => void this.render());
    const remove = (row: HTMLElement): unknown => this.viewed?.combatants.get(row.dataset.combatantId ?? "")?.delete();
    this._createContextMenu(() => [menuEntry("Remove", "fa-solid fa-trash", game.user.isGM, remove)], ".combatant");
  }
}
