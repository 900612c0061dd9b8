import type { Data } from "./objects.ts";

export type Generation = 13 | 14;
export type Action = "create" | "update" | "delete";

export const CORE_VERSIONS = { 13: "13.351", 14: "14.369" } as const;
export const TIME_SETTING = "core.time";
/** The sessionStorage key that makes each tab a client of its own. */
export const USER_KEY = "sandbox.user";

/** A stored document. */
export interface Source extends Data {
  _id: string;
}

export interface WorldData {
  /** Documents by document name, such as `Actor`. Missing ids and defaults are filled in. */
  collections?: Record<string, Data[]>;
  /** World settings by `namespace.key`. */
  settings?: Data;
  worldTime?: number;
}

export interface PackMetadata {
  name: string;
  label: string;
  type: string;
  path?: string;
  ownership?: Record<string, string>;
}

export interface Manifest {
  id: string;
  title: string;
  version: string;
  esmodules?: string[];
  styles?: (string | { src: string; layer?: string })[];
  languages?: { lang: string; path: string }[];
  documentTypes?: Record<string, Record<string, Data>>;
  packs?: PackMetadata[];
  grid?: Data;
  initiative?: string;
  primaryTokenAttribute?: string;
}

export interface Pack {
  metadata: PackMetadata;
  documents: Source[];
  folders: Source[];
}

/** A batch of one action on one collection. Updates spell deletion `-=key` and replacement `==key`. */
export interface Write {
  action: Action;
  documentName: string;
  parentUuid: string | null;
  data: Source[];
  options: Data;
}

export interface Written extends Write {
  userId: string;
}

export interface Welcome {
  generation: Generation;
  manifest: Manifest;
  userId: string;
  activeUsers: string[];
  collections: Record<string, Source[]>;
  /** `documents` holds index entries only. */
  packs: Pack[];
}

export type Request =
  { type: "write"; writes: Write[] } | { type: "pack"; name: string; ids?: string[] } | { type: "ping" };

/** With both a result and an error, the write has landed although its requester is told otherwise. */
export interface Reply {
  type: "reply";
  id: number;
  result?: unknown;
  error?: string;
}

export type ServerEvent = { type: "written"; written: Written } | { type: "presence"; userId: string; active: boolean };

export type ClientMessage = Request & { id: number };
export type ServerMessage = ServerEvent | Reply | { type: "welcome"; welcome: Welcome | null };

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
