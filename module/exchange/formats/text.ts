import { refuse } from "../../rules/core/refusal.ts";

export const IMPORT_LIMITS = {
  megabytes: 5,
  rows: 10_000,
  columns: 200,
  /** In one cell. No common spreadsheet allows more. */
  characters: 50_000,
  /** Items for one actor. */
  carried: 500,
} as const;

export function checkSize(bytes: number): void {
  const { megabytes } = IMPORT_LIMITS;
  if (bytes > megabytes * 2 ** 20) refuse("exchange.refusal.tooLarge", { limit: megabytes });
}

export function decode(bytes: Uint8Array): string {
  checkSize(bytes.length);
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return refuse("exchange.refusal.encoding");
  }
}

/** HTML that shows the text exactly as it was typed. */
export function paragraphs(text: string): string {
  const lines = text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll(">", "&gt;").split("\n");
  return lines.map((line) => (line.trim() ? `<p>${line.trim()}</p>` : "")).join("");
}

export const isImage = (path: string): boolean =>
  /^data:image\/|\.(apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp)$/i.test(path.split("?", 1)[0] ?? "");
