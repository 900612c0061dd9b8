import { pixelsPerUnit } from "../engine/measure.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import { flatLength, type Zone } from "../rules/core/zones.ts";
import { unsavedShape, type MapShape, type ShapeObject } from "./unsaved-shape.ts";

export const COLOURS = { placing: "#4fc3b0", outOfRange: "#e0574f", waiting: "#bd98ff", lasting: "#e0a040" };

/** A zone in pixels. A circle around a large token is measured from its outer spaces, and so is drawn from them. */
export function shapeOf(zone: Zone, { unit }: Ruleset, colour: string): MapShape {
  const { at, spread } = zone;
  const scale = pixelsPerUnit(at.scene, unit);
  const base = { x: Math.round(at.x), y: Math.round(at.y), colour, radius: flatLength(zone) * scale };
  if (spread) {
    const { pitch: _pitch, ...flat } = spread;
    return { ...base, ...flat, ...(flat.shape === "line" && { width: flat.width * scale }) };
  }
  const space = game.scenes.get(at.scene)?.grid.size ?? 0;
  return { ...base, shape: "circle", radius: base.radius + Math.max(0, Math.max(at.width, at.height) - space) / 2 };
}

/** A card's author can store anything in it. */
const drawable = ({ shape, colour: _colour, ...numbers }: MapShape): boolean =>
  ["circle", "line", "cone"].includes(shape) && Object.values(numbers).every(Number.isFinite) && numbers.radius > 0;

/** Shapes that only this client has. They are never saved, so they need no right to create one, and tell nobody. */
export class Overlay {
  readonly #drawn = new Map<string, ShapeObject>();
  #wanted = new Map<string, MapShape>();
  #drawing = Promise.resolve();

  constructor() {
    Hooks.on("canvasTearDown", () => this.#erase([...this.#drawn.keys()]));
  }

  /** Draws these in place of what was there. Foundry draws slowly, so one call waits for the last. */
  show(shapes: MapShape[]): Promise<void> {
    this.#wanted = new Map(shapes.filter(drawable).map((shape) => [JSON.stringify(shape), shape]));
    return (this.#drawing = this.#drawing.then(() => this.#catchUp()).catch(console.error));
  }

  #erase(keys: string[]): void {
    for (const key of keys) {
      const object = this.#drawn.get(key);
      this.#drawn.delete(key);
      if (!object?.destroyed) object?.destroy({ children: true });
    }
  }

  async #catchUp(): Promise<void> {
    // A module may have cleared the layer.
    this.#erase([...this.#drawn].flatMap(([key, { destroyed }]) => (destroyed || !this.#wanted.has(key) ? key : [])));
    for (const [key, shape] of this.#wanted) {
      if (this.#drawn.has(key) || !canvas.ready || !canvas.scene) continue;
      const object = unsavedShape(shape, canvas.scene);
      this.#drawn.set(key, object);
      await object.draw();
      object.eventMode = "none";
    }
  }
}
