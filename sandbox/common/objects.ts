export type Data = Record<string, unknown>;

export function isPlain(value: unknown): value is Data {
  if (typeof value !== "object" || value === null) return false;
  const prototype: unknown = Object.getPrototypeOf(value);
  return prototype === Object.prototype || prototype === null;
}

/** Copies arrays and plain objects. As in Foundry, class instances (a Set too) are shared, not copied. */
export function deepClone<T>(value: T): T {
  if (Array.isArray(value)) return value.map(deepClone) as T;
  return isPlain(value) ? (mapValues(value, deepClone) as T) : value;
}

export function mapValues<T>(object: Record<string, T>, convert: (value: T, key: string) => unknown): Data {
  const result: Data = {};
  for (const key of Object.keys(object)) if (key !== "__proto__") result[key] = convert(object[key] as T, key);
  return result;
}

export function deepEqual(a: unknown, b: unknown): boolean {
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((x, i) => deepEqual(x, b[i]));
  if (!isPlain(a) || !isPlain(b)) return a === b;
  return Object.keys({ ...a, ...b }).every((key) => deepEqual(a[key], b[key]));
}

export function getProperty(object: unknown, path: string): unknown {
  if (typeof object === "object" && object && path in object) return (object as Data)[path];
  return path.split(".").reduce((at, key) => (typeof at === "object" && at ? (at as Data)[key] : undefined), object);
}

export function hasProperty(object: unknown, path: string): boolean {
  return getProperty(object, path) !== undefined;
}

export function setProperty(object: Data, path: string, value: unknown): boolean {
  const keys = path.split(".");
  if (keys.some((key) => key === "__proto__" || key === "constructor")) return false;
  const last = keys.pop() as string;
  const target = keys.reduce((at, key) => (at[key] ??= {}) as Data, object);
  const changed = target[last] !== value;
  target[last] = value;
  return changed;
}

const MAX_EXPANSION_DEPTH = 32;

function expand(value: unknown, depth: number): unknown {
  if (depth > MAX_EXPANSION_DEPTH) throw new Error("Maximum object expansion depth exceeded");
  if (Array.isArray(value)) return value.map((entry) => expand(entry, depth + 1));
  if (!isPlain(value)) return value;
  const result: Data = {};
  for (const [path, inner] of Object.entries(value)) setProperty(result, path, expand(inner, depth + 1));
  return result;
}

/** Splits dotted keys at every depth, which is why a UUID cannot serve as a key. */
export function expandObject<T>(value: T): T {
  return expand(value, 0) as T;
}

export function flattenObject(object: Data): Data {
  return Object.fromEntries(
    Object.entries(object).flatMap(([key, value]): [string, unknown][] =>
      isPlain(value) && !isEmpty(value)
        ? Object.entries(flattenObject(value)).map(([path, leaf]) => [`${key}.${path}`, leaf])
        : [[key, value]],
    ),
  );
}

export function isEmpty(value: unknown): boolean {
  if (value instanceof Set || value instanceof Map) return value.size === 0;
  if (Array.isArray(value) || isPlain(value)) return Object.keys(value).length === 0;
  return value === undefined || value === null;
}

const ID_CHARACTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

export function randomID(length = 16): string {
  const bytes = crypto.getRandomValues(new Uint8Array(length));
  return Array.from(bytes, (byte) => ID_CHARACTERS[byte % ID_CHARACTERS.length]).join("");
}

export function isValidId(id: unknown): id is string {
  return typeof id === "string" && /^[A-Za-z0-9]{16}$/.test(id);
}

export function isNewerVersion(version: string | number, than: string | number): boolean {
  return String(version).localeCompare(String(than), "en", { numeric: true }) > 0;
}

const ENTITIES: Record<string, string> = { "&": "&amp;", "<": "&lt;", ">": "&gt;", '"': "&quot;", "'": "&#x27;" };

export function escapeHTML(text: unknown): string {
  return String(text).replace(/[&<>"']/g, (character) => ENTITIES[character] as string);
}
