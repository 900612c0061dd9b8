import { type Data, deepClone } from "../../common/objects.ts";
import { DataField } from "../data/data-field.ts";
import { DataModel } from "../data/data-model.ts";
import type { Setting } from "../documents/simple-documents.ts";
import { Hooks } from "../globals.ts";
import { documentClass, game, worldCollection } from "./state.ts";
import { Semaphore } from "./utils.ts";

export interface SettingConfig extends Data {
  scope?: "world" | "client" | "user";
  type?: unknown;
  default?: unknown;
  onChange?: (value: unknown, options: Data, userId?: string) => unknown;
}

function cast(type: unknown, value: unknown): unknown {
  if (type instanceof DataField) return type.initialize(type.clean(value));
  if (value === null || typeof type !== "function") return value;
  if (type.prototype instanceof DataModel) return new (type as typeof DataModel)(value as Data);
  return type === String || type === Number || type === Boolean ? (type as (value: unknown) => unknown)(value) : value;
}

export class Settings {
  readonly settings = new Map<string, SettingConfig>();
  readonly menus = new Map<string, Data>();
  /** Two quick first writes of one setting would otherwise both create it. */
  readonly #writes = new Semaphore();

  register(namespace: string, key: string, config: SettingConfig): void {
    const id = `${namespace}.${key}`;
    const field = config.type instanceof DataField ? config.type : undefined;
    const initial = config.default ?? field?.getInitialValue() ?? null;
    if (field) Object.assign(field, { name: id, initial });
    this.settings.set(id, { ...config, scope: config.scope ?? "client", default: initial, id, namespace, key });
  }

  registerMenu(namespace: string, key: string, config: Data): void {
    if (typeof config.type !== "function") throw new Error("A settings menu needs an application class as its type");
    this.menus.set(`${namespace}.${key}`, { ...config, key: `${namespace}.${key}`, namespace });
  }

  #config(id: string): SettingConfig {
    const config = this.settings.get(id);
    if (!config) throw new Error(`"${id}" is not a registered game setting`);
    return config;
  }

  #stored(id: string): Setting | undefined {
    const owner = this.#config(id).scope === "user" ? game.userId : null;
    return (worldCollection("Setting").contents as Setting[]).find(({ key, user }) => key === id && user === owner);
  }

  get(namespace: string, key: string): unknown {
    const id = `${namespace}.${key}`;
    const { scope, type, default: initial } = this.#config(id);
    // Client settings live in sessionStorage, as each tab stands for a browser of its own.
    const json =
      scope === "client" ? sessionStorage.getItem(id) : (this.#stored(id)?._source.value as string | undefined);
    return cast(type, json ? JSON.parse(json) : deepClone(initial));
  }

  async set(namespace: string, key: string, given: unknown, options: Data = {}): Promise<unknown> {
    const id = `${namespace}.${key}`;
    const { scope, type, onChange, default: initial } = this.#config(id);
    const cleaned = type instanceof DataField ? type.clean(given) : cast(type, given ?? initial);
    const failure = type instanceof DataField && type.validate(cleaned);
    if (failure) throw failure.asError();
    const value = JSON.stringify(cleaned);
    if (scope !== "client") {
      if (!game.ready) throw new Error("You may not set a world or user setting before the game is ready");
      const data = { key: id, value, user: scope === "user" ? game.userId : null };
      await this.#writes.add(
        () => this.#stored(id)?.update({ value }, options) ?? documentClass("Setting").create(data, options),
      );
    } else if (sessionStorage.getItem(id) !== value) {
      sessionStorage.setItem(id, value);
      onChange?.(this.get(namespace, key), options);
      Hooks.callAll("clientSettingChanged", id, this.get(namespace, key), options);
    }
    return this.get(namespace, key);
  }

  _onStored({ key, user }: Setting, options: Data, userId: string): void {
    const config = this.settings.get(key);
    if (!config || (user && user !== game.userId)) return;
    config.onChange?.(this.get(config.namespace as string, config.key as string), options, userId);
  }
}
