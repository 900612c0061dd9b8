import { existsSync } from "node:fs";
import path from "node:path";
import { parse, YAMLParseError } from "yaml";
import { bounds } from "../../module/rules/core/formula.ts";
import { packUuid } from "../../module/rules/core/ids.ts";
import { Refusal } from "../../module/rules/core/refusal.ts";
import type { Rules, Ruleset } from "../../module/rules/core/ruleset.ts";
import { tableSource } from "../../module/rules/core/stored-table.ts";
import { resolveTable, type TableSource } from "../../module/rules/core/tables.ts";
import { RULESETS } from "../../module/rules/rulesets.ts";
import { filesUnder, inRoot, readText, ROOT } from "../files.ts";
import { inEnglish } from "../lang.ts";
import { isData } from "../objects.ts";
import { Problems, reject } from "../problems.ts";
import { buildDocument } from "./documents.ts";
import type { ActorEntry, Entry, Pack, PackHeader, PackType, TableDocument } from "./format.ts";
import { readYaml } from "./yaml.ts";

interface Located {
  file: string;
  pack: Pack;
  entry: Entry;
}

const HEADER = "_pack.yml";
/** Every pack's name has a hyphen, which tells a reference from a formula such as `@wounds/2`. */
const REFERENCE = /^@([a-z]+(?:-[a-z]+)+\/[\w-]+)$/;

class Loader {
  readonly problems: string[] = [];
  readonly packs: Pack[] = [];
  readonly #entries = new Map<string, Located>();
  readonly #tables = new Map<string, { located: Located; source: TableSource; rules: Rules }>();
  readonly #rulesets: readonly Ruleset[];

  constructor(rulesets: readonly Ruleset[]) {
    this.#rulesets = rulesets;
  }

  async load(root: string): Promise<void> {
    for (const folder of new Set(filesUnder(root, ".yml").map((file) => path.dirname(file)))) await this.#read(folder);
    for (const located of this.#entries.values()) await this.#at(located, () => this.#build(located));
    // A table that failed above would be reported again by each one that links to it.
    if (this.problems.length) return;
    for (const { located, source, rules } of this.#tables.values()) {
      await this.#at(located, () => this.#checkTable(source, rules));
    }
  }

  async #at({ file, entry }: { file: string; entry?: Entry }, work: () => unknown): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (!(error instanceof Problems || error instanceof Refusal || error instanceof YAMLParseError)) throw error;
      const message = error instanceof Refusal ? inEnglish(error.text) : error.message;
      this.problems.push([path.relative(ROOT, file), ...(entry ? [entry.id] : []), message].join(": "));
    }
  }

  #rulesetOf({ ruleset }: PackHeader): Ruleset {
    return this.#rulesets.find(({ id }) => id === ruleset) ?? reject(`there is no ruleset "${ruleset}"`);
  }

  #read(folder: string): Promise<void> {
    const header = path.join(folder, HEADER);
    return this.#at({ file: header }, async () => {
      if (!existsSync(header)) reject("the file is missing");
      const pack: Pack = { ...(parse(readText(header)) as Pack), name: path.basename(folder), documents: [], demo: {} };
      if (!pack.label) reject("it has no label");
      if (!["Item", "Actor", "RollTable"].includes(pack.type)) reject(`"${pack.type}" is not a type of pack`);
      if (!pack.name.startsWith(`${this.#rulesetOf(pack).id}-`)) reject("a pack's name starts with its ruleset");
      this.packs.push(pack);
      for (const file of filesUnder(folder, ".yml").filter((other) => other !== header)) {
        await this.#at({ file }, () => this.#index(file, pack));
      }
    });
  }

  #index(file: string, pack: Pack): void {
    const entries: unknown = readYaml(file);
    if (!Array.isArray(entries) || !entries.every(isData)) reject("it is not a list of documents");
    for (const entry of entries as unknown as Entry[]) {
      const reference = `${pack.name}/${entry.id}`;
      if (this.#entries.has(reference)) reject(`${entry.id}: duplicate id`);
      this.#entries.set(reference, { file, pack, entry });
    }
  }

  #locate(reference: string): Located {
    return this.#entries.get(reference) ?? reject(`broken link to ${reference}`);
  }

  #withUuids(entry: Entry): Entry {
    return JSON.parse(JSON.stringify(entry), (_key, value: unknown) => {
      const reference = typeof value === "string" ? REFERENCE.exec(value)?.[1] : undefined;
      if (!reference) return value;
      const { pack, entry: target } = this.#locate(reference);
      return packUuid(pack.name, pack.type, target.id);
    }) as Entry;
  }

  readonly #find = (reference: string, type?: PackType): { pack: string; type: PackType; entry: Entry } => {
    const { pack, entry } = this.#locate(reference);
    if (type && pack.type !== type) reject(`broken link to ${reference}, which is not a ${type}`);
    return { pack: pack.name, type: pack.type, entry: this.#withUuids(entry) };
  };

  async #build(located: Located): Promise<void> {
    const { pack, entry } = located;
    const ruleset = this.#rulesetOf(pack);
    const rules = await ruleset.load();
    const context = { pack: pack.name, ruleset, rules, find: this.#find };
    const document = buildDocument(pack.type, this.#withUuids(entry), context);
    pack.documents.push(document);
    const { demo } = entry as ActorEntry;
    if (demo) pack.demo[document._id] = demo;
    if (pack.type !== "RollTable") return;
    const uuid = packUuid(pack.name, pack.type, entry.id);
    this.#tables.set(uuid, { located, rules, source: tableSource(uuid, document as TableDocument) });
  }

  async #checkTable(source: TableSource, rules: Rules): Promise<void> {
    const { rows } = await resolveTable(source, (uuid) => Promise.resolve(this.#tables.get(uuid)?.source), rules);
    const [lowest, highest] = bounds(source.formula);
    const ends = rows.flatMap(({ range }) => range);
    const [from, to] = [Math.min(...ends), Math.max(...ends)];
    if (from > lowest || to < highest) {
      reject(`its rows cover ${from} to ${to}, but ${source.formula} rolls ${lowest} to ${highest}`);
    }
  }
}

/** Reads the YAML under a folder as whole Foundry documents, or throws with every fault that it finds. */
export async function loadPacks(root = inRoot("packs"), rulesets = RULESETS): Promise<Pack[]> {
  const loader = new Loader(rulesets);
  await loader.load(root);
  if (loader.problems.length) throw new Problems(loader.problems);
  return loader.packs;
}
