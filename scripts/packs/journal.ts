import { existsSync } from "node:fs";
import path from "node:path";
import { Marked, type Token, type Tokens } from "marked";
import { GUIDE, GUIDE_UUID, guidePageId } from "../../module/integrations/guide.ts";
import { t } from "../../module/rules/core/text.ts";
import { RULESETS } from "../../module/rules/rulesets.ts";
import { filesUnder, inRoot, readText } from "../files.ts";
import { inEnglish } from "../lang.ts";
import type { Data } from "../objects.ts";
import { reject } from "../problems.ts";
import { SORT_STEP, STATS, topLevel } from "./documents.ts";
import type { Pack, PackDocument } from "./format.ts";

/** The pages that are for players and GMs, in reading order. A name that ends in a hyphen is a prefix. */
const PAGES = [
  ...["players", "gm", "map", "wargames"],
  ...RULESETS.flatMap(({ id }) => [id, `${id}-`]),
  ...["homebrew", "import", "macros"],
];
const EXTERNAL = /^[a-z]+:/i;

export interface Guide {
  pack: Pack;
  /** The pictures that its pages show, by their path under `docs/`. */
  images: string[];
}

const nameOf = (file: string): string => path.basename(file, ".md");

/** Foundry enriches even code, so an example of a link is split where the link would begin. */
const inert = (html: string): string =>
  html.replace(/<code[^]*?<\/code>/g, (code) => code.replace(/\[(?=\[)|@(?=\w+\[)/g, "<span>$&</span>"));

function convert(file: string, root: string, files: string[], images: Set<string>): { name: string; content: string } {
  const target = (href: string): string => path.resolve(path.dirname(file), decodeURI(href));
  const marked = new Marked({
    walkTokens(token: Token): void {
      const image = token as Tokens.Image;
      if (token.type !== "image" || EXTERNAL.test(image.href)) return;
      const source = path.relative(root, target(image.href)).replaceAll(path.sep, "/");
      if (source.startsWith("..") || !existsSync(target(image.href))) {
        reject(`${nameOf(file)}.md: the picture ${image.href} is not under docs/`);
      }
      images.add(source);
      image.href = `systems/psykana/docs/${source}`;
    },
    renderer: {
      link({ href, tokens }): string | false {
        if (EXTERNAL.test(href)) return false;
        const [place, anchor] = href.split("#");
        const linked = place ? target(place) : file;
        if (!files.includes(linked)) return this.parser.parseInline(tokens);
        const uuid = `${GUIDE_UUID}.JournalEntryPage.${guidePageId(nameOf(linked))}`;
        // Markup in the caption would split the link's text node.
        const caption = this.parser.parseInline(tokens).replace(/<[^>]*>/g, "");
        return `@UUID[${uuid}${anchor ? `#${anchor}` : ""}]{${caption}}`;
      },
    },
  });
  const [, name, body = ""] = /^# (.+)\r?\n([^]*)/.exec(readText(file)) ?? [];
  if (!name) reject(`${nameOf(file)}.md: it does not begin with a title`);
  return { name, content: `<div class="psykana-guide">${inert(marked.parse(body, { async: false }))}</div>` };
}

/** One journal, with a page for each of `PAGES` that is under the folder. */
export function loadGuide(root = inRoot("docs")): Guide {
  const written = filesUnder(root, ".md");
  const files = PAGES.flatMap((page) =>
    written.filter((file) => (page.endsWith("-") ? nameOf(file).startsWith(page) : nameOf(file) === page)),
  );
  const images = new Set<string>();
  const entry = topLevel("journal", GUIDE, GUIDE);
  const pages = files.map((file, index): Data => {
    const { name, content } = convert(file, root, files, images);
    const _id = guidePageId(nameOf(file));
    return {
      ...{ _id, _key: `!journal.pages!${entry._id}.${_id}`, name, type: "text", sort: (index + 1) * SORT_STEP },
      ...{ title: { show: true, level: 1 }, text: { format: 1, content }, ownership: { default: -1 } },
      ...{ flags: {}, _stats: STATS },
    };
  });
  const label = inEnglish(t("guide.title"));
  const documents = [{ ...entry, name: label, pages, categories: [] } as unknown as PackDocument];
  return { pack: { name: GUIDE, label, type: "JournalEntry", ruleset: "", documents, demo: {} }, images: [...images] };
}
