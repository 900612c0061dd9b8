import { describe, expect, test } from "vitest";
import { findClashes, renamer } from "../../module/exchange/formats/clashes.ts";
import { settable } from "../../module/exchange/formats/columns.ts";
import { decode } from "../../module/exchange/formats/text.ts";
import { defaults } from "../../module/rules/core/shape.ts";
import { RULESETS } from "../../module/rules/rulesets.ts";
import { contextOf, done, readPowers, refusalOf, said, sourcesOf, writePowers } from "./support.ts";

const context = await contextOf("dark-heresy");
const read = (text) => readPowers(text, context);

const ROWS = [
  ["Name", "Threshold", "Focus Time", "Sustained", "Range", "Description"],
  ["Déjà Entendu", "8", "Half Action", "No", "30 m", "One hears it, again; and again."],
  ["Cold Lantern", "12", "Full Action", "Yes", "", "Lamps dim."],
];
const csv = (rows, delimiter = ",") =>
  rows.map((row) => row.map((cell) => (cell.includes(delimiter) ? `"${cell}"` : cell)).join(delimiter)).join("\n");
const CLEAN = csv(ROWS);

test("a GM's simple sheet needs no more", () => {
  const reading = read(CLEAN);
  expect([reading.problems, reading.notes, reading.leftOut]).toEqual([[], [], []]);
  expect(sourcesOf(reading)).toMatchObject([
    {
      name: "Déjà Entendu",
      type: "dhPower",
      system: {
        identifier: "deja-entendu",
        threshold: 8,
        focusTime: "halfAction",
        sustainable: false,
        range: "30",
        description: "<p>One hears it, again; and again.</p>",
      },
    },
    { name: "Cold Lantern", system: { threshold: 12, focusTime: "fullAction", sustainable: true, range: "" } },
  ]);
});

test.each(
  Object.entries({
    semicolons: csv(ROWS, ";"),
    tabs: csv(ROWS, "\t"),
    "a byte order mark and CRLF": `\uFEFF${CLEAN.replaceAll("\n", "\r\n")}\r\n`,
    "a title": `House powers, by name;;\n\n${csv(ROWS, ";")}`,
    "empty rows": CLEAN.replaceAll("\n", "\n\n,,,,,\n"),
    "an empty first column": csv(ROWS.map((row) => ["", ...row])),
    "any case": CLEAN.replace("Focus Time", "FOCUS_TIME").replace("Half Action", "half").replace("Yes", "TRUE"),
    "accents in headers": CLEAN.replace("Description", "Déscription"),
    "spreadsheet numbers": csv(ROWS, ";").replace(";8;", "; 8,00 ;"),
    exponents: CLEAN.replace(",12,", ",1.2E+01,"),
    "a sum below": `${CLEAN}\nTotal,20,,,30`,
    "scribbles in a column with no header": csv(ROWS.map((row, index) => [...row, index ? "ask Jo" : ""])),
    "a repeated header": csv([...ROWS, ROWS[0]]),
    "a code fence": `\`\`\`csv\n${CLEAN}\n\`\`\``,
    "a ruled line": csv([ROWS[0], ROWS[0].map(() => "---"), ...ROWS.slice(1)], "|"),
    "a footnote": `${CLEAN}\n\nSource: my notes`,
    "spaces before quotation marks": CLEAN.replace(',"', ', "'),
    "thousands of empty columns": CLEAN.replaceAll("\n", `${",".repeat(16_000)}\n`),
    "a heading between rows": csv([ROWS[0], ROWS[1], ["Biomancy"], ROWS[2]]),
  }),
)("a sheet with %s reads the same", (_name, text) => {
  const reading = read(decode(Buffer.from(text)));
  expect(reading.problems).toEqual([]);
  expect(sourcesOf(reading)).toEqual(sourcesOf(read(CLEAN)));
});

test("problems name the row, the column, the value and the fix", () => {
  const reading = read(
    "Title row\nName,Threshold,Focus,Range\nA,ten,Half,\n\nB,5,Slow,1.000\n,2000,Free,@luck\nC,1,Full,3,stray",
  );
  expect(said(reading.problems).sort((a, b) => a[0] - b[0])).toEqual([
    [3, "Threshold", "“ten” is not a whole number. Write one like 12."],
    [5, "Focus", expect.stringMatching(/^“Slow” is not one of these: Half/)],
    [5, "Range", expect.stringContaining("“1.000” could be thousands or a decimal")],
    [6, "Threshold", "This must be a whole number from -1000 to 1000."],
    [6, "Range", expect.stringContaining("@luck is not a value")],
    [6, "Name", "This cannot be blank."],
    [7, "E", expect.stringContaining("“stray” has no header")],
  ]);
});

test("what is not carried over is listed", () => {
  const reading = read("My powers\nName,Threshold,Page,Focus,Empty\nA,5,p. 12,Half,\nSee the book.");
  expect(said(reading.leftOut)).toEqual([
    [1, undefined, "“My powers” is above the header."],
    [undefined, "Page", expect.stringContaining("matches no field")],
    [4, undefined, expect.stringContaining("“See the book.” is alone")],
  ]);
  expect(reading.drafts).toHaveLength(1);
});

test("words where data belongs stay in the description", () => {
  const reading = read("Name,Range,Consequences,Description,Overbleed\nA,Special,It burns,Hot.,+1 target");
  expect(sourcesOf(reading)[0].system).toMatchObject({
    range: "",
    consequences: [],
    overbleed: { text: "+1 target" },
    description: "<p>Hot.</p><p>Range: Special</p><p>Consequences: It burns</p>",
  });
  expect(reading.notes).toHaveLength(2);
});

test("consequences are checked", () => {
  const withSteps = (json) => read(`Name\tConsequences\nA\t${json}`);
  expect(sourcesOf(withSteps('[{"do":"heal","amount":"1d5"}]'))[0].system.consequences).toMatchObject([
    { do: "heal", amount: "1d5" },
  ]);
  for (const [json, message] of [
    ['[{"do":"heal","amount":"@luck"}]', "@luck is not a value"],
    ['[{"do":"explode"}]', "“explode” is not one of the choices"],
    ['[{"do":{"toString":1}}]', "is not one of the choices"],
    ["[{do:heal}]", "starts like JSON"],
  ]) {
    expect(said(withSteps(json).problems)).toEqual([[2, "Consequences", expect.stringContaining(message)]]);
  }
});

test("two columns with one header are a problem", () => {
  expect(said(read("Name,Threshold,threshold\nA,1,2").problems)).toEqual([[1, "threshold", expect.any(String)]]);
});

describe("a cell that starts with a quotation mark", () => {
  const descriptions = (text, pasted = true) =>
    sourcesOf(readPowers(text, { ...context, pasted })).map(({ system }) => system.description);

  test.each(['"Hush," she says, and they do.', '"Hush', '"Hush."', '"Hush" and "Sleep"'])(
    "%s is pasted as typed",
    (cell) => {
      const text = `Name\tDescription\nA\t${cell}\nB\tIt reaches 12"`;
      expect(descriptions(text)).toEqual([`<p>${cell}</p>`, '<p>It reaches 12"</p>']);
    },
  );

  test("the marks that a spreadsheet adds are still taken off", () => {
    expect(descriptions('Name\tDescription\nA\t"One\nTwo"\nB\t"""Hush"""')).toEqual([
      "<p>One</p><p>Two</p>",
      '<p>"Hush"</p>',
    ]);
    expect(descriptions('Name\tDescription\nA\t"One, two"', false)).toEqual(["<p>One, two</p>"]);
  });

  test("between commas it is kept if its end is clear, and refused if not", () => {
    expect(descriptions('Name,Description\nA,"Hush" is the word')).toEqual(['<p>"Hush" is the word</p>']);
    expect(refusalOf(() => descriptions('Name,Description\nA,"Hush," she says'))).toContain("In row 2");
  });
});

test.each(RULESETS.map(({ id }) => id))("in %s, a row with only a Name has the defaults", async (id) => {
  const its = await contextOf(id);
  const reading = readPowers("Name,Range,House,Description\nBare,,,\nFull,,,Words.", its);
  const { identifier: _identifier, ...initial } = defaults(settable(its.ruleset.items[its.ruleset.power]));
  expect(sourcesOf(reading)).toMatchObject([{ name: "Bare", system: initial }, { name: "Full" }]);
  expect(said(reading.notes)).toEqual([[2, "Name", expect.stringContaining("has only a name")]]);
});

describe("text stays text", () => {
  test("only a column marked as HTML holds any, and that is sanitised", async () => {
    const guarded = await contextOf("dark-heresy", (html) => `clean:${html}`);
    const description = (header) => sourcesOf(readPowers(`Name,${header}\nA,<b>&</b>`, guarded))[0].system.description;
    expect(description("Description")).toBe("<p>&lt;b&gt;&amp;&lt;/b&gt;</p>");
    expect(description("description (HTML)")).toBe("clean:<b>&</b>");
  });

  test.each(["=1+1", "+1", "-1", "@wb", "'=1", "''@x", "＝1"])("%s is exported so that it cannot run", (name) => {
    const [power] = sourcesOf(read("Name\nA"));
    const text = writePowers([{ ...power, name }], context);
    expect(text).toContain(`\r\n"'${name}",`);
    expect(sourcesOf(read(text))[0].name).toBe(name);
  });
});

describe("refusals", () => {
  const rows = (count) => `Name\n${"A\n".repeat(count)}`;

  test("10,000 rows are read, and one more is not", () => {
    expect(read(rows(10_000)).drafts).toHaveLength(10_000);
    expect(refusalOf(() => read(rows(10_001)))).toContain("more than 10000 rows");
  });

  test("a cell of 50,000 characters is read, and a longer one is refused before it is sanitised", async () => {
    const cleaned = [];
    const guarded = await contextOf("dark-heresy", (html) => (cleaned.push(html.length), html));
    const withCell = (length) =>
      readPowers(`Name,Description (HTML)\nA,${"<b>".repeat(length).slice(0, length)}`, guarded);
    expect(withCell(50_000).drafts).toHaveLength(1);
    expect(refusalOf(() => withCell(50_001))).toBe(
      "The cell in row 2, column B has more than 50000 characters. Shorten it.",
    );
    expect(cleaned).toEqual([50_000]);
  });

  test("5 MB are read, and one byte more is not", () => {
    expect(decode(new Uint8Array(5 * 2 ** 20))).toHaveLength(5 * 2 ** 20);
    expect(refusalOf(() => decode(new Uint8Array(5 * 2 ** 20 + 1)))).toContain("larger than 5 MB");
  });

  test.each(["latin1", "utf16le"] as const)("%s is never garbled", (encoding) => {
    for (const text of [CLEAN, "Name\né"]) {
      expect(refusalOf(() => read(decode(Buffer.from(text, encoding))))).toContain("CSV UTF-8");
    }
  });

  test.each([
    ["A,5\nB,6", "a Name column"],
    ["Name,Threshold\n", "no entries"],
    ['Name,Description\nA,fine\nB,"never closed\nC,x', "In row 3"],
    [`Name,Range\n${"a,".repeat(201)}`, "more than 200 columns"],
  ])("bad sheet %#", (text, message) => {
    expect(refusalOf(() => read(text))).toContain(message);
  });
});

test("a name clashes once, whatever its case and accents, and only with its own type", () => {
  const existing = [
    { name: "Déjà Vu", type: "a" },
    { name: "Spasm", type: "b" },
  ];
  const incoming = ["deja vu", "Deja Vu", "Spasm"].map((name) => ({ name, type: "a" }));
  expect(done(findClashes(incoming, existing))).toEqual([existing[0], undefined, undefined]);
  expect(["Spasm", "Spasm"].map(done(renamer([{ name: "Spasm" }, { name: "spasm (2)" }])))).toEqual([
    "Spasm (3)",
    "Spasm (4)",
  ]);
});

test("a power whose steps a macro has spoilt is exported as it is, so that it can be mended", () => {
  const system = { ...defaults(context.ruleset.items.dhPower), consequences: [{ do: "targets", then: "burn" }] };
  expect(writePowers([{ name: "A", type: "dhPower", system }], context)).toContain('""then"":""burn""');
});
