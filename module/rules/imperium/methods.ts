import type { ActorData } from "../core/actor.ts";
import { reasonAgainst, refuse } from "../core/refusal.ts";
import { field } from "../core/shape.ts";
import { label } from "../core/text.ts";
import { abilitiesOf, disciplineOf, has, type Power } from "./character.ts";
import type { Result } from "./d100.ts";

/** How one way of casting differs from the others. */
interface MethodRules {
  difficulty(own: number): number;
  /** Seconds of ritual that earn one bonus. */
  span: number;
  overloads: boolean;
  /** Whether a Psychic test draws the warp's notice. */
  noticed: (result: Result) => boolean;
  /** A patron keeps entities away, and takes its own price instead. */
  patron: boolean;
}

const psyker: MethodRules = {
  difficulty: (own) => own,
  span: 3600,
  overloads: true,
  noticed: ({ matched }) => matched,
  patron: false,
};

/** Sorcery comes last, so that it is never the default while there is a safer way. */
export const METHODS = {
  psyker,
  shaman: { ...psyker, difficulty: (own) => own * 5 || 15, span: 600 },
  wyrd: { ...psyker, overloads: false, noticed: ({ automatic }) => automatic },
  sorcery: { ...psyker, difficulty: (own) => Math.ceil(own / 2), patron: true },
} satisfies Record<string, MethodRules>;

export type Method = keyof typeof METHODS;

/** Blank takes the first method that is open to the character. */
export const methodOption = field.text();

export function chosenMethod(option: string, open: Method[]): Method {
  if (!option) return open[0] ?? "psyker";
  return Object.hasOwn(METHODS, option) ? (option as Method) : refuse("invalid.choice", { value: option });
}

/** A Wyrd power stays one until it has been learnt in full. */
export const isWyrd = ({ system }: Power): boolean => system.wyrd && system.learning !== "learnt";

export const teaches = (actor: ActorData, power: Power, ...kinds: ("psyker" | "shaman")[]): boolean =>
  abilitiesOf(actor, ...kinds).some((ability) => disciplineOf(ability) === disciplineOf(power));

export function checkMethod(actor: ActorData, power: Power, method: Method): void {
  const { name, system } = power;
  if (isWyrd(power)) {
    if (method !== "wyrd") refuse("imperium.refusal.wyrdOnly", { name });
    if (!has(actor, "wyrd")) refuse("imperium.refusal.noWyrd");
  } else if (method === "wyrd") {
    refuse(system.wyrd ? "imperium.refusal.wyrdReplaced" : "imperium.refusal.notWyrd", { name });
  } else if (system.learning === "unlearnt") {
    refuse("imperium.refusal.unlearnt", { name });
  } else if (method === "sorcery") {
    if (!has(actor, "sorcerer")) refuse("imperium.refusal.notSorcerer");
  } else if (!teaches(actor, power, method)) {
    refuse("imperium.refusal.lacksAbility", { name, ability: label(method), discipline: label(system.discipline) });
  }
}

export const methodsFor = (actor: ActorData, power: Power): Method[] =>
  (Object.keys(METHODS) as Method[]).filter((method) => !reasonAgainst(() => checkMethod(actor, power, method)));
