import { messageOf } from "../../common/protocol.ts";
import type { ClientMessage, Reply, Request, ServerEvent, ServerMessage, Welcome } from "../../common/protocol.ts";

/** `game.socket`. Messages are handled in the order of their arrival, and never later than a reply behind them. */
export class Connection {
  readonly welcome: Promise<Welcome | null>;
  readonly #socket: WebSocket;
  readonly #handle: (event: ServerEvent) => void;
  readonly #pending = new Map<number, (reply: Reply) => void>();
  #held: ServerEvent[] | null = [];
  #lastId = 0;

  constructor(userId: string, handle: (event: ServerEvent) => void) {
    this.#handle = handle;
    this.#socket = new WebSocket(`ws://${location.host}/socket?user=${encodeURIComponent(userId)}`);
    this.welcome = new Promise((resolve) => {
      this.#socket.addEventListener("message", ({ data }: MessageEvent<string>) => {
        const message = JSON.parse(data) as ServerMessage;
        if (message.type === "welcome") resolve(message.welcome);
        else this.#receive(message);
      });
    });
    this.#socket.addEventListener("close", () => {
      for (const [id, settle] of this.#pending) settle({ type: "reply", id, error: "The connection was lost" });
    });
  }

  get connected(): boolean {
    return this.#socket.readyState === WebSocket.OPEN;
  }

  /** Events wait during boot, until there are documents and an interface to receive them. */
  release(): void {
    const held = this.#held ?? [];
    this.#held = null;
    for (const event of held) this.#receive(event);
  }

  #receive(message: ServerEvent | Reply): void {
    if (message.type === "reply") this.#pending.get(message.id)?.(message);
    else if (this.#held) this.#held.push(message);
    else this.#handle(message);
  }

  /** `accept` runs before any later message is handled, which a `then` could not promise. */
  request<T>(request: Request, accept = (result: unknown): T => result as T): Promise<T> {
    return new Promise((resolve, reject) => {
      if (!this.connected) throw new Error("The connection was lost");
      const id = ++this.#lastId;
      this.#socket.send(JSON.stringify({ ...request, id } satisfies ClientMessage));
      this.#pending.set(id, ({ result, error }) => {
        this.#pending.delete(id);
        try {
          if (request.type === "write") this.release();
          const accepted = error && result === undefined ? undefined : accept(result);
          if (error) throw new Error(error);
          resolve(accepted as T);
        } catch (failure) {
          reject(failure instanceof Error ? failure : new Error(messageOf(failure)));
        }
      });
    });
  }
}
