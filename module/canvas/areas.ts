import { glows } from "../documents/token.ts";
import { holdersOn, onActorChange } from "../engine/actor-index.ts";
import { actorAt, type CardMessage } from "../engine/documents.ts";
import { pixelsPerUnit } from "../engine/measure.ts";
import { openCards } from "../engine/open-cards.ts";
import { perspective, reader, visibleCard, visibleState } from "../engine/readers.ts";
import { tokensOf } from "../engine/tokens.ts";
import { gameFor } from "../engine/world.ts";
import type { Card } from "../rules/core/card/card.ts";
import { ROUND_SECONDS } from "../rules/core/clock.ts";
import type { Effect } from "../rules/core/effects.ts";
import type { Ruleset } from "../rules/core/ruleset.ts";
import { WorldView } from "../rules/core/world-view.ts";
import type { Zone } from "../rules/core/zones.ts";
import { RULESETS } from "../rules/rulesets.ts";
import { visibleTokensOf } from "./highlight.ts";
import { COLOURS, Overlay, shapeOf } from "./overlay.ts";
import type { MapShape } from "./unsaved-shape.ts";

/** Each client draws what its user may know of: the areas of waiting cards and of lasting effects, and their light. */

/** One drawing serves a whole burst of changes. */
const SETTLING_MS = 30;

const overlay = new Overlay();
let zonesRead = new WeakMap<Card, Zone[]>();
let lit = new Map<TokenDocument, number>();
/** An area that follows a token is drawn only while that token is in sight. */
let followsTokens = false;

function zonesOf(message: CardMessage): Zone[] {
  let zones = zonesRead.get(message.card);
  if (!zones) {
    const { zones: found } = visibleCard(message).outcome;
    // A message's author can store anything in it.
    zones = Array.isArray(found) ? (found as (Zone | null)[]).filter((zone): zone is Zone => Boolean(zone?.at)) : [];
    zonesRead.set(message.card, zones);
  }
  return zones;
}

const waitingShapes = (scene: string): MapShape[] =>
  openCards().flatMap((message) => {
    const ruleset = RULESETS.find(({ id }) => id === message.cardData.ruleset);
    const zones = zonesOf(message).filter(({ at }) => at.scene === scene);
    if (!ruleset || !zones.length || visibleState(message) !== "waiting") return [];
    return zones.map((zone) => shapeOf(zone, ruleset, COLOURS.waiting));
  });

const showsOnMap = ({ area, light }: Effect): boolean => area !== null || light !== undefined;

interface Shown {
  ruleset: Ruleset;
  view: WorldView;
  holder: string;
  effect: Effect;
}

async function lastingIn(ruleset: Ruleset | undefined, holders: string[], scene: string): Promise<Shown[]> {
  if (!ruleset) return [];
  const view = new WorldView((await gameFor(ruleset, { scene, token: "" })).world, perspective());
  const { knows } = reader();
  return holders.flatMap((holder) =>
    view
      .held(holder)
      .filter((effect) => showsOnMap(effect) && (!effect.audience || knows(effect.audience)))
      .filter(({ ends }) => !ends || ends.time + ROUND_SECONDS >= view.clock.now)
      .map((effect) => ({ ruleset, view, holder, effect })),
  );
}

function lastingShape({ ruleset, view, holder, effect: { area } }: Shown, scene: string): MapShape[] {
  const at = area?.at ?? (visibleTokensOf(holder).length ? view.world.place(holder) : undefined);
  return area && at?.scene === scene ? [shapeOf({ ...area, at }, ruleset, COLOURS.lasting)] : [];
}

function lightsOf(shown: Shown[], scene: Scene): Map<TokenDocument, number> {
  const lights = new Map<TokenDocument, number>();
  for (const { ruleset, holder, effect } of shown) {
    const actor = actorAt(holder);
    if (!actor || !effect.light) continue;
    const radius = (effect.light * pixelsPerUnit(scene.id ?? "", ruleset.unit) * scene.grid.distance) / scene.grid.size;
    for (const token of tokensOf(actor).filter(({ parent }) => parent === scene)) {
      lights.set(token, Math.max(radius, lights.get(token) ?? 0));
    }
  }
  return lights;
}

function light(lights: Map<TokenDocument, number>): void {
  for (const token of new Set([...lit.keys(), ...lights.keys()])) {
    if (lit.get(token) === lights.get(token)) continue;
    glows.set(token, lights.get(token) ?? 0);
    if (!game.scenes.get(token.parent?.id ?? "")?.tokens.has(token.id ?? "")) continue;
    token.reset();
    if (token.rendered) token.object?.initializeSources();
  }
  lit = lights;
}

async function redraw(): Promise<void> {
  const scene = canvas.ready ? canvas.scene : null;
  if (!scene?.id) return;
  const { id } = scene;
  const holders = holdersOn(scene).filter((uuid) => actorAt(uuid)?.snapshot.system.effects.some(showsOnMap));
  const byRuleset = [...Map.groupBy(holders, (uuid) => actorAt(uuid)?.ruleset)];
  const shown = (await Promise.all(byRuleset.map(([ruleset, own]) => lastingIn(ruleset, own, id)))).flat();
  if (canvas.scene !== scene) return;
  followsTokens = shown.some(({ effect }) => effect.area && !effect.area.at);
  light(lightsOf(shown, scene));
  await overlay.show([...shown.flatMap((each) => lastingShape(each, id)), ...waitingShapes(id)]);
}

export function watchMap(): void {
  const debounced = foundry.utils.debounce(() => void redraw(), SETTLING_MS);
  const soon = (): void => void debounced();
  onActorChange(soon);
  const events = ["canvasReady", "updateScene", "updateWorldTime", "createChatMessage", "deleteChatMessage"] as const;
  for (const event of events) Hooks.on(event, soon);
  Hooks.on("sightRefresh", () => void (followsTokens && soon()));
  Hooks.on("updateChatMessage", (_message, changes) => {
    // Revealing one card reveals its parts of others.
    if ("whisper" in changes) zonesRead = new WeakMap();
    soon();
  });
  soon();
}
