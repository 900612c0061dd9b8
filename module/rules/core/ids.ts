const ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789";

function hash(text: string, salt: number): number {
  let state = salt;
  for (let index = 0; index < text.length; index++) {
    state = Math.imul(state ^ text.charCodeAt(index), 0x9e3779b1);
    state ^= state >>> 15;
  }
  return Math.imul(state ^ (state >>> 13), 0x85ebca6b) >>> 0;
}

const digit = (bits: number, place: number): number => ALPHABET.charCodeAt(((bits / place) >>> 0) % 62);

/** A valid Foundry id that depends only on its parts. Packs and stored cards hold these, so it must never change. */
export function stableId(...parts: string[]): string {
  const text = parts.join("\n");
  let id = "";
  for (let salt = 1; id.length < 16; salt++) {
    const bits = hash(text, salt * 0x01000193);
    id += String.fromCharCode(digit(bits, 1), digit(bits, 62), digit(bits, 62 ** 2), digit(bits, 62 ** 3));
  }
  return id;
}

/** "Déjà Vu" becomes "deja-vu". */
export const slugify = (name: string): string =>
  name
    .normalize("NFKD")
    .replace(/\p{M}/gu, "")
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .replace(/^-|-$/g, "");

/** The UUID of a shipped document. */
export const packUuid = (pack: string, documentName: string, identifier: string): string =>
  `Compendium.psykana.${pack}.${documentName}.${stableId(pack, identifier)}`;

export const iconPath = (name: string): string => `systems/psykana/icons/${name}.svg`;

/** A number in [0, 1) that depends only on the text. */
export const uniformFrom = (text: string): number => hash(text, 0x811c9dc5) / 2 ** 32;

/** Dice that depend only on a seed and on what they are rolled for. */
export function seededFaces(seed: number, key: string, count: number, sides: number): number[] {
  const [faces, purpose] = [[] as number[], `${key}${seed}`];
  for (let die = 0; die < count; die++) faces.push(1 + Math.floor(uniformFrom(`${die}${purpose}`) * sides));
  return faces;
}
