import { type Data, isPlain } from "../../common/objects.ts";
import { game } from "../game/state.ts";
import { canvas } from "../globals.ts";
import type { Combat } from "./combat.ts";
import { DocumentCollection } from "./document-collection.ts";
import type { Document } from "./document.ts";
import type { Pack } from "./pack.ts";
import type { Scene } from "./scene.ts";
import type { User } from "./user.ts";

export class WorldCollection<T extends Document = Document> extends DocumentCollection<T> {
  fromCompendium(
    document: Document | Data,
    { keepId = false, clearFolder = false, clearSort = true, clearOwnership = true }: Data = {},
  ): Data {
    const data = isPlain(document) ? structuredClone(document) : document.toObject();
    if (!isPlain(document) && document.pack)
      data._stats = { ...(data._stats as Data), compendiumSource: document.uuid };
    if (!keepId) delete data._id;
    if (clearFolder) delete data.folder;
    if (clearSort) delete data.sort;
    if (clearOwnership && data.ownership) data.ownership = { default: 0, [game.userId]: 3 };
    return data;
  }

  async importFromCompendium(pack: Pack, id: string, changes: Data = {}, options: Data = {}): Promise<unknown> {
    const original = await pack.getDocument(id);
    if (original?.documentName !== this.documentName)
      throw new Error(`${pack.collection} has no ${this.documentName} ${id}`);
    const copy = new this.documentClass(this.fromCompendium(original, { clearFolder: true, ...options }));
    copy.updateSource(changes);
    return this.documentClass.create(copy.toObject(), options);
  }
}

export class Users extends WorldCollection<User> {
  get current(): User | undefined {
    return this.get(game.userId);
  }

  get players(): User[] {
    return this.filter((user) => !user.isGM);
  }

  get activeGM(): User | null {
    return this.getDesignatedUser((user) => user.active && user.isGM);
  }

  getDesignatedUser(condition: (user: User) => boolean): User | null {
    return this.filter(condition).sort((a, b) => b.role - a.role || (a.id < b.id ? -1 : 1))[0] ?? null;
  }
}

export class Scenes extends WorldCollection<Scene> {
  get active(): Scene | undefined {
    return this.find((scene) => scene.active);
  }

  get viewed(): Scene | undefined {
    return (canvas.scene as Scene | null) ?? this.active;
  }

  get current(): Scene | undefined {
    return this.viewed;
  }
}

export class Combats extends WorldCollection<Combat> {
  get combats(): Combat[] {
    return this.filter(({ scene }) => !scene || scene.isView);
  }

  get active(): Combat | undefined {
    return this.combats.find((combat) => combat.active);
  }

  get viewed(): Combat | null {
    return this.active ?? this.combats[0] ?? null;
  }
}
