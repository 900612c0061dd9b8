import { t, type Text } from "./text.ts";

/** Who besides the GMs may know of something. Whatever follows from it inherits this. */
export interface Audience {
  /** The card that it began on. Revealing that card makes it public. */
  card: string;
  /** The ids of users, and the UUIDs of actors whose owners are meant. */
  readers: string[];
}

/** A user, as far as secrets go. */
export interface Reader {
  gm: boolean;
  owns: (actor: string) => boolean;
  knows: (audience: Audience) => boolean;
}

export const UNKNOWN_SOURCE = t("card.hiddenInfluence");

/** The arguments in which phrases carry the name of a power, a row or an effect. */
const NAMING = ["name", "names", "what"];

/** A phrase with no source named in it. Conditions and statistics are phrases themselves, so they stay. */
export function unnamed(text: Text): Text {
  if (typeof text === "string" || !text.args) return text;
  const mask = (value: Text): Text => (typeof value === "string" ? UNKNOWN_SOURCE : unnamed(value));
  const args = Object.entries(text.args).map(([name, value]) => {
    if (typeof value === "number") return [name, value];
    const masked = NAMING.includes(name) ? mask : unnamed;
    return [name, Array.isArray(value) ? value.map(masked) : masked(value)];
  });
  return { ...text, args: Object.fromEntries(args) as typeof text.args };
}
