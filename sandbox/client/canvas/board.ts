import { h } from "../applications/dom.ts";
import { game, type Scene } from "../applications/host.ts";
import type { Token } from "./token.ts";

/** What this client has on its map. */
export const board = {
  scene: null as Scene | null,
  ready: false,
  zoom: 1,
  element: h("div", { id: "scene" }),
  tokens: new Map<string, Token>(),
  controlled: new Set<Token>(),
};

export const gridSize = (): number => board.scene?.grid.size ?? 1;
export const snap = (pixels: number): number => Math.round(pixels / gridSize()) * gridSize();

export function tokenAt(element: Element | null): Token | undefined {
  return board.tokens.get(element?.closest<HTMLElement>("[data-token-id]")?.dataset.tokenId ?? "");
}

export function releaseAll(except?: Token): void {
  for (const token of [...board.controlled]) if (token !== except) token.release();
}

export function clearTargets(except?: Token): void {
  for (const token of [...game.user.targets] as Token[]) {
    if (token !== except) token.setTarget(false, { releaseOthers: false });
  }
}

/** Toggles the token under the pointer, or else the focused one, as a target. */
export function targetAtPointer(keepOthers: boolean): void {
  const token = tokenAt(board.element.querySelector(".token:hover")) ?? tokenAt(document.activeElement);
  if (token) token.setTarget(!token.isTargeted, { releaseOthers: !keepOthers });
  else clearTargets();
}
