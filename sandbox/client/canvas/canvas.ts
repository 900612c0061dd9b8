import { button, h, oncePerFrame, redraw } from "../applications/dom.ts";
import { type Doc, game, type Point, type Scene, type TokenDoc } from "../applications/host.ts";
import { canvas, Hooks, strict } from "../globals.ts";
import { onDocumentChange } from "../ui/sidebar-tab.ts";
import { board, releaseAll } from "./board.ts";
import { hud, refreshHud } from "./hud.ts";
import { activateMap, mapTools, setZoom } from "./interaction.ts";
import { removeShapes, shapeLayer } from "./shapes.ts";
import { Token } from "./token.ts";

/** How large a grid square is on screen when a scene is first shown. */
const SQUARE_PIXELS = 60;

const navigation = h("div", { id: "scene-navigation" });
const viewport = h("div", { id: "board", role: "group", "aria-label": "Map", tabindex: 0 }, board.element);
/** Foundry takes a while to load a scene. The sandbox does only when a test sets this. */
const loading = { milliseconds: 0 };
let lastActive: Scene | null = null;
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

function drawNavigation(): void {
  const { scene } = board;
  const offered = game.scenes.contents.filter((each) => each.active || each.visible || each === scene);
  const options = offered.map(({ id, name }) => h("option", { value: id, selected: id === scene?.id }, name));
  const onchange = (): void => view(game.scenes.get(select.value) ?? null);
  const select = h("select", { "aria-label": "Scene", "data-key": "scene", onchange }, ...options);
  const activate = button("Activate", "fa-solid fa-bullhorn", { onclick: () => scene?.activate() });
  const scale = scene ? `${scene.grid.distance} ${scene.grid.units} a square` : "No active scene";
  redraw(
    navigation,
    game.user.isGM && scene?.active === false && activate,
    offered.length > 0 && select,
    h("span", {}, scale),
  );
}

/** Everyone follows the active scene when it changes, and may look at another in between. */
function followScenes(): void {
  const active = game.scenes.active ?? null;
  const undisturbed = active === lastActive || (!active && board.scene !== lastActive);
  const next = (undisturbed && board.scene && game.scenes.get(board.scene.id)) || active;
  lastActive = active;
  if (next && next !== board.scene && loading.milliseconds) setTimeout(view, loading.milliseconds, next);
  else view(next);
}

function view(scene: Scene | null): void {
  const switched = scene !== board.scene;
  if (switched && board.scene) Hooks.callAll("canvasTearDown", canvas);
  if (switched) removeShapes();
  board.scene = scene;
  board.ready = !!scene;
  for (const token of [...board.tokens.values()]) {
    if (scene?.tokens.get(token.id) === token.document) continue;
    token.destroy();
    board.tokens.delete(token.id);
  }
  board.element.hidden = !scene;
  drawNavigation();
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
  const shapes = game.release.generation >= 14 ? "regions" : "templates";
  Object.defineProperties(canvas, {
    ready: { get: () => board.ready },
    scene: { get: () => board.scene },
    grid: { get: () => board.scene?.grid ?? null },
    tokens: { value: tokens },
    _loading: { value: loading },
    [shapes]: { value: shapeLayer(shapes) },
    app: { value: strict("canvas.app", { view: viewport }) },
    canvasCoordinatesFromClient: {
      value({ x, y }: Point): Point {
        const { left, top } = board.element.getBoundingClientRect();
        return { x: (x - left) / board.zoom, y: (y - top) / board.zoom };
      },
    },
    draw: { value: (scene: Scene) => Promise.resolve(scene).then(view) },
  });
}

export function drawCanvas(): DocumentFragment {
  activateMap(viewport);
  onDocumentChange(["Scene"], followScenes);
  onDocumentChange(["Token"], syncToken);
  Hooks.on("updateToken", (doc: TokenDoc, changes: object) => {
    if ("light" in changes) placeableFor(doc)?.initializeSources();
  });
  onDocumentChange(["Actor", "Item", "ActiveEffect"], markStale);
  Hooks.on("targetToken", redrawStale);
  followScenes();
  requestAnimationFrame(() => {
    const own = [...board.tokens.values()].find((token) => token.isOwner);
    own?.element.scrollIntoView({ block: "center", inline: "center" });
  });
  const fragment = new DocumentFragment();
  fragment.append(mapTools(), navigation, viewport, hud);
  return fragment;
}
