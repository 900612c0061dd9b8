import { DialogV2 } from "../applications/api/dialog.ts";
import { h } from "../applications/dom.ts";
import { formGroup, optionElements } from "../applications/handlebars/inputs.ts";
import { type Data, type Doc, type DocClass, documentConfig, game, localize, typeLabel } from "../applications/host.ts";

/** Asks for a name and a subtype, then creates the document and opens its sheet. */
export async function createDocumentDialog(
  cls: Pick<DocClass, "documentName" | "create">,
  data: { name?: string; type?: string } = {},
  createOptions: Data = {},
  { types, ...dialogOptions }: { types?: string[] } = {},
): Promise<Doc | null> {
  const { documentName } = cls;
  const declared = documentName in game.documentTypes ? (game.documentTypes[documentName] ?? []) : [];
  const offered = declared.filter((type) => type !== "base" && (types?.includes(type) ?? true));
  if (types && !offered.length) throw new Error(`None of the given types is a ${documentName} subtype`);
  const label = (type: string): string =>
    localize(documentConfig(documentName).typeLabels?.[type] ?? typeLabel(documentName, type));
  const choices = Object.fromEntries(offered.map((type) => [type, label(type)]));
  const title = `Create ${typeLabel(documentName)}`;
  const rootId = "document-create";
  const name = h("input", { type: "text", name: "name", value: data.name, autofocus: true });
  const type = h("select", { name: "type" }, ...optionElements(choices, { selected: data.type, sort: true }));
  const content = h(
    "div",
    {},
    formGroup(name, { label: "Name", rootId }),
    offered.length > 0 && formGroup(type, { label: "Type", rootId }),
  );
  const config = { window: { title }, content, ok: { label: title }, ...dialogOptions };
  const answer = (await DialogV2.input(config)) as { name: string; type?: string } | null;
  if (!answer) return null;
  answer.name = answer.name.trim() || (answer.type ? label(answer.type) : typeLabel(documentName));
  return (await cls.create({ ...data, ...answer }, { renderSheet: true, ...createOptions })) ?? null;
}
