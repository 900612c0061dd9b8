import type { WebSocket } from "ws";
import { type Data, getProperty, isNewerVersion } from "../common/objects.ts";
import { walk } from "../common/hierarchy.ts";
import { CORE_VERSIONS, messageOf } from "../common/protocol.ts";
import type { Action, ClientMessage, Generation, Manifest, Pack, Reply, Request } from "../common/protocol.ts";
import type { ServerMessage, Source, Welcome, WorldData, Write, Written } from "../common/protocol.ts";
import { World } from "./world.ts";

/** Which writes fail: after `skip` matches, the next `times` (by default, all). With `after`, they land first. */
export interface FailureRule {
  documentName?: string;
  action?: Action;
  skip?: number;
  times?: number;
  after?: boolean;
}

export interface Installation {
  generation: Generation;
  manifest: Manifest;
  packs: Pack[];
}

type Outcome = Pick<Reply, "result" | "error">;

const INJECTED_FAILURE = "The sandbox was told to fail this write";

function send(socket: WebSocket, message: ServerMessage): void {
  socket.send(JSON.stringify(message));
}

function indexEntry({ _id, name, img, type, sort, folder }: Source): Source {
  return { _id, name, img, type, sort, folder };
}

/** Connects the clients to the world and to each other. */
export class Hub {
  world: World;
  orderMattered = false;
  readonly #installation: Installation;
  readonly #onChange: (writes?: Write[]) => void;
  readonly #clients = new Map<WebSocket, string>();
  #failure: FailureRule | null = null;

  constructor(installation: Installation, data: WorldData, onChange: (writes?: Write[]) => void) {
    this.#installation = installation;
    this.#onChange = onChange;
    this.world = this.#open(data);
  }

  #open(data: WorldData): World {
    return new World(data, this.#installation.manifest, CORE_VERSIONS[this.#installation.generation]);
  }

  /** Open tabs hold the old world, so they are cut off until they reload. */
  reset(data: WorldData): void {
    this.world = this.#open(data);
    for (const socket of this.#clients.keys()) socket.close();
    this.#clients.clear();
    this.#failure = null;
    this.#onChange();
  }

  failWrites(rule: FailureRule | null): void {
    this.#failure = rule && { ...rule };
  }

  connect(socket: WebSocket, userId: string): void {
    socket.on("error", () => socket.terminate());
    if (!this.world.collection("User").has(userId)) return send(socket, { type: "welcome", welcome: null });
    if (!this.#socketsOf(userId).length) this.#broadcast({ type: "presence", userId, active: true });
    this.#clients.set(socket, userId);
    send(socket, { type: "welcome", welcome: this.#welcome(userId) });
    socket.on("message", (raw: Buffer) => this.#receive(socket, raw));
    socket.on("close", () => {
      if (!this.#clients.delete(socket) || this.#socketsOf(userId).length) return;
      this.#broadcast({ type: "presence", userId, active: false });
    });
  }

  #welcome(userId: string): Welcome {
    const packs = this.#installation.packs.map((pack) => ({ ...pack, documents: pack.documents.map(indexEntry) }));
    const activeUsers = [...this.#clients.values()];
    return { ...this.#installation, packs, userId, activeUsers, collections: this.world.collections };
  }

  #socketsOf(userId: string): WebSocket[] {
    return [...this.#clients].filter(([, id]) => id === userId).map(([socket]) => socket);
  }

  #broadcast(message: ServerMessage, except?: WebSocket): void {
    const text = JSON.stringify(message);
    for (const socket of this.#clients.keys()) if (socket !== except) socket.send(text);
  }

  #receive(socket: WebSocket, raw: Buffer): void {
    let id = 0;
    const answer = (outcome: Outcome): void => send(socket, { type: "reply", id, ...outcome });
    try {
      const message = JSON.parse(raw.toString()) as ClientMessage;
      id = message.id;
      this.#handle(socket, message, answer);
    } catch (error) {
      answer({ error: messageOf(error) });
    }
  }

  #handle(socket: WebSocket, request: Request, answer: (outcome: Outcome) => void): void {
    const user = this.world.collection("User").get(this.#clients.get(socket) ?? "");
    if (!user) throw new Error("This client is no longer logged in");
    switch (request.type) {
      case "write":
        return this.#write(socket, user, request.writes, answer);
      case "pack":
        return answer({ result: this.#readPack(request.name, request.ids) });
      case "ping":
        return answer({});
    }
  }

  #write(socket: WebSocket, user: Source, writes: Write[], answer: (outcome: Outcome) => void): void {
    const failure = this.#failureFor(writes);
    if (failure) this.orderMattered = true;
    if (failure && !failure.after) throw new Error(INJECTED_FAILURE);
    const result = this.world.write(writes, user).map((write) => ({ ...write, userId: user._id }));
    // A system must cope with a round's time arriving before its turn or after it, so each generation gets one order.
    const timeFirst = this.#installation.generation >= 14;
    if (timeFirst) this.#moveClock(result);
    answer({ result, error: failure ? INJECTED_FAILURE : undefined });
    for (const written of result) this.#broadcast({ type: "written", written }, socket);
    if (!timeFirst) this.#moveClock(result);
    this.#onChange(result);
  }

  #moveClock(writes: Written[]): void {
    for (const { documentName, options, userId } of writes) {
      const seconds = documentName === "Combat" && Number(getProperty(options, "worldTime.delta"));
      if (!seconds) continue;
      this.orderMattered = true;
      this.#broadcast({ type: "written", written: { ...this.world.advanceTime(seconds), userId } });
    }
  }

  #failureFor(writes: Write[]): FailureRule | null {
    const rule = this.#failure;
    const matches = ({ documentName, action }: Write): boolean =>
      (rule?.documentName ?? documentName) === documentName && (rule?.action ?? action) === action;
    if (!rule || !writes.some(matches)) return null;
    if (rule.skip) {
      rule.skip -= 1;
      return null;
    }
    rule.times = (rule.times ?? Infinity) - 1;
    return rule.times >= 0 ? rule : null;
  }

  #readPack(name: string, ids?: string[]): Source[] {
    const { packs, generation } = this.#installation;
    const pack = packs.find(({ metadata }) => metadata.name === name);
    if (!pack) throw new Error(`The pack ${name} does not exist`);
    const documents = pack.documents.filter(({ _id }) => !ids || ids.includes(_id));
    const checkVersion = (documentName: string, source: Data): void => {
      const version = getProperty(source, "_stats.coreVersion") as string | undefined;
      if (!version || !isNewerVersion(version, CORE_VERSIONS[generation])) return;
      throw new Error(`${documentName} ${String(source._id)} in ${name} comes from the newer core ${version}`);
    };
    for (const source of documents) walk(pack.metadata.type, source, checkVersion);
    return documents;
  }
}
