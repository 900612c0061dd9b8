import { sha256 } from "@noble/hashes/sha2.js";
import { bytesToHex, randomBytes, utf8ToBytes } from "@noble/hashes/utils.js";
import { walk, type Answer, type Line, type Question } from "./lines.ts";

/** What the answering client keeps to itself until everyone has committed. */
export interface Secret {
  amounts: Answer["amounts"];
  salt: string;
}

export const newSecret = (amounts: Answer["amounts"]): Secret => ({ amounts, salt: bytesToHex(randomBytes(16)) });

/** The actor is part of the hash, so that nobody can match an opponent by copying the seal and then the secret. */
export function sealOf({ actor }: Question, { amounts, salt }: Secret): string {
  const sorted = Object.entries(amounts).sort(([first], [second]) => (first < second ? -1 : 1));
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify([actor, salt, sorted]))));
}

export const isSeal = (value: unknown): boolean => typeof value === "string" && /^[0-9a-f]{64}$/.test(value);

/** The answer that opens a seal. */
export const revealing = (secret: Secret): Answer => ({ choice: "", faces: [], ...secret });

/** The seals that a card is waiting to have opened. */
export function awaitedSeals(lines: readonly Line[]): { key: string; seal: string; actor: string | null }[] {
  return [...walk(lines)].flatMap((line) => {
    if (line.kind !== "question" || !line.question.reveals) return [];
    return [{ key: line.key, seal: line.question.reveals, actor: line.question.actor }];
  });
}
