/** Asks the user for a spot on the canvas, by pointer or by keyboard. */

export interface Spot {
  x: number;
  y: number;
}

export interface Picking {
  start: Spot;
  /** Shows what choosing this spot would do. */
  preview(spot: Spot): void;
  /** Whether to take it. Otherwise the user tries again. */
  accept(spot: Spot): boolean;
  signal: AbortSignal;
}

const ARROWS: Partial<Record<string, [number, number]>> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
/** A right button that moves farther than this pans the canvas. */
const CLICK_PIXELS = 5;

const onCanvas = ({ target }: Event): boolean => (canvas.app?.view as unknown as Node).contains(target as Node);

const isTyping = ({ target }: Event): boolean =>
  target instanceof Element && target.matches("input, textarea, select, [contenteditable]");

function snapped(spot: Spot, free = false): Spot {
  const { x, y } = free ? spot : (canvas.grid?.getCenterPoint(spot) ?? spot);
  return { x: Math.round(x), y: Math.round(y) };
}

const spotOf = ({ clientX: x, clientY: y, shiftKey }: MouseEvent): Spot =>
  snapped(canvas.canvasCoordinatesFromClient({ x, y }), shiftKey);

function keep(event: Event): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

/** Null if the user cancels. It listens ahead of Foundry, so the click neither selects a token nor lets go of one. */
export function pickSpot(picking: Picking): Promise<Spot | null> {
  const listening = new AbortController();
  const on = <K extends keyof WindowEventMap>(type: K, listener: (event: WindowEventMap[K]) => void): void =>
    window.addEventListener(type, listener, { capture: true, signal: listening.signal });
  let spot = picking.start;
  let rightDown: Spot | undefined;
  const move = (to: Spot): void => picking.preview((spot = to));

  return new Promise<Spot | null>((resolve) => {
    const finish = (result: Spot | null): void => {
      listening.abort();
      resolve(result);
    };
    const choose = (): void => void (picking.accept(spot) && finish(spot));
    picking.signal.addEventListener("abort", () => finish(null), { signal: listening.signal });
    on("pointermove", (event) => onCanvas(event) && move(spotOf(event)));
    on("pointerdown", (event) => {
      if (!onCanvas(event)) return;
      if (event.button === 2) rightDown = { x: event.clientX, y: event.clientY };
      if (event.button === 0) keep(event);
    });
    on("click", (event) => {
      // Once the sheet has folded away, the canvas lies under the second click of a double click.
      if (!onCanvas(event) || event.detail > 1) return;
      move(spotOf(event));
      choose();
    });
    on("pointerup", ({ button, clientX, clientY }) => {
      if (button === 2 && rightDown && Math.hypot(clientX - rightDown.x, clientY - rightDown.y) < CLICK_PIXELS) {
        finish(null);
      }
    });
    on("keydown", (event) => {
      const arrow = ARROWS[event.key];
      if (isTyping(event) || !(arrow ?? ["Enter", "Escape"].includes(event.key))) return;
      keep(event);
      const { sizeX = 0, sizeY = 0 } = canvas.grid ?? {};
      if (arrow) move(snapped({ x: spot.x + arrow[0] * sizeX, y: spot.y + arrow[1] * sizeY }));
      else if (event.key === "Escape") finish(null);
      else if (!event.repeat) choose();
    });
    if (picking.signal.aborted) finish(null);
    else move(spot);
  });
}
