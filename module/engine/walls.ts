import type { Place } from "../rules/core/world.ts";
import { placeOf } from "./measure.ts";

/** A token's centre and a spot toward each corner, so that one which is half in view counts as seen. */
const SPOTS = [
  [0, 0],
  [-0.4, -0.4],
  [0.4, -0.4],
  [-0.4, 0.4],
  [0.4, 0.4],
] as const;

type Spot = Pick<Place, "x" | "y" | "elevation">;

/** On the scene that is drawn. */
export const blocksSight = ({ x, y, elevation }: Spot, to: Spot): boolean =>
  CONFIG.Canvas.polygonBackends.sight.testCollision({ x, y, elevation }, to, {
    type: "sight",
    mode: "any",
    useThreshold: true,
  });

/** Foundry knows the walls only of the scene that it has drawn, so for any other this gives undefined. */
export function wallBetween(viewer: TokenDocument, other: TokenDocument): boolean | undefined {
  const scene = viewer.parent;
  if (!scene?.tokenVision || scene !== other.parent) return false;
  if (scene !== game.scenes.viewed || !canvas.ready || !viewer.object || !other.object) return undefined;
  const [from, { x, y, elevation, width, height }] = [placeOf(viewer), placeOf(other)];
  return SPOTS.every(([across, down]) => blocksSight(from, { x: x + across * width, y: y + down * height, elevation }));
}
