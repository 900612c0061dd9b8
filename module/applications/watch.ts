const DOCUMENTS = ["Actor", "ActiveEffect", "Item", "Token", "Combat", "RollTable", "TableResult", "Setting"];
const HOOKS = ["updateWorldTime", ...DOCUMENTS.flatMap((name) => [`create${name}`, `update${name}`, `delete${name}`])];
const DELAY = 60;

/** Until a window closes, calls back once for each burst of changes that could alter odds, effects or time left. */
export function watchWhileOpen(application: EventTarget, callback: () => unknown, also: string[] = []): void {
  let timer: number | undefined;
  const listener = (): void => {
    timer ??= window.setTimeout(() => {
      timer = undefined;
      callback();
    }, DELAY);
  };
  const hooks = Hooks as unknown as Record<"on" | "off", (hook: string, listener: () => void) => void>;
  for (const hook of [...HOOKS, ...also]) hooks.on(hook, listener);
  const stop = (): void => {
    clearTimeout(timer);
    for (const hook of [...HOOKS, ...also]) hooks.off(hook, listener);
  };
  application.addEventListener("close", stop, { once: true });
}
