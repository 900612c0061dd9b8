import { applyChanges, applyToChildren } from "../common/changes.ts";
import { applyToDelta, syntheticSource } from "../common/delta.ts";
import { byId, childrenOf, kindOf, subtypesOf, walk, WORLD_DOCUMENTS } from "../common/hierarchy.ts";
import { type Data, isValidId, randomID } from "../common/objects.ts";
import { canModify, LEVELS, ROLES, type Subject } from "../common/permissions.ts";
import { type Manifest, type Source, TIME_SETTING, type WorldData, type Write } from "../common/protocol.ts";

export const DEFAULT_USERS = [
  { _id: "Gamemaster000000", name: "Gamemaster", role: ROLES.GAMEMASTER, color: "#c9593f" },
  { _id: "Player0000000001", name: "Player", role: ROLES.PLAYER, color: "#3f7fc9" },
  { _id: "Player0000000002", name: "Player 2", role: ROLES.PLAYER, color: "#4fa35c" },
];

function giveIds(documentName: string, source: Data): Source {
  walk(documentName, source, (_name, each) => (each._id ??= randomID()));
  return source as Source;
}

/** The database. Like Foundry's server, it runs none of the system's code and so knows no data model. */
export class World {
  readonly #collections = new Map<string, Map<string, Source>>();
  readonly #manifest: Manifest;
  readonly #coreVersion: string;

  constructor(data: WorldData, manifest: Manifest, coreVersion: string) {
    this.#manifest = manifest;
    this.#coreVersion = coreVersion;
    const { collections = {}, settings = {}, worldTime = 0 } = JSON.parse(JSON.stringify(data)) as WorldData;
    const unknown = Object.keys(collections).find((name) => !WORLD_DOCUMENTS.includes(name));
    if (unknown) throw new Error(`A world has no ${unknown} collection`);
    if (!collections.User?.length) collections.User = structuredClone(DEFAULT_USERS);
    for (const [key, value] of Object.entries({ ...settings, [TIME_SETTING]: worldTime })) {
      collections.Setting = [...(collections.Setting ?? []), { key, value: JSON.stringify(value), user: null }];
    }
    for (const name of WORLD_DOCUMENTS) {
      this.#collections.set(name, byId((collections[name] ?? []).map((source) => giveIds(name, source))));
    }
  }

  collection(documentName: string): Map<string, Source> {
    const collection = this.#collections.get(documentName);
    if (!collection) throw new Error(`A world has no ${documentName} collection`);
    return collection;
  }

  get collections(): Record<string, Source[]> {
    return Object.fromEntries([...this.#collections].map(([name, sources]) => [name, [...sources.values()]]));
  }

  dump(): Required<WorldData> {
    const { Setting = [], ...collections } = structuredClone(this.collections);
    const shared = Setting.filter(({ user }) => !user).map(({ key, value }) => [
      key,
      JSON.parse(value as string) as unknown,
    ]);
    const { [TIME_SETTING]: worldTime, ...settings } = Object.fromEntries(shared) as Data;
    collections.Setting = Setting.filter(({ user }) => user);
    return { collections, settings, worldTime: worldTime as number };
  }

  /** Checks every write before storing any. Returns them with ids and stamps. */
  write(writes: Write[], user: Source): Write[] {
    const checked = writes.map((write) => {
      const parent = this.#resolve(write.parentUuid);
      const siblings = this.#siblings(write.documentName, parent);
      if (write.action === "create") this.#identify(write, siblings);
      for (const entry of write.data) this.#check(write, entry, siblings.get(entry._id), parent, user);
      return { write, parent, siblings };
    });
    for (const { write, parent, siblings } of checked) {
      for (const entry of write.data) this.#stamp(write, entry, user);
      this.#store(write, parent, siblings);
    }
    return writes;
  }

  /** Combat moves the clock on the server's own authority, since a player who ends a turn may not. */
  advanceTime(seconds: number): Write {
    const settings = this.collection("Setting");
    const time = [...settings.values()].find(({ key }) => key === TIME_SETTING) as Source;
    time.value = JSON.stringify(Number(time.value) + seconds);
    const data = [{ _id: time._id, value: time.value }];
    return { action: "update", documentName: "Setting", parentUuid: null, data, options: {} };
  }

  readonly #findActor = (id: string): Source | undefined => this.collection("Actor").get(id);

  #siblings(documentName: string, parent?: Subject): Map<string, Source> {
    if (!parent) return this.collection(documentName);
    if (parent.documentName === "Token" && documentName === "Actor") {
      const base = parent.source.actorLink ? undefined : this.#findActor(parent.source.actorId as string);
      return byId(base ? [syntheticSource(base, parent.source)] : []);
    }
    if (kindOf(parent.documentName).embedded?.includes(documentName)) {
      return byId(childrenOf(parent.source, documentName));
    }
    throw new Error(`${documentName} cannot be embedded in ${parent.documentName}`);
  }

  #resolve(uuid: string | null): Subject | undefined {
    let subject: Subject | undefined;
    for (const [, documentName = "", id = ""] of uuid?.matchAll(/(\w+)\.(\w+)/g) ?? []) {
      const source = this.#siblings(documentName, subject).get(id);
      if (!source) throw new Error(`The parent ${uuid} does not exist`);
      subject = { documentName, source, parent: subject };
    }
    return subject;
  }

  #identify({ documentName, data, options }: Write, siblings: Map<string, Source>): void {
    const seen = new Set<string>();
    for (const entry of data) {
      if (!options.keepId) entry._id = randomID();
      const { _id } = giveIds(documentName, entry);
      if (siblings.has(_id) || seen.has(_id)) throw new Error(`The _id [${_id}] already exists as a ${documentName}`);
      seen.add(_id);
    }
  }

  #check(write: Write, entry: Source, stored: Source | undefined, parent: Subject | undefined, user: Source): void {
    const { action, documentName } = write;
    const source = action === "create" ? entry : stored;
    if (!source) throw new Error(`${documentName} "${entry._id}" does not exist`);
    if (!canModify(user, action, { documentName, source, parent }, entry, this.#findActor)) {
      throw new Error(`User ${String(user.name)} lacks permission to ${action} ${documentName} [${entry._id}]`);
    }
    walk(documentName, entry, (name, { _id, type }) => {
      if (!isValidId(_id)) throw new Error(`"${String(_id)}" is not a valid ${name} id`);
      if (type !== undefined && subtypesOf(name, this.#manifest)?.includes(type as string) === false) {
        throw new Error(`${JSON.stringify(type)} is not a valid type for the ${name} document class`);
      }
    });
  }

  #stamp({ action, documentName, parentUuid }: Write, entry: Source, user: Source): void {
    if (action === "delete") return;
    const { id: systemId, version: systemVersion } = this.#manifest;
    const now = Date.now();
    const stats = { coreVersion: this.#coreVersion, systemId, systemVersion, lastModifiedBy: user._id };
    const created = action === "create" ? { createdTime: now } : {};
    walk(documentName, entry, (name, source) => {
      if (name !== "Token") applyChanges(source, { _stats: { ...stats, ...created, modifiedTime: now } });
    });
    if (action === "create" && !parentUuid && entry.ownership) (entry.ownership as Data)[user._id] ??= LEVELS.OWNER;
  }

  #store(write: Write, parent: Subject | undefined, siblings: Map<string, Source>): void {
    let token = parent;
    while (token && token.documentName !== "Token") token = token.parent;
    if (token) return applyToDelta(this.#findActor(token.source.actorId as string) as Source, token.source, write);
    if (parent) return applyToChildren(parent.source, write);
    for (const entry of write.data) {
      if (write.action === "delete") siblings.delete(entry._id);
      else if (write.action === "create") siblings.set(entry._id, structuredClone(entry));
      else applyChanges(siblings.get(entry._id) as Source, entry, write.documentName);
    }
  }
}
