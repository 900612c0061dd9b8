import DOMPurify from "dompurify";
import * as objects from "../../common/objects.ts";
import { type Data, deepClone, deepEqual, expandObject, isEmpty, isPlain } from "../../common/objects.ts";
import { Collection } from "../data/collection.ts";
import { parseUuid } from "../documents/uuid.ts";

export class Semaphore {
  readonly max: number;
  active = 0;
  readonly #waiting: (() => void)[] = [];

  constructor(max = 1) {
    this.max = max;
  }

  get remaining(): number {
    return this.#waiting.length;
  }

  async add<A extends unknown[], T>(task: (...args: A) => T | Promise<T>, ...args: A): Promise<T> {
    if (this.active < this.max) this.active += 1;
    else await new Promise<void>((resolve) => this.#waiting.push(resolve));
    try {
      return await task(...args);
    } finally {
      const next = this.#waiting.shift();
      if (next) next();
      else this.active -= 1;
    }
  }
}

function mergeObject(original: Data, other: Data = {}, options: Record<string, boolean> = {}): Data {
  const { insertKeys = true, insertValues = true, overwrite = true, recursive = true, inplace = true } = options;
  const merge = (target: Data, changes: Data, insert: boolean): Data => {
    for (const [key, value] of Object.entries(changes)) {
      const old = target[key];
      if (options.performDeletions && key.startsWith("-=")) Reflect.deleteProperty(target, key.slice(2));
      else if (recursive && isPlain(old) && isPlain(value)) merge(old, value, insertValues);
      else if (key in target ? overwrite : insert) target[key] = value;
    }
    return target;
  };
  if (Object.keys(original).some((key) => key.includes("."))) {
    const expanded = expandObject(original);
    if (inplace) for (const key of Object.keys(original)) Reflect.deleteProperty(original, key);
    original = inplace ? Object.assign(original, expanded) : expanded;
  }
  return merge(inplace ? original : deepClone(original), expandObject(other), insertKeys);
}

/** What `other` adds or changes. Keys that it lacks are not reported. */
function diffObject(original: Data, other: Data, { inner = false } = {}): Data {
  const diff: Data = {};
  for (const [key, value] of Object.entries(other)) {
    const old = original[key];
    if ((inner && !(key in original)) || deepEqual(old, value)) continue;
    const nested = isPlain(old) && isPlain(value) ? diffObject(old, value, { inner }) : undefined;
    if (!nested || !isEmpty(nested)) diff[key] = nested ?? value;
  }
  return diff;
}

function debounce<A extends unknown[]>(callback: (...args: A) => unknown, delay: number): (...args: A) => void {
  let timer: ReturnType<typeof setTimeout>;
  return function (this: unknown, ...args) {
    clearTimeout(timer);
    timer = setTimeout(() => callback.apply(this, args), delay);
  };
}

function saveDataToFile(data: string, type: string, filename: string): void {
  const href = URL.createObjectURL(new Blob([data], { type }));
  Object.assign(document.createElement("a"), { href, download: filename }).click();
  setTimeout(() => URL.revokeObjectURL(href), 1000);
}

const { escapeHTML, flattenObject, getProperty, hasProperty, isNewerVersion, randomID, setProperty } = objects;

export const utils = {
  Collection,
  Semaphore,
  cleanHTML: (html: string): string => DOMPurify.sanitize(html),
  debounce,
  deepClone,
  diffObject,
  duplicate: (value: unknown): unknown => JSON.parse(JSON.stringify(value)),
  escapeHTML,
  expandObject,
  flattenObject,
  getProperty,
  hasProperty,
  isEmpty,
  isNewerVersion,
  /** The sandbox treats every deprecation as a failure. */
  logCompatibilityWarning(message: string): never {
    throw new Error(message);
  },
  mergeObject,
  parseUuid,
  randomID,
  readTextFromFile: (file: File): Promise<string> => file.text(),
  saveDataToFile,
  setProperty,
};

/** Foundry adds these to the language's own objects. */
export function extendPrimitives(): void {
  const define = (target: object, name: string, value: unknown): void => {
    Object.defineProperty(target, name, { value, configurable: true, writable: true });
  };
  define(Math, "clamp", (value: number, min: number, max: number) => Math.min(Math.max(value, min), max));
  define(Set.prototype, "first", function (this: Set<unknown>) {
    return this.values().next().value;
  });
  for (const name of ["some", "every", "find", "map", "filter"] as const) {
    define(Set.prototype, name, function (this: Set<unknown>, visit: (value: unknown) => boolean) {
      const result: unknown = ([...this][name] as (visit: unknown) => unknown)(visit);
      return name === "map" || name === "filter" ? new Set(result as unknown[]) : result;
    });
  }
}
