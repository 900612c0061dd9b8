/** The globals of a page. They are loose, because the benchmark reaches past Foundry's API into the sandbox. */

// eslint-disable-next-line @typescript-eslint/no-explicit-any -- this is the one place that names it
type Loose = any;

/** A live document. Only actors have `items`, and only scenes have `tokens`. */
interface Live extends Record<string, Loose> {
  items: LiveCollection;
  tokens: LiveCollection;
}

/** The benchmark builds its own worlds, so it finds whatever it looks for. */
interface LiveCollection extends Pick<Live[], "filter" | "map">, Iterable<Live> {
  size: number;
  contents: Live[];
  active: Live;
  keys(): Iterable<string>;
  get(id: string): Live;
  getName(name: string): Live;
  find(test: (document: Live) => unknown): Live;
}

declare const game: Record<"actors" | "messages" | "scenes" | "users", LiveCollection> & Record<string, Loose>;
declare const canvas: { tokens: { placeables: Live[] } };
declare const foundry: Loose, Roll: Loose, Combat: Loose, ChatMessage: Loose, Hooks: Loose, fromUuidSync: Loose;

declare const bench: Awaited<ReturnType<typeof import("./tools.ts").installTools>>;
declare const wire: import("./wire.ts").Wire;
