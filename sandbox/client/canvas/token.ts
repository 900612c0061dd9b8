import { clamp, h } from "../applications/dom.ts";
import { type Actor, CONFIG, game, type Point, type TokenDoc } from "../applications/host.ts";
import { Hooks } from "../globals.ts";
import { board, clearTargets, gridSize, releaseAll } from "./board.ts";

const DISPOSITIONS: Record<number, string> = { [-1]: "hostile", 1: "friendly" };

/** A token on the map. */
export class Token {
  readonly document: TokenDoc;
  readonly element: HTMLButtonElement;
  readonly #light = h("span", { class: "light" });
  destroyed = false;

  constructor(document: TokenDoc) {
    this.document = document;
    this.element = h("button", { type: "button", class: "token", "data-token-id": document.id });
    this.initializeSources();
  }

  get id(): string {
    return this.document.id;
  }
  get name(): string {
    return this.document.name;
  }
  get actor(): Actor | null {
    return this.document.actor;
  }
  get isOwner(): boolean {
    return this.document.isOwner;
  }
  get visible(): boolean {
    return game.user.isGM || !this.document.hidden;
  }
  /** There are no walls and no darkness, but a player sees nothing through blind eyes, and nobody who is invisible. */
  get isVisible(): boolean {
    if (game.user.isGM || this.isOwner) return this.visible;
    const { BLIND, INVISIBLE } = CONFIG.specialStatusEffects;
    const eyes = [...board.tokens.values()].filter(({ isOwner }) => isOwner);
    const blind = eyes.length > 0 && eyes.every(({ document }) => document.hasStatusEffect(BLIND));
    return this.visible && !blind && !this.document.hasStatusEffect(INVISIBLE);
  }
  get hover(): boolean {
    return this.element.classList.contains("hovered");
  }
  get controlled(): boolean {
    return board.controlled.has(this);
  }
  get isTargeted(): boolean {
    return game.user.targets.has(this);
  }
  get center(): Point {
    const { x, y, width, height } = this.document;
    return { x: x + (width * gridSize()) / 2, y: y + (height * gridSize()) / 2 };
  }

  control({ releaseOthers = true } = {}): boolean {
    if (releaseOthers) releaseAll(this);
    if (this.isOwner) this.#mark(board.controlled, true, () => Hooks.callAll("controlToken", this, true));
    return this.controlled;
  }

  release(): boolean {
    this.#mark(board.controlled, false, () => Hooks.callAll("controlToken", this, false));
    return true;
  }

  setTarget(targeted = true, { releaseOthers = true } = {}): void {
    if (releaseOthers) clearTargets(this);
    this.#mark(game.user.targets, targeted, () => Hooks.callAll("targetToken", game.user, this, targeted));
  }

  _onHoverIn(_event: Event, { hoverOutOthers = false } = {}): void {
    if (hoverOutOthers) for (const token of board.tokens.values()) token._onHoverOut();
    this.element.classList.add("hovered");
  }

  _onHoverOut(): void {
    this.element.classList.remove("hovered");
  }

  /** The light on the map changes only when this is called. */
  initializeSources(): void {
    const { dim, bright } = this.document.light;
    const scale = gridSize() / (board.scene?.grid.distance ?? 1);
    this.#light.hidden = !dim && !bright;
    this.#light.style.cssText = `--dim: ${Math.max(dim, bright) * scale}px; --bright: ${bright * scale}px`;
  }

  #mark(members: Set<unknown>, member: boolean, announce: () => void): void {
    if (members.has(this) === member) return;
    if (member) members.add(this);
    else members.delete(this);
    this.element.ariaPressed = String(this.controlled);
    this.element.classList.toggle("targeted", this.isTargeted);
    announce();
  }

  #bar(name: string): HTMLElement | false {
    const { value = 0, max = 0 } = this.document.getBarAttribute(name) ?? {};
    return max > 0 && h("span", { class: `bar ${name}`, style: `--filled: ${clamp(value / max, 0, 1) * 100}%` });
  }

  draw(): void {
    const { x, y, width, height, hidden, disposition, texture } = this.document;
    const size = gridSize();
    const effects = [...(this.actor?.allApplicableEffects() ?? [])].filter((each) => each.active && each.statuses.size);
    const icons = effects.map(({ img, name }) => img && h("img", { src: img, alt: name, "data-tooltip-text": name }));
    this.element.hidden = !this.visible;
    this.element.ariaPressed = String(this.controlled);
    this.element.dataset.disposition = DISPOSITIONS[disposition] ?? "neutral";
    this.element.classList.toggle("concealed", hidden);
    this.element.style.cssText = `left: ${x}px; top: ${y}px; width: ${width * size}px; height: ${height * size}px`;
    const parts = [
      !hidden && this.#light,
      !!texture.src && h("img", { class: "art", src: texture.src, alt: "", draggable: "false" }),
      h("span", { class: "nameplate" }, this.name),
      h("span", { class: "effects" }, ...icons),
      this.isOwner && this.#bar("bar1"),
      this.isOwner && this.#bar("bar2"),
    ];
    this.element.replaceChildren(...parts.filter((part) => part !== false));
  }

  destroy(): void {
    this.destroyed = true;
    this.release();
    this.setTarget(false, { releaseOthers: false });
    this.element.remove();
  }
}
