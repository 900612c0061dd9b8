import { type Data, escapeHTML } from "../../common/objects.ts";
import { ArrayField, type Schema } from "../data/container-fields.ts";
import { DocumentUUIDField, HTMLField, NumberField, StringField } from "../data/scalar-fields.ts";
import { Roll } from "../dice/roll.ts";
import { documentClass, game, notify } from "../game/state.ts";
import type { ChatMessage } from "./chat-message.ts";
import { ClientDocument } from "./client-document.ts";
import type { DocumentCollection } from "./document-collection.ts";
import { common, flag, image, listed, number, text } from "./schema.ts";
import { fromUuid } from "./uuid.ts";

interface Draw {
  roll: Roll;
  results: TableResult[];
}

interface DrawOptions extends Partial<Draw> {
  recursive?: boolean;
  displayChat?: boolean;
  rollMode?: string;
  messageMode?: string;
}

const MAX_DEPTH = 5;
const MAX_REROLLS = 10_000;

export class TableResult extends ClientDocument {
  static override documentName = "TableResult";
  declare img: string | null;
  declare description: string;
  declare documentUuid: string | null;
  declare range: [number, number];
  declare weight: number;
  declare drawn: boolean;

  static override defineSchema(): Schema {
    return {
      ...common("TableResult"),
      type: new StringField({ required: true, initial: "text", choices: ["text", "document"] }),
      name: text(),
      img: image(null),
      description: new HTMLField(),
      documentUuid: new DocumentUUIDField(),
      weight: number(1, { integer: true, positive: true }),
      range: new ArrayField(new NumberField({ integer: true }), {
        validate: (range: number[]) => range.length === 2 && Number(range[0]) <= Number(range[1]),
        validationError: "must be two ascending integers",
      }),
      drawn: flag(),
    };
  }

  get icon(): string {
    return this.img ?? "icons/svg/d20-black.svg";
  }

  getHTML(): Promise<string> {
    const name = this.documentUuid ? `@UUID[${this.documentUuid}]{${escapeHTML(this.name)}}` : escapeHTML(this.name);
    return Promise.resolve(`<strong class="name">${name}</strong><div class="description">${this.description}</div>`);
  }
}

/** Where Foundry's behaviour is unconfirmed, this takes the reading that is harder on a system. */
export class RollTable extends ClientDocument {
  static override documentName = "RollTable";
  declare results: DocumentCollection<TableResult>;
  declare formula: string;
  declare replacement: boolean;
  declare displayRoll: boolean;

  static override defineSchema(): Schema {
    return {
      ...listed("RollTable"),
      img: image("d20-grey"),
      description: new HTMLField(),
      formula: text(),
      replacement: flag(true),
      displayRoll: flag(true),
    };
  }

  getResultsForRoll(total: number): TableResult[] {
    return this.results.filter(({ drawn, range }) => !drawn && range[0] <= total && total <= range[1]);
  }

  /** A supplied roll is rolled again, and so is a total that matches no row. */
  async roll({
    roll,
    recursive = true,
    _depth = 0,
  }: { roll?: Roll; recursive?: boolean; _depth?: number } = {}): Promise<Draw> {
    if (_depth > MAX_DEPTH) throw new Error(`Maximum recursion depth exceeded when drawing from ${this.name}`);
    if (!this.formula) await this.normalize();
    roll = roll instanceof Roll ? roll : Roll.create(this.formula);
    const [lowest, highest] = await Promise.all([roll.reroll({ minimize: true }), roll.reroll({ maximize: true })]);
    const reachable = this.results.some(
      ({ drawn, range }) => !drawn && range[0] <= Number(highest.total) && range[1] >= Number(lowest.total),
    );
    let results: TableResult[] = [];
    for (let tries = 0; reachable && !results.length && tries < MAX_REROLLS; tries++) {
      roll = await roll.reroll();
      results = this.getResultsForRoll(Number(roll.total));
    }
    if (!results.length) notify("warn", `No result can be drawn from ${this.name}.`);
    if (!recursive) return { roll, results };
    const followed: TableResult[] = [];
    for (const result of results) {
      const linked = result.type === "document" ? await fromUuid(result.documentUuid) : null;
      followed.push(...(linked instanceof RollTable ? (await linked.roll({ _depth: _depth + 1 })).results : [result]));
    }
    return { roll, results: followed };
  }

  async draw({
    roll,
    results = [],
    recursive = true,
    displayChat = true,
    ...messageOptions
  }: DrawOptions = {}): Promise<Partial<Draw>> {
    const draw = results.length ? { roll, results } : await this.roll({ roll, recursive });
    await this.#markDrawn(draw.results);
    if (displayChat && draw.results.length) await this.toMessage(draw.results, { roll: draw.roll, messageOptions });
    return draw;
  }

  /** Calls `roll`, never `draw`, and posts one message with the pooled rolls. */
  async drawMany(
    count: number,
    { roll, recursive = true, displayChat = true, ...messageOptions }: DrawOptions = {},
  ): Promise<Draw> {
    const draws: Draw[] = [];
    while (draws.length < count) {
      const draw = await this.roll({ roll, recursive });
      if (!draw.results.length) break;
      await this.#markDrawn(draw.results);
      draws.push(draw);
    }
    const results = draws.flatMap((draw) => draw.results);
    const pool = Roll._pool(draws.map((draw) => draw.roll));
    if (displayChat && results.length) await this.toMessage(results, { roll: pool, messageOptions });
    return { roll: pool, results };
  }

  async #markDrawn(results: TableResult[]): Promise<void> {
    if (this.replacement || this.pack) return;
    const updates = results.filter(({ parent }) => parent === this).map(({ id }) => ({ _id: id, drawn: true }));
    await this.updateEmbeddedDocuments("TableResult", updates);
  }

  async toMessage(
    results: TableResult[],
    { roll, messageData, messageOptions }: { roll?: Roll; messageData?: Data; messageOptions?: Data } = {},
  ): Promise<unknown> {
    const Message = documentClass<typeof ChatMessage>("ChatMessage");
    const rows = await Promise.all(
      results.map(async (row) => `<li data-result-id="${row.id}">${await row.getHTML()}</li>`),
    );
    const dice = roll && this.displayRoll ? await roll.render() : "";
    const data = {
      author: game.userId,
      speaker: Message.getSpeaker(),
      flavor: `Draws from the ${escapeHTML(this.name)} table.`,
      content: `<div class="table-draw" data-table-id="${this.id}">${dice}<ul class="table-results">${rows.join("")}</ul></div>`,
      rolls: roll ? [roll] : [],
      flags: { core: { RollTable: this.id } },
    };
    return Message.create({ ...data, ...messageData }, messageOptions);
  }

  async normalize(): Promise<unknown> {
    let top = 0;
    const results = this.results.map(({ id, weight }) => ({ _id: id, range: [top + 1, (top += weight)] }));
    return this.update({ results, formula: `1d${top}` });
  }

  async resetResults(): Promise<unknown> {
    return this.updateEmbeddedDocuments(
      "TableResult",
      this.results.map(({ id }) => ({ _id: id, drawn: false })),
    );
  }
}
