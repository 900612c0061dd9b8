import { once } from "../once.ts";

export type Engine = typeof import("./index.ts");

/** Everything that plays a card. Start-up does not wait for it. */
export const loadEngine = once((): Promise<Engine> => import("./index.ts"));
