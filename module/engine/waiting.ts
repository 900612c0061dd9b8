const EVENTS = ["updateChatMessage", "deleteChatMessage", "userConnected"] as const;

export const delay = (milliseconds: number): Promise<void> =>
  new Promise((resolve) => setTimeout(resolve, milliseconds));

/** Waits for something that another client does to a message. Says whether it happened in time. */
export function until(happened: () => boolean, milliseconds: number): Promise<boolean> {
  if (happened()) return Promise.resolve(true);
  return new Promise((resolve) => {
    const check = (): void => void (happened() && stop());
    const timer = setTimeout(stop, milliseconds);
    for (const event of EVENTS) Hooks.on(event, check);
    function stop(): void {
      for (const event of EVENTS) Hooks.off(event, check);
      clearTimeout(timer);
      resolve(happened());
    }
  });
}
