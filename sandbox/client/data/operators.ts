import { type Data, isPlain } from "../../common/objects.ts";
import { game } from "../game/state.ts";

export class ForcedDeletion {
  readonly operator = "delete";
}

export class ForcedReplacement {
  readonly value: unknown;

  constructor(value: unknown) {
    this.value = value;
  }

  static readonly create = (value: unknown): ForcedReplacement => new ForcedReplacement(value);
}

/** Turns a caller's changes into the stored spelling, which is that of v13. */
export function toKeyOperators(changes: Data): Data {
  const entries = Object.entries(changes).map(([key, value]): [string, unknown] => {
    if (/^[-=]=/.test(key) && game.release.generation >= 14) {
      throw new Error(`The key "${key}" is deprecated in v14: use _del or _replace`);
    }
    if (key.startsWith("-=") && value !== null) throw new Error(`The value of the key "${key}" must be null`);
    if (value instanceof ForcedDeletion) return [`-=${key}`, null];
    if (value instanceof ForcedReplacement) return [`==${key}`, value.value];
    return [key, isPlain(value) ? toKeyOperators(value) : value];
  });
  return Object.fromEntries(entries);
}

/** Spells stored changes as the running generation shows them to hooks. */
export function fromKeyOperators(changes: Data): Data {
  if (game.release.generation < 14) return changes;
  const entries = Object.entries(changes).map(([key, value]): [string, unknown] => {
    if (key.startsWith("-=")) return [key.slice(2), new ForcedDeletion()];
    if (key.startsWith("==")) return [key.slice(2), new ForcedReplacement(value)];
    return [key, isPlain(value) ? fromKeyOperators(value) : value];
  });
  return Object.fromEntries(entries);
}
