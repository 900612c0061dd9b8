import { h, oncePerFrame } from "../applications/dom.ts";
import { type Doc, game, type TokenDoc } from "../applications/host.ts";
import { canvas, Hooks, strict } from "../globals.ts";
import { onDocumentChange } from "../ui/sidebar-tab.ts";
import { board, releaseAll } from "./board.ts";
import { hud, refreshHud } from "./hud.ts";
import { activateMap, mapTools, setZoom } from "./interaction.ts";
import { Token } from "./token.ts";

/** How large a grid square is on screen when a scene is first shown. */
const SQUARE_PIXELS = 60;

const caption = h("p", { id: "scene-caption" });
const staleTokens = new Set<string>();
const staleActors = new Set<string>();

const redrawStale = oncePerFrame(() => {
  for (const token of board.tokens.values()) {
    if (staleTokens.has(token.id) || staleActors.has(token.document.actorId ?? "")) token.draw();
  }
  staleTokens.clear();
  staleActors.clear();
  refreshHud();
});

/** Marks the tokens that show a changed actor, or something inside one. */
function markStale(changed: Doc): void {
  let owner = changed;
  while (owner.parent && owner.documentName !== "Token") owner = owner.parent;
  (owner.documentName === "Token" ? staleTokens : staleActors).add(owner.id);
  redrawStale();
}

/** The map's token for a document on the viewed scene. It is made on first use, so every hook can reach it. */
function placeableFor(doc: TokenDoc): Token | null {
  if (!board.scene || board.scene.tokens.get(doc.id) !== doc) return null;
  const token = board.tokens.get(doc.id) ?? new Token(doc);
  if (!board.tokens.has(doc.id)) {
    board.tokens.set(doc.id, token);
    board.element.append(token.element);
    markStale(doc);
  }
  return token;
}

function syncToken(doc: TokenDoc): void {
  if (doc.parent !== board.scene) return;
  markStale(doc);
  if (placeableFor(doc)) return;
  board.tokens.get(doc.id)?.destroy();
  board.tokens.delete(doc.id);
}

function viewActiveScene(): void {
  const scene = game.scenes.active ?? null;
  const switched = scene !== board.scene;
  board.scene = scene;
  board.ready = !!scene;
  for (const token of [...board.tokens.values()]) {
    if (scene?.tokens.get(token.id) === token.document) continue;
    token.destroy();
    board.tokens.delete(token.id);
  }
  board.element.hidden = !scene;
  caption.textContent = scene
    ? `${scene.name} · ${scene.grid.distance} ${scene.grid.units} a square`
    : "No active scene";
  if (!scene) return;
  board.element.style.cssText = `width: ${scene.width}px; height: ${scene.height}px; --square: ${scene.grid.size}px`;
  setZoom(switched ? SQUARE_PIXELS / scene.grid.size : board.zoom);
  for (const doc of scene.tokens) syncToken(doc);
  if (switched) Hooks.callAll("canvasReady", canvas);
}

export function installCanvas(): void {
  const tokens = strict("canvas.tokens", {
    get controlled(): Token[] {
      return [...board.controlled];
    },
    get placeables(): Token[] {
      return [...board.tokens.values()];
    },
    get(id: string): Token | undefined {
      const doc = board.scene?.tokens.get(id);
      return (doc && placeableFor(doc)) ?? board.tokens.get(id);
    },
    releaseAll: (): void => releaseAll(),
  });
  Object.defineProperties(canvas, {
    ready: { get: () => board.ready },
    scene: { get: () => board.scene },
    grid: { get: () => board.scene?.grid ?? null },
    tokens: { value: tokens },
  });
}

export function drawCanvas(): DocumentFragment {
  const viewport = h("div", { id: "board", role: "group", "aria-label": "Map", tabindex: 0 }, board.element);
  activateMap(viewport);
  onDocumentChange(["Scene"], viewActiveScene);
  onDocumentChange(["Token"], syncToken);
  onDocumentChange(["Actor", "Item", "ActiveEffect"], markStale);
  Hooks.on("targetToken", redrawStale);
  viewActiveScene();
  requestAnimationFrame(() => {
    const own = [...board.tokens.values()].find((token) => token.isOwner);
    own?.element.scrollIntoView({ block: "center", inline: "center" });
  });
  const fragment = new DocumentFragment();
  fragment.append(mapTools(), caption, viewport, hud);
  return fragment;
}
