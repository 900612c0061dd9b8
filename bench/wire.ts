import type { Page } from "playwright-core";

export interface Wire {
  /** Milliseconds each way. */
  latency: number;
  /** While these are lists, every message's text is added to them. */
  sent?: string[];
  received?: string[];
}

export const LATENCY_MS = 150;

/** Runs before a page does, and gives it `wire`: its connection to the server, to be slowed or listened to. */
export function installWire(): void {
  const wire: Wire = { latency: 0 };
  Object.assign(globalThis, { wire });
  const later = (deliver: () => unknown): unknown => (wire.latency ? setTimeout(deliver, wire.latency) : deliver());
  globalThis.WebSocket = class extends WebSocket {
    constructor(...args: ConstructorParameters<typeof WebSocket>) {
      super(...args);
      this.addEventListener("message", (event) => {
        if (!event.isTrusted) return;
        wire.received?.push(event.data);
        if (!wire.latency) return;
        event.stopImmediatePropagation();
        later(() => this.dispatchEvent(new MessageEvent("message", { data: event.data })));
      });
    }

    override send(text: string): void {
      wire.sent?.push(text);
      later(() => super.send(text));
    }
  };
}

export async function addLatency(pages: Page[]): Promise<void> {
  for (const page of pages) await page.evaluate((latency) => (wire.latency = latency), LATENCY_MS);
}

/** The most bytes that any of these clients receives during a job, and of all that it sets off. */
export async function bytesToEach(pages: Page[], job: () => Promise<unknown>): Promise<number> {
  const inEach = <T>(script: () => T): Promise<T[]> => Promise.all(pages.map((page) => page.evaluate(script)));
  // The server's answer to a request comes after all that it had sent before.
  const drain = async (): Promise<void> => {
    await inEach(() => game.system.api.catchUp());
    await inEach(() => game.socket.request({ type: "ping" }));
  };
  await drain();
  await inEach(() => void (wire.received = []));
  await job();
  await drain();
  return Math.max(
    ...(await inEach(() => new Blob(wire.received?.filter((text) => !/^{"type":"reply","id":\d+}$/.test(text))).size)),
  );
}
