import { byInitiative, childrenOf } from "./hierarchy.ts";
import type { Data } from "./objects.ts";
import type { Action, Source } from "./protocol.ts";

export const ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 } as const;
export const LEVELS = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 } as const;

/** A document as permissions see it, alike on the server and on a client. */
export interface Subject {
  documentName: string;
  source: Source;
  parent?: Subject;
}

export type FindActor = (id: string) => Source | undefined;

export function isGM(user: Source): boolean {
  return Number(user.role) >= ROLES.ASSISTANT;
}

export function userLevel(user: Source, { documentName, source, parent }: Subject, findActor: FindActor): number {
  if (isGM(user) || source.author === user._id) return LEVELS.OWNER;
  if (documentName === "User") return source._id === user._id ? LEVELS.OWNER : LEVELS.NONE;
  if (documentName === "Setting") return source.user === user._id ? LEVELS.OWNER : LEVELS.NONE;
  if (documentName === "Token" || documentName === "Combatant") {
    const actor = findActor(source.actorId as string);
    return actor ? userLevel(user, { documentName: "Actor", source: actor }, findActor) : LEVELS.NONE;
  }
  const ownership = (source.ownership ?? {}) as Record<string, number>;
  const level = ownership[user._id] ?? ownership.default ?? LEVELS.INHERIT;
  const inherits = level === LEVELS.INHERIT || (documentName !== "JournalEntryPage" && documentName !== "Actor");
  return parent && inherits ? userLevel(user, parent, findActor) : Math.max(level, LEVELS.NONE);
}

const PLAYERS_CREATE = ["ChatMessage", "Macro", "Setting", "Combatant"];
const PLAYERS_CREATE_INSIDE = ["Item", "ActiveEffect", "JournalEntryPage", "TableResult"];
const PLAYERS_CHANGE: Record<string, string[]> = {
  Combat: ["round", "turn"],
  Combatant: ["initiative", "defeated", "flags", "system"],
  User: ["hotbar", "flags", "character", "color", "avatar"],
};

export function canModify(
  user: Source,
  action: Action,
  subject: Subject,
  changes: Data,
  findActor: FindActor,
): boolean {
  if (isGM(user)) return true;
  const { documentName, source, parent } = subject;
  const owns = (what: Subject): boolean => userLevel(user, what, findActor) === LEVELS.OWNER;
  if (action !== "update") {
    if (source.author && source.author !== user._id) return false;
    const open = PLAYERS_CREATE.includes(documentName) || (!!parent && PLAYERS_CREATE_INSIDE.includes(documentName));
    return open && owns(subject);
  }
  const keys = Object.keys(changes).map((key) => key.replace(/^[-=]=/, ""));
  const allowed = PLAYERS_CHANGE[documentName];
  if (keys.includes("ownership") || (keys.includes("author") && changes.author !== user._id)) return false;
  if (allowed && !keys.every((key) => key === "_id" || allowed.includes(key))) return false;
  if (documentName !== "Combat") return owns(subject);
  // A server does not know how a system breaks ties (Foundry's issue 12808), so within a tie the client checks.
  const order = childrenOf(source, "Combatant").toSorted(byInitiative);
  const current = order[source.turn as number];
  const tied = order.filter(({ initiative }) => current && initiative === current.initiative);
  return tied.some((combatant) => owns({ documentName: "Combatant", source: combatant }));
}
