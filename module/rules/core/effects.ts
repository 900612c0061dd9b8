import { UNKNOWN_SOURCE, type Audience } from "./audience.ts";
import type { Moment } from "./clock.ts";
import type { Variables } from "./formula.ts";
import { iconPath } from "./ids.ts";
import type { Modifier } from "./modifiers.ts";
import type { Consequence } from "./shape.ts";
import { label, type Text } from "./text.ts";
import type { Place } from "./world.ts";
import type { Point, Spread } from "./zones.ts";

export interface EffectRef {
  actor: string;
  id: string;
}

/** Steps that an effect's holder may run at will. */
export interface Offer {
  name: Text;
  subject: string;
  /** It is aimed at whoever the user has targeted by then. */
  newTargets: boolean;
  consequences: Consequence[];
}

/** Anything that lasts: a condition, a modifier, a sustained power, an area. It is stored on the actor that holds it. */
export interface Effect {
  id: string;
  name: Text;
  img: string;
  caster: string;
  /** The identifier of the power or row that began it. */
  origin: string;
  /** It is inert from the moment that this other effect ends. */
  source: EffectRef | null;
  /** Other effects may name it as their source. */
  root: boolean;
  start: number;
  ends: Moment | null;
  statuses: string[];
  modifiers: Modifier[];
  /** Its modifiers do not stack with other psychic ones. */
  psychic: boolean;
  /** It ends after this many uses; see `useEffects`. */
  uses: number | null;
  /** It ends when its holder gains one of these statuses from anything but itself. */
  brokenBy: string[];
  /** It ends when its holder is farther than this from the caster. */
  tether?: number;
  /** The spot that the tether is measured from, in place of the caster. */
  tetheredAt?: Place;
  /** How far a sustained power reaches; see `reach.ts`. */
  range?: number;
  /** Those who have left that range, and are free of the power for good. */
  released?: string[];
  offer?: Offer;
  /** Other actors that hold an effect with the same id. What ends one ends all. */
  sharedWith: string[];
  /** Its holder's owner may end it; otherwise only a GM may. */
  dismissible: boolean;
  /** Its statuses and modifiers act on everyone in the radius. With no `at`, the area moves with its holder. */
  area: { radius: number; at: Place | null; covers: Company; spread?: Spread } | null;
  /** The radius that its holder's token lights. */
  light?: number;
  /** It is `paused` while its holder is dead, and outside combat once it is past its limit. */
  repeat: { next: Moment; every: number; left: number | null; consequences: Consequence[]; paused?: boolean } | null;
  atEnd: Consequence[];
  /** What its later consequences need of the scope that began it. */
  variables: Variables;
  targets: string[];
  point?: Point;
  /** A token that stays while it lasts. */
  summoned: { actor: string; at: Place } | null;
  /** Who may know of it, and of all that follows from it. The engine sets it; null is everyone. */
  audience: Audience | null;
  /** The ruleset's own facts, such as the threshold of a sustained power. */
  data: Record<string, unknown>;
}

/** Whether it ties its holder to other actors. Only such effects are ever looked for beyond the actor in hand. */
export const reachesOthers = ({ root, source, area, sharedWith, summoned, tether, light }: Effect): boolean =>
  root ||
  source !== null ||
  area !== null ||
  sharedWith.length > 0 ||
  summoned !== null ||
  tether !== undefined ||
  light !== undefined;

/** For an effect that ends when its holder goes farther than this from a spot. With no token, it does not. */
export const tetherTo = (spot: Place | undefined, tether: number): Pick<Effect, "tether" | "tetheredAt"> =>
  spot ? { tether, tetheredAt: spot } : {};

/** A status with nothing behind it and no end. A row may share its identifier, as Daemonhost does, but not its name. */
export const isBareCondition = ({ statuses, origin, name, ends }: Effect): boolean =>
  !ends && statuses.includes(origin) && typeof name !== "string" && name.key === label(origin).key;

/** All that an outsider sees of a secret effect on another's actor: a death, without its cause. */
export const evidentIn = ({ id, statuses, area }: Effect): Effect[] =>
  !area && statuses.includes("dead")
    ? [
        blankEffect({
          id,
          name: label("dead"),
          img: iconPath("death-skull"),
          caster: "",
          origin: "dead",
          statuses: ["dead"],
        }),
      ]
    : [];

export const unnamedEffect = (effect: Effect): Effect => ({
  ...effect,
  name: UNKNOWN_SOURCE,
  img: iconPath("suspicious"),
  ...(effect.offer && { offer: { ...effect.offer, name: UNKNOWN_SOURCE } }),
});

export const isUnnamed = ({ name }: Effect): boolean => name === UNKNOWN_SOURCE;

export const COMPANY = ["everyone", "others", "allies", "enemies"] as const;
export type Company = (typeof COMPANY)[number];

export const blankEffect = (given: Pick<Effect, "id" | "name" | "img" | "caster"> & Partial<Effect>): Effect => ({
  origin: "",
  source: null,
  root: false,
  start: 0,
  ends: null,
  statuses: [],
  modifiers: [],
  psychic: false,
  uses: null,
  brokenBy: [],
  sharedWith: [],
  dismissible: false,
  area: null,
  repeat: null,
  atEnd: [],
  variables: {},
  targets: [],
  summoned: null,
  audience: null,
  data: {},
  ...given,
});
