import { strict } from "../globals.ts";
import { board } from "./board.ts";

type Point = Partial<Record<"x" | "y", number>>;

/** No scene has a wall here. Foundry finds walls on the canvas, so it is asked only while a scene is drawn. */
function testCollision(origin: Point, destination: Point, { type, mode }: { type?: string; mode?: string }): boolean {
  if (!board.ready) throw new Error("Collisions cannot be tested while no scene is drawn");
  if (type !== "sight" || mode !== "any") throw new Error("The sandbox tests only whether anything blocks sight");
  if (![origin, destination].every(({ x, y }) => Number.isFinite(x) && Number.isFinite(y)))
    throw new Error("A collision is tested between two points");
  return false;
}

export const polygonBackends = strict("CONFIG.Canvas.polygonBackends", { sight: { testCollision } });
