import { IMPORT_LIMITS } from "./text.ts";

export interface Dialect {
  delimiter: string;
  /** The cells came from the clipboard, where a spreadsheet adds quotation marks only if it must. */
  pasted: boolean;
}

export interface Row {
  cells: string[];
  /** A cell's quotation marks leave it unclear where the cell ends. */
  unclear?: boolean;
  tooWide?: boolean;
}

/** Where the quotation mark is that closes the one at `start`, or -1. A doubled one closes nothing. */
function closing(text: string, start: number): number {
  let at = text.indexOf('"', start + 1);
  while (at >= 0 && text[at + 1] === '"') at = text.indexOf('"', at + 2);
  return at;
}

/** Whether a spreadsheet would have put this in quotation marks to copy it. A cell that spans rows is two strays. */
const needsQuotes = (inner: string): boolean =>
  inner.includes("\t") ? !inner.includes("\n") && inner.includes('""') : inner.includes("\n") || inner.includes('""');

/**
 * Splits text into rows. CSV parsers refuse a cell that merely starts with a quotation mark, or run it into the next
 * row, so this keeps it as it was typed wherever its end is clear.
 */
export function* split(text: string, { delimiter, pasted }: Dialect): Generator<Row> {
  const plain = RegExp(`[^${delimiter}\n]*`, "y");
  const padding = RegExp(`[${delimiter} ]*(?=\n|$)`, "y");
  const [spaces, line] = [/ */y, /[^\n]*/y];
  const past = (pattern: RegExp, start: number): number => {
    pattern.lastIndex = start;
    return pattern.test(text) ? pattern.lastIndex : -1;
  };

  let row: Row = { cells: [] };
  for (let at = 0; at <= text.length; at++) {
    const start = past(spaces, at);
    const close = text[start] === '"' ? closing(text, start) : -1;
    const end = close < 0 ? -1 : past(spaces, close + 1);
    const inner = close < 0 ? "" : text.slice(start + 1, close);
    if (end >= 0 && [delimiter, "\n", undefined].includes(text[end]) && (!pasted || needsQuotes(inner))) {
      row.cells.push(inner.replaceAll('""', '"'));
      at = end;
    } else {
      at = past(plain, start);
      row.cells.push(text.slice(start, at));
      row.unclear ||= text[start] === '"' && delimiter !== "\t" && (close < 0 || close > at);
    }
    if (row.cells.length === IMPORT_LIMITS.columns) {
      // Excel may pad a row with thousands of empty cells.
      const rest = past(padding, at);
      row.tooWide = rest < 0;
      at = row.tooWide ? past(line, at) : rest;
    }
    if (text[at] === delimiter) continue;
    yield row;
    row = { cells: [] };
  }
}
