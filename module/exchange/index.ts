import type { Finding, Imported, ImportOptions, ImportPreview, ImportRequest } from "../../types/psykana.d.ts";
import { localize } from "../localize.ts";
import { commit } from "./commit.ts";
import type { Remark } from "./formats/reading.ts";
import { preview } from "./preview.ts";

export { exportCsv } from "./export.ts";
export { ExchangeWindow } from "./window.ts";

const finding = ({ row, column, text }: Remark): Finding => ({
  row: row ?? null,
  column: column ?? null,
  message: localize(text),
});

export async function previewImport(request: ImportRequest): Promise<ImportPreview> {
  const { drafts, clashes, problems, notes, leftOut, questions } = await preview(request);
  return {
    entries: drafts.map(({ source, row = null }, index) => ({
      name: source.name,
      row,
      clash: clashes[index]?.uuid ?? null,
      data: source,
    })),
    problems: problems.map(finding),
    notes: notes.map(finding),
    leftOut: leftOut.map(finding),
    questions: questions.map(({ key, text }) => ({ key, message: localize(text) })),
  };
}

export const importDocuments = async (request: ImportRequest & ImportOptions): Promise<Imported> =>
  commit(await preview(request), request);
