export { Hooks } from "./game/hooks.ts";

/** Members that promises, serialisers and test tools look for on any object. */
const PROBES = new Set(["then", "toJSON", "nodeType", "$$typeof", "asymmetricMatch"]);

/** Makes reading an unknown member throw, so that nothing relies on an API the sandbox has not modelled. */
export function strict<T extends object>(name: string, object: T): T {
  return new Proxy(object, {
    get(target, key, receiver): unknown {
      if (typeof key === "symbol" || key in target || PROBES.has(key)) return Reflect.get(target, key, receiver);
      throw new Error(`The sandbox does not implement ${name}.${key}`);
    },
  });
}

type Members = Record<string, unknown>;

// These are the page's globals themselves. They start empty and are filled, with Object.assign, during boot.
export const foundry = strict<Members>("foundry", {});
export const CONFIG = strict<Members>("CONFIG", {});
export const game = strict<Members>("game", {});
export const ui = strict<Members>("ui", {});
export const canvas = strict<Members>("canvas", {});
