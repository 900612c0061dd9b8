/** The types of what the benchmark borrows from the tests and the system. */
import type { Browser, Page } from "playwright-core";
import type { Generation, Sandbox } from "../sandbox/server/index.ts";

/** A document as a world or a pack stores it. Only actors have `items`, and only scenes have `tokens`. */
export interface Stored extends Record<string, Loose> {
  _id: string;
  items: Stored[];
  tokens: Stored[];
}

export interface StoredWorld {
  collections: Record<"Actor" | "Scene" | "User", Stored[]> & Record<string, Record<string, unknown>[]>;
  worldTime?: number;
}

export function listChanges(system: object, lists: Record<string, { id: string }[]>, uuid: string): object;
export function statusEffectId(status: string): string;
export function build(): void;
export function loadDice(faces: Record<string, number[]>): void;
export function demoWorld(): StoredWorld;
export function launchChromium(): Promise<Browser>;
export function ready(page: Page): Promise<Page>;
export function serveBuild(generation: Generation, world: StoredWorld): Promise<Sandbox>;

export class Session {
  constructor(browser: Browser, url: string, options: { timed: boolean; initScript: () => void; server: Sandbox });
  join(user: string): Promise<Page>;
  /** Gives the errors that the pages met. */
  close(): Promise<string[]>;
}
