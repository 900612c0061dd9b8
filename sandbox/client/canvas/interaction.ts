import { button, clamp, h, iconButton, trackPointer } from "../applications/dom.ts";
import { type Actor, foundry, game, type Point } from "../applications/host.ts";
import { DragDrop, getDragEventData } from "../applications/ux/drag-drop.ts";
import { canvas, Hooks } from "../globals.ts";
import { notifications } from "../ui/notifications.ts";
import { board, clearTargets, gridSize, releaseAll, snap, tokenAt } from "./board.ts";
import { openHud } from "./hud.ts";
import type { Token } from "./token.ts";

const DRAG_THRESHOLD = 5;
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};

let targeting = false;

const tokenOf = (event: Event): Token | undefined => tokenAt(event.target as Element);

export function setZoom(zoom: number): void {
  board.zoom = clamp(zoom, 0.2, 2);
  board.element.style.setProperty("--zoom", String(board.zoom));
}

function onGrid({ x, y }: Point): Point {
  const { width = 0, height = 0 } = board.scene ?? {};
  return { x: snap(clamp(x, 0, width - gridSize())), y: snap(clamp(y, 0, height - gridSize())) };
}

async function moveSelected(dx: number, dy: number): Promise<void> {
  const moves = [...board.controlled].map(({ document: { id, x, y } }) => ({
    _id: id,
    ...onGrid({ x: x + dx, y: y + dy }),
  }));
  await board.scene?.updateEmbeddedDocuments("Token", moves);
}

function choose(token: Token, additive: boolean): void {
  if (targeting) token.setTarget(!token.isTargeted, { releaseOthers: false });
  else if (additive && token.controlled) token.release();
  else if (token.isOwner) token.control({ releaseOthers: !additive });
}

function dragToken(event: PointerEvent, token: Token): void {
  if (targeting || event.shiftKey || !token.controlled) choose(token, event.shiftKey);
  if (targeting || event.shiftKey || !token.controlled) return;
  let offset: Point | undefined;
  const move = (dx: number, dy: number): void => {
    if (!offset && Math.hypot(dx, dy) < DRAG_THRESHOLD) return;
    offset = { x: dx / board.zoom, y: dy / board.zoom };
    for (const { element } of board.controlled) element.style.translate = `${offset.x}px ${offset.y}px`;
  };
  const drop = async (): Promise<void> => {
    if (!offset) return void choose(token, false);
    const dragged = [...board.controlled];
    await moveSelected(offset.x, offset.y).finally(() => dragged.forEach((each) => each.draw()));
  };
  trackPointer(event, move, () => void drop());
}

function pan(event: PointerEvent, viewport: HTMLElement): void {
  const { scrollLeft, scrollTop } = viewport;
  const release = ({ clientX, clientY }: PointerEvent): void => {
    if (!event.button && Math.hypot(clientX - event.clientX, clientY - event.clientY) < DRAG_THRESHOLD) releaseAll();
  };
  trackPointer(event, (dx, dy) => viewport.scrollTo(scrollLeft - dx, scrollTop - dy), release);
}

function onKey(event: KeyboardEvent): void {
  const token = tokenOf(event);
  const step = ARROWS[event.key];
  if (step && board.controlled.size) void moveSelected(step[0] * gridSize(), step[1] * gridSize());
  else if (token && event.key === " ") choose(token, event.shiftKey);
  else if (token && event.key === "Enter") void token.actor?.sheet?.render({ force: true });
  else if (event.key === "Delete" && game.user.isGM)
    for (const each of [...board.controlled]) void each.document.delete();
  else return;
  event.preventDefault();
}

async function placeActor(event: DragEvent): Promise<void> {
  const { left, top } = board.element.getBoundingClientRect();
  const point = { x: (event.clientX - left) / board.zoom, y: (event.clientY - top) / board.zoom };
  const data = getDragEventData(event);
  if (!Hooks.call("dropCanvasData", canvas, { ...data, ...point }, event)) return;
  if (data.type !== "Actor") return;
  if (!game.user.isGM) return void notifications.warn("Only a Gamemaster can place tokens.");
  const dropped = await foundry.utils.fromUuid(String(data.uuid));
  const pack = game.packs.get(dropped?.pack ?? "");
  const actor = (dropped && pack ? await game.actors.importFromCompendium(pack, dropped.id) : dropped) as Actor | null;
  const token = await actor?.getTokenDocument(onGrid({ x: point.x - gridSize() / 2, y: point.y - gridSize() / 2 }));
  if (token) await board.scene?.createEmbeddedDocuments("Token", [token.toObject()]);
}

export function activateMap(viewport: HTMLElement): void {
  viewport.addEventListener("keydown", onKey);
  viewport.addEventListener("pointerdown", (event) => {
    const token = tokenOf(event);
    if (!token) pan(event, viewport);
    else if (!event.button) dragToken(event, token);
  });
  viewport.addEventListener("dblclick", (event) => {
    const actor = targeting ? null : tokenOf(event)?.actor;
    if (actor?.visible) void actor.sheet?.render({ force: true });
  });
  viewport.addEventListener("contextmenu", (event) => {
    event.preventDefault();
    const token = tokenOf(event);
    if (token) openHud(token);
  });
  new DragDrop({ callbacks: { drop: placeActor } }).bind(viewport);
}

export function mapTools(): HTMLElement {
  const tools = [
    button("Select", "fa-solid fa-expand", { "data-tool": "select", "aria-pressed": "true" }),
    button("Target", "fa-solid fa-bullseye", { "data-tool": "target", "aria-pressed": "false" }),
  ];
  for (const tool of tools) {
    tool.addEventListener("click", () => {
      targeting = tool.dataset.tool === "target";
      for (const each of tools) each.ariaPressed = String(each === tool);
    });
  }
  return h(
    "div",
    { id: "scene-controls", role: "group", "aria-label": "Map tools" },
    ...tools,
    iconButton("Clear Targets", "fa-solid fa-ban", { onclick: () => clearTargets() }),
    iconButton("Zoom Out", "fa-solid fa-magnifying-glass-minus", { onclick: () => setZoom(board.zoom / 1.25) }),
    iconButton("Zoom In", "fa-solid fa-magnifying-glass-plus", { onclick: () => setZoom(board.zoom * 1.25) }),
  );
}
