import { expect, test } from "vitest";
import { GUIDE_UUID, guidePageId } from "../../module/integrations/guide.ts";
import { loadGuide } from "../../scripts/packs/journal.ts";
import { scratchFolder } from "../support/scratch.ts";

const build = (files) => {
  const { pack, images } = loadGuide(scratchFolder(files));
  return { pages: pack.documents[0].pages, images };
};

test("pages come in reading order, and a developer's page is left out", () => {
  const { pages } = build({ "gm.md": "# For GMs\n", "players.md": "# For players\n", "testing.md": "# Tests\n" });
  expect(pages.map(({ name }) => name)).toEqual(["For players", "For GMs"]);
});

test("a link leads to its page, stays as it is for a website, and is plain text otherwise", () => {
  const text = "[The `GM`](gm.md#undo), [tests](testing.md) and [a site](https://example.com).";
  const { pages } = build({ "players.md": `# P\n${text}`, "gm.md": "# G\n", "testing.md": "# T\n" });
  const gm = `${GUIDE_UUID}.JournalEntryPage.${guidePageId("gm")}`;
  expect(pages[0].text.content).toContain(`@UUID[${gm}#undo]{The GM}, tests and <a href="https://example.com">`);
});

test("pictures are shipped, and a missing one fails the build", () => {
  const page = { "players.md": "# P\n![A sheet](images/sheet.png)" };
  const { pages, images } = build({ ...page, "images/sheet.png": "" });
  expect(images).toEqual(["images/sheet.png"]);
  expect(pages[0].text.content).toContain('<img src="systems/psykana/docs/images/sheet.png" alt="A sheet">');
  expect(() => build(page)).toThrow("players.md: the picture images/sheet.png is not under docs/");
});
