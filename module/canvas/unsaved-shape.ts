import { isV14 } from "../compat.ts";
import type { Spread } from "../rules/core/zones.ts";

/** In pixels and degrees. A line's or a cone's `radius` is its length. */
export type MapShape = { x: number; y: number; radius: number; colour: string } & ({ shape: "circle" } | Spread);

export interface ShapeObject {
  destroyed: boolean;
  visible: boolean;
  eventMode: string;
  draw(): Promise<unknown>;
  destroy(options: { children: boolean }): void;
}

function regionData(given: MapShape): object {
  const { x, y, radius, colour: color } = given;
  const extent =
    given.shape === "circle"
      ? { radius, gridBased: true }
      : given.shape === "line"
        ? { length: radius, width: given.width, rotation: given.direction }
        : { radius, angle: given.angle, rotation: given.direction, curvature: "round" };
  const shapes = [{ type: given.shape, x, y, ...extent }];
  return { name: game.system.title, color, visibility: CONST.REGION_VISIBILITY.ALWAYS, shapes };
}

function templateData({ shape, radius, colour, ...rest }: MapShape, { grid }: Scene): object {
  const scale = grid.distance / grid.size;
  const extent = { distance: radius * scale, ...("width" in rest && { width: rest.width * scale }) };
  const look = { t: shape === "line" ? "ray" : shape, fillColor: colour, borderColor: colour };
  // Foundry keeps each template's highlighted spaces under its id.
  return { ...rest, ...extent, ...look, _id: foundry.utils.randomID() };
}

/** Adds a shape to this client's canvas alone: a Region on v14, a MeasuredTemplate on v13. It has yet to be drawn. */
export function unsavedShape(shape: MapShape, parent: Scene): ShapeObject {
  type Class<T> = new (...args: object[]) => T;
  const [name, layer, data] = isV14()
    ? (["Region", canvas.regions, regionData(shape)] as const)
    : (["MeasuredTemplate", canvas.templates, templateData(shape, parent)] as const);
  const Document = CONFIG[name].documentClass as unknown as Class<object>;
  const Placeable = foundry.canvas.placeables[name] as unknown as Class<ShapeObject>;
  const object = new Placeable(new Document(data, { parent }));
  // This tells v14 that the scene does not hold the Region.
  if (isV14()) Object.assign(object, { _previewType: "creation" });
  layer?.addChild(object as never);
  return object;
}
