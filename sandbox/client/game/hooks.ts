type Handler = (...args: never[]) => unknown;

interface Entry {
  hook: string;
  id: number;
  fn: Handler;
  once: boolean;
}

const events: Record<string, Entry[]> = {};
let lastId = 0;

function on(hook: string, fn: Handler, { once = false } = {}): number {
  (events[hook] ??= []).push({ hook, id: ++lastId, fn, once });
  return lastId;
}

function off(hook: string, handler: Handler | number): void {
  events[hook] = (events[hook] ?? []).filter(({ id, fn }) => id !== handler && fn !== handler);
}

function onError(location: string, error: unknown): void {
  console.error(`Error in ${location}:`, error);
  for (const { fn } of events.error ?? []) fn(...([location, error, {}] as never[]));
}

function run({ hook, id, fn, once }: Entry, args: unknown[]): unknown {
  if (once) off(hook, id);
  try {
    return fn(...(args as never[]));
  } catch (error) {
    onError(`a handler of the hook "${hook}"`, error);
    return undefined;
  }
}

/** Handlers are never awaited, and one that throws does not stop the rest. */
export const Hooks = {
  events,
  on,
  off,
  once: (hook: string, fn: Handler): number => on(hook, fn, { once: true }),
  call: (hook: string, ...args: unknown[]): boolean =>
    [...(events[hook] ?? [])].every((entry) => run(entry, args) !== false),
  callAll(hook: string, ...args: unknown[]): boolean {
    for (const entry of [...(events[hook] ?? [])]) run(entry, args);
    return true;
  },
  onError,
};
