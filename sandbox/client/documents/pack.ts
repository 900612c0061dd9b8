import { type Data, getProperty, setProperty } from "../../common/objects.ts";
import { LEVELS, type ROLES } from "../../common/permissions.ts";
import type { Pack as PackData, PackMetadata, Source } from "../../common/protocol.ts";
import { Collection } from "../data/collection.ts";
import { game } from "../game/state.ts";
import { DocumentCollection } from "./document-collection.ts";
import type { Document } from "./document.ts";
import type { User } from "./user.ts";

/** A compendium. It holds only the documents that have been asked for. */
export class Pack extends DocumentCollection {
  readonly metadata: PackMetadata & Data;
  readonly collection: string;
  readonly index = new Collection<Source>();
  readonly folders: Collection<Source>;
  readonly locked = true;
  readonly apps = [];

  constructor({ metadata, documents, folders }: PackData) {
    super(metadata.type);
    this.collection = `${game.system.id}.${metadata.name}`;
    this.metadata = { ...metadata, id: this.collection, packageType: "system", packageName: game.system.id };
    this.folders = new Collection(folders.map((folder) => [folder._id, { ...folder, id: folder._id }]));
    for (const entry of documents) this.index.set(entry._id, { ...entry, uuid: this.getUuid(entry._id) });
  }

  get title(): string {
    return game.release.generation >= 14 ? game.i18n.localize(this.metadata.label) : this.metadata.label;
  }

  get visible(): boolean {
    return this.getUserLevel() >= LEVELS.OBSERVER;
  }

  getUserLevel(user: User = game.user): number {
    const grants = Object.entries(this.metadata.ownership ?? { PLAYER: "OBSERVER", ASSISTANT: "OWNER" });
    const held = grants.filter(([role]) => user.hasRole(role as keyof typeof ROLES));
    return Math.max(
      user.isGM ? LEVELS.OWNER : LEVELS.NONE,
      ...held.map(([, level]) => LEVELS[level as keyof typeof LEVELS]),
    );
  }

  getUuid(id: string): string {
    return `Compendium.${this.collection}.${this.documentName}.${id}`;
  }

  #fetch(ids?: string[]): Promise<Source[]> {
    return game.socket.request({ type: "pack", name: this.metadata.name, ids });
  }

  /** Fields come from the stored data: no default is filled in and nothing is migrated. */
  async getIndex({ fields = [] }: { fields?: string[] } = {}): Promise<Collection<Source>> {
    for (const source of fields.length ? await this.#fetch() : []) {
      const present = fields.filter((field) => getProperty(source, field) !== undefined);
      for (const field of present) setProperty(this.index.get(source._id) as Source, field, getProperty(source, field));
    }
    return this.index;
  }

  async getDocument(id: string): Promise<Document | undefined> {
    return this.get(id) ?? (await this.getDocuments({ _id: id }))[0];
  }

  /** A query compares stored fields for equality, or for membership with the suffix `__in`. */
  async getDocuments(query: Data = {}): Promise<Document[]> {
    const matches = (source: Source): boolean =>
      Object.entries(query).every(([key, wanted]) =>
        (key.endsWith("__in") ? (wanted as unknown[]) : [wanted]).includes(
          getProperty(source, key.replace(/__in$/, "")),
        ),
      );
    const sources = await this.#fetch(query._id ? [query._id as string] : (query._id__in as string[] | undefined));
    const load = (source: Source): Document | undefined =>
      this.get(source._id) ?? this._load(source, { pack: this.collection });
    return sources.filter(matches).flatMap((source) => load(source) ?? []);
  }
}
