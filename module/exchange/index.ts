import type { Finding, Imported, ImportOptions, ImportPreview, ImportRequest } from "../../types/psykana.d.ts";
import { localize } from "../localize.ts";
import { commit } from "./commit.ts";
import type { Remark } from "./formats/reading.ts";
import { mapped } from "./formats/job.ts";
import { changesOf, type Named } from "./formats/replacing.ts";
import { paced } from "./pace.ts";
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
  const entries = mapped(drafts, (draft, index) => {
    const { source, row = null, shipped = false } = draft;
    const old = clashes[index];
    const changes = (old ? changesOf(old.toObject() as unknown as Named, draft) : []).map(({ field, from, to }) => ({
      field: localize(field),
      from: localize(from),
      to: localize(to),
    }));
    return { name: source.name, row, clash: old?.uuid ?? null, changes, mechanics: shipped, data: source };
  });
  return {
    entries: await paced(entries),
    problems: await paced(mapped(problems, finding)),
    notes: await paced(mapped(notes, finding)),
    leftOut: await paced(mapped(leftOut, finding)),
    questions: questions.map(({ key, text }) => ({ key, message: localize(text) })),
  };
}

export const importDocuments = async (request: ImportRequest & ImportOptions): Promise<Imported> =>
  commit(await preview(request), request);
