import type { MapPoint, PerformOptions } from "../../types/psykana.d.ts";
import type { EngineActor } from "../engine/documents.ts";
import { intentOf } from "../engine/post.ts";
import { gameAround } from "../engine/questions.ts";
import { reader } from "../engine/readers.ts";
import { localize, warn } from "../localize.ts";
import { actionOf, callOf } from "../rules/core/action.ts";
import { tooFar, zoneOf, type Aim } from "../rules/core/aim.ts";
import { Refusal } from "../rules/core/refusal.ts";
import { label, t, type Phrase, type Text } from "../rules/core/text.ts";
import { WorldView } from "../rules/core/world-view.ts";
import type { Place } from "../rules/core/world.ts";
import type { Point } from "../rules/core/zones.ts";
import { Highlight, visibleTokensOf } from "./highlight.ts";
import { COLOURS, Overlay, shapeOf } from "./overlay.ts";
import { pickSpot, type Spot } from "./pointer.ts";

/** The step before the dialog in which a power or a weapon's area is put on the map. It ends in the options that a macro would pass. */

type Placed = Pick<PerformOptions, "point" | "toward">;

/** One of a ruleset's actions, as a sheet's button asks for it. */
interface Use {
  action: string;
  item: string;
  options?: Record<string, unknown> | undefined;
}

interface Placing {
  name: Text;
  aim: Aim;
  caster: string;
  own: Place;
  /** Where the shape is first shown. */
  start: Spot;
  view: WorldView;
  ruleset: NonNullable<EngineActor["ruleset"]>;
}

const overlay = new Overlay();
const caught = new Highlight();
let current: AbortController | undefined;
/** A placement that is given up for another puts the windows back first. */
let previous: Promise<unknown> = Promise.resolve();

Hooks.on("canvasTearDown", () => current?.abort());

/** Undefined when there is nothing to place, or nowhere to place it, and the user's targets serve instead. */
async function placingOf(actor: EngineActor, { action, item, options }: Use): Promise<Placing | undefined> {
  if (!canvas.ready || !actor.ruleset) return undefined;
  const { ruleset, rules, world } = await gameAround(actor);
  const own = world.place(actor.uuid);
  const definition = actionOf(rules, action);
  if (!definition.aim || !own || own.scene !== canvas.scene?.id) return undefined;
  const view = new WorldView(world, { knows: reader().knows });
  try {
    const call = callOf(intentOf(ruleset, actor, action, { ...options, item }), rules, view);
    const aim = definition.aim(call);
    const start = world.place(call.targets[0] ?? "") ?? own;
    const name = definition.title?.(call) ?? (definition.item ? call.item.name : label(action));
    return aim && { name, aim, caster: actor.uuid, own, start, view, ruleset };
  } catch (error) {
    // The action itself will say what is wrong.
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** A spot on a token is at that token's elevation, and any other is level with the caster. */
function placeAt({ x, y }: Spot, { own, view: { world } }: Placing): Place {
  const under = world.present(own.scene).find((uuid) => {
    const place = world.place(uuid);
    const covers = place && Math.abs(place.x - x) < place.width / 2 && Math.abs(place.y - y) < place.height / 2;
    return covers && visibleTokensOf(uuid).length > 0;
  });
  const { elevation } = world.place(under ?? "") ?? own;
  return { ...own, x: Math.round(x), y: Math.round(y), elevation: Math.round(elevation), width: 0, height: 0 };
}

/** Asks for the point or, given that as `from`, for where it runs to. */
async function ask(placing: Placing, hint: Phrase, signal: AbortSignal, from?: Place): Promise<Place | null> {
  const { aim, caster, view, ruleset } = placing;
  const pointOf = (spot: Spot): Point =>
    from ? { at: from, toward: placeAt(spot, placing) } : { at: placeAt(spot, placing), toward: null };
  const objection = (point: Point): Phrase | undefined => tooFar(aim, point, caster, view, ruleset.unit);
  const last = from !== undefined || aim.fromCaster || aim.shape === "circle";
  const options = { format: { text: localize(hint) }, permanent: true, console: false };
  const notice = ui.notifications.info("PSYKANA.notice", options);
  const spot = await pickSpot({
    start: from ?? placing.start,
    signal,
    preview(spot) {
      const point = pointOf(spot);
      const zone = zoneOf(aim, point, caster, view);
      const colour = objection(point) ? COLOURS.outOfRange : COLOURS.placing;
      // Until a line or a cone has a direction, a dot marks where it starts.
      void overlay.show([shapeOf(zone ?? { at: point.at, radius: aim.lineWidth / 2 }, ruleset, colour)]);
      caught.show(zone ? view.caughtIn(zone).filter((uuid) => view.among(aim.who, caster, uuid)) : []);
    },
    accept(spot) {
      const point = pointOf(spot);
      if (last && !zoneOf(aim, point, caster, view)) return false;
      // A GM may go on to override the range in the dialog.
      const reason = game.user.isGM ? undefined : objection(point);
      if (reason) warn(reason);
      return !reason;
    },
  }).finally(() => ui.notifications.remove(notice));
  return spot && placeAt(spot, placing);
}

const asOption = ({ x, y, elevation }: Place): MapPoint => ({ x, y, elevation });

async function askForAll(placing: Placing, signal: AbortSignal): Promise<Placed | null> {
  const { name, aim } = placing;
  const twoEnds = aim.shape !== "circle" && !aim.fromCaster;
  const hint = t(twoEnds ? "ui.map.start" : aim.fromCaster ? "ui.map.direction" : "ui.map.centre", { name });
  const at = await ask(placing, hint, signal);
  if (!at || !twoEnds) return at && { point: asOption(at) };
  const toward = await ask(placing, t(aim.shape === "line" ? "ui.map.end" : "ui.map.direction", { name }), signal, at);
  return toward && { point: asOption(at), toward: asOption(toward) };
}

/** The sheet that was clicked is likely to cover the map. A window that v14 has detached does not. */
const windowsInTheWay = (): foundry.applications.api.ApplicationV2[] =>
  [...foundry.applications.instances.values()].filter(
    (app) => app.rendered && app.hasFrame && !app.minimized && app.element.ownerDocument === document,
  );

async function place(placing: Placing, signal: AbortSignal): Promise<Placed | null> {
  const windows = windowsInTheWay();
  await Promise.allSettled(windows.map((app) => app.minimize()));
  try {
    return await askForAll(placing, signal);
  } finally {
    await Promise.allSettled(windows.filter(({ rendered }) => rendered).map((app) => app.maximize()));
  }
}

const underWay = new Map<string, Promise<unknown>>();

/**
 * Has the user place an action, if it is of that kind, and then does it. The shape stays on the map meanwhile. Asking
 * again for the same action, as a double click does, gives the same result.
 */
export async function castOnMap<T>(
  actor: EngineActor,
  use: Use,
  cast: (placed: Placed) => Promise<T | undefined>,
): Promise<T | undefined> {
  const placing = await placingOf(actor, use);
  if (!placing) return cast({});
  const key = JSON.stringify([actor.uuid, use]);
  const running = underWay.get(key) as Promise<T | undefined> | undefined;
  if (running) return running;

  current?.abort();
  const own = (current = new AbortController());
  const placed = previous.then(() => place(placing, own.signal));
  previous = placed.catch(() => null);
  const result = placed
    .then((options) => (options ? cast(options) : undefined))
    .finally(() => {
      underWay.delete(key);
      if (current !== own) return;
      void overlay.show([]);
      caught.show([]);
    });
  underWay.set(key, result);
  return result;
}
