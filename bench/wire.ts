/** Runs before a page does, and gives it `wire`: its connection to the server, to be slowed or listened to. */
export function installWire(): void {
  const wire = (globalThis.wire = {
    /** Milliseconds each way. */
    latency: 0,
    /** While these are lists, every message's text is added to them. */
    sent: undefined,
    received: undefined,
  });
  const later = (deliver) => (wire.latency ? setTimeout(deliver, wire.latency) : deliver());
  globalThis.WebSocket = class extends WebSocket {
    constructor(...args) {
      super(...args);
      this.addEventListener("message", (event) => {
        if (!event.isTrusted) return;
        wire.received?.push(event.data);
        if (!wire.latency) return;
        event.stopImmediatePropagation();
        later(() => this.dispatchEvent(new MessageEvent("message", { data: event.data })));
      });
    }

    send(text) {
      wire.sent?.push(text);
      later(() => super.send(text));
    }
  };
}

/** The most bytes that any of these clients receives during a job, and of all that it sets off. */
export async function bytesToEach(pages, job: () => Promise<unknown>): Promise<number> {
  const inEach = (script) => Promise.all(pages.map((page) => page.evaluate(script)));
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
    ...(await inEach(() => new Blob(wire.received.filter((text) => !/^{"type":"reply","id":\d+}$/.test(text))).size)),
  );
}
