import { h } from "../applications/dom.ts";
import { ArrayField, ObjectField, type Schema } from "../data/container-fields.ts";
import { DataModel } from "../data/data-model.ts";
import { IdField } from "../data/document-fields.ts";
import { StringField } from "../data/scalar-fields.ts";
import type { Scene } from "../documents/scene.ts";
import { number, requiredName, text } from "../documents/schema.ts";
import { strict } from "../globals.ts";
import { board } from "./board.ts";

/** v13's MeasuredTemplates and v14's Regions, as far as drawing one that is never saved. */

export const REGION_VISIBILITY = { LAYER: 0, GAMEMASTER: 1, ALWAYS: 2 };

/** In pixels and degrees, as a Region has it. */
interface Outline {
  type: string;
  x: number;
  y: number;
  radius?: number;
  length?: number;
  width?: number;
  angle?: number;
  rotation?: number;
  gridBased?: boolean;
}

const SHAPE_FIELDS: Record<string, string[] | undefined> = {
  circle: ["radius", "gridBased"],
  cone: ["radius", "angle", "rotation", "curvature"],
  line: ["length", "width", "rotation"],
};

export class MeasuredTemplateDocument extends DataModel {
  declare readonly parent: Scene;
  declare t: string;
  declare x: number;
  declare y: number;
  declare distance: number;
  declare direction: number;
  declare angle: number;
  declare width: number;
  declare fillColor: string;

  static override defineSchema(): Schema {
    return {
      _id: new IdField(),
      t: new StringField({ required: true, initial: "circle", choices: ["circle", "cone", "ray"] }),
      x: number(0, { integer: true }),
      y: number(0, { integer: true }),
      distance: number(0, { min: 0 }),
      direction: number(0),
      angle: number(0, { min: 0, max: 360 }),
      width: number(0, { min: 0 }),
      borderColor: text("#000000"),
      fillColor: text("#ffffff"),
    };
  }
}

export class RegionDocument extends DataModel {
  declare readonly parent: Scene;
  declare color: string;
  declare visibility: number;
  declare shapes: Outline[];

  static override defineSchema(): Schema {
    return {
      _id: new IdField(),
      name: requiredName(),
      color: text("#ffffff"),
      visibility: number(REGION_VISIBILITY.LAYER, { choices: Object.values(REGION_VISIBILITY) }),
      shapes: new ArrayField(new ObjectField()),
    };
  }
}

function cornersOf(outline: Outline, { grid }: Scene): [number, number][] {
  const { type, radius = 0, length = 0, width = 0, angle = 360, gridBased } = outline;
  const known = SHAPE_FIELDS[type];
  const unknown = Object.keys(outline).find((key) => !["type", "x", "y", ...(known ?? [])].includes(key));
  if (!known || unknown) throw new Error(`The sandbox does not implement the shape ${type} ${unknown ?? ""}`);
  if (type === "line") return [0, length, length, 0].map((x, index) => [x, (index < 2 ? -width : width) / 2]);
  const arc = Array.from({ length: 73 }, (_, index): [number, number] => {
    const turn = ((index / 72 - 0.5) * angle * Math.PI) / 180;
    const [x, y] = [Math.cos(turn), Math.sin(turn)];
    const path = [0, grid.size].map((step) => ({ x: x * step, y: y * step }));
    const reach = gridBased ? (radius * grid.distance) / grid.measurePath(path).distance : radius;
    return [x * reach, y * reach];
  });
  return type === "cone" ? [[0, 0], ...arc] : arc;
}

function svgOf(outline: Outline, colour: string, scene: Scene): Element {
  const { type, x, y, rotation = 0, radius, length } = outline;
  const make = (tag: string, attributes: Record<string, unknown>): Element => {
    const element = document.createElementNS("http://www.w3.org/2000/svg", tag);
    for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, String(value));
    return element;
  };
  const facts = { type, x, y, size: radius ?? length, rotation, colour };
  const svg = make("svg", Object.fromEntries(Object.entries(facts).map(([name, value]) => [`data-${name}`, value])));
  const points = cornersOf(outline, scene).join(" ");
  svg.append(
    make("polygon", { points, fill: colour, stroke: colour, transform: `translate(${x} ${y}) rotate(${rotation})` }),
  );
  return svg;
}

const onMap = new Set<ShapeObject<unknown>>();

abstract class ShapeObject<D> {
  readonly document: D;
  readonly element = h("div", { class: "shape", "aria-hidden": "true" });
  destroyed = false;
  eventMode = "static";
  visible = true;

  constructor(document: D) {
    this.document = document;
  }

  protected abstract _pictures(): Element[];

  async draw(): Promise<this> {
    await new Promise((resolve) => setTimeout(resolve));
    if (!this.destroyed) this.element.replaceChildren(...this._pictures());
    return this;
  }

  destroy(): void {
    if (this.destroyed) throw new Error("This object has already been destroyed");
    this.destroyed = true;
    this.element.remove();
    onMap.delete(this);
  }
}

export class MeasuredTemplate extends ShapeObject<MeasuredTemplateDocument> {
  protected _pictures(): Element[] {
    const { t, x, y, distance, direction: rotation, angle, width, fillColor, parent } = this.document;
    const scale = parent.grid.size / parent.grid.distance;
    const extent = t === "ray" ? { length: distance * scale, width: width * scale } : { radius: distance * scale };
    const outline = { type: t === "ray" ? "line" : t, x, y, ...extent, ...(t !== "circle" && { rotation }) };
    return [svgOf({ ...outline, ...(t === "cone" && { angle }) }, fillColor, parent)];
  }
}

export class Region extends ShapeObject<RegionDocument> {
  _previewType: string | null = null;

  protected _pictures(): Element[] {
    // Crucible is the only source for drawing an unsaved Region, and it marks one so.
    if (!this._previewType) throw new Error("A Region that is not in its scene must be marked as a preview");
    const { shapes, color, visibility, parent } = this.document;
    return visibility === REGION_VISIBILITY.ALWAYS ? shapes.map((shape) => svgOf(shape, color, parent)) : [];
  }
}

export const shapeLayer = (name: string): object =>
  strict(`canvas.${name}`, {
    addChild<T extends ShapeObject<unknown>>(object: T): T {
      onMap.add(object);
      board.element.prepend(object.element);
      return object;
    },
  });

/** No source says that tearing the canvas down destroys a layer's own children, so they are only taken off it. */
export function removeShapes(): void {
  for (const { element } of onMap) element.remove();
  onMap.clear();
}
