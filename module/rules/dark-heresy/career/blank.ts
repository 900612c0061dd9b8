import { refuse } from "../../core/refusal.ts";
import { same } from "../../core/same.ts";
import { character } from "../shapes.ts";
import type { Acolyte } from "./log.ts";

/** Notes, and experience awarded to the whole party, do not make a character any less blank. */
const TELLING = [
  "kind",
  "characteristics",
  "advances",
  "wounds",
  "armour",
  "fate",
  "psyRating",
  "fearRating",
  "corruption",
  "insanity",
  "thrones",
] as const;

export const isBlank = ({ system, items }: Acolyte): boolean =>
  !items.length && TELLING.every((name) => same(system[name], character[name].initial));

export function checkBlank(actor: Acolyte): void {
  if (!isBlank(actor)) refuse("dh.career.refusal.notBlank", { name: actor.name });
}
