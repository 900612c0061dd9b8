import { t, type Phrase } from "./text.ts";

/** Something a user asked for cannot be done, for a reason that they can read. Any other error is a bug. */
export class Refusal extends Error {
  readonly text: Phrase;

  constructor(text: Phrase) {
    super(JSON.stringify(text));
    this.text = text;
  }
}

export function refuse(key: string, args?: Phrase["args"]): never {
  throw new Refusal(t(key, args));
}

/** Runs a check and gives the reason it refused, if it did. */
export function reasonAgainst(check: () => unknown): Phrase | undefined {
  try {
    check();
    return undefined;
  } catch (error) {
    if (error instanceof Refusal) return error.text;
    throw error;
  }
}
