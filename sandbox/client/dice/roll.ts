import { type Data, escapeHTML, getProperty } from "../../common/objects.ts";
import { applyMode, modeFrom } from "../documents/message-modes.ts";
import { CONFIG, documentClass, game } from "../game/state.ts";
import { parseFormula } from "./parse.ts";
import { type Die, type EvaluateOptions, formulaOf, PoolTerm, type RollTerm, termFromData, totalOf } from "./terms.ts";

export class Roll {
  data: Data;
  options: Data;
  terms: RollTerm[];
  _formula: string;
  _evaluated = false;
  _total: number | undefined;

  constructor(formula = "", data: Data = {}, options: Data = {}) {
    if (typeof formula !== "string") throw new Error("A Roll's formula must be a string");
    this.data = data;
    this.options = options;
    this.terms = new.target.parse(formula, data);
    this._formula = this.formula;
  }

  static get defaultImplementation(): typeof Roll {
    return CONFIG.Dice.rolls[0];
  }

  static create(formula: string, data?: Data, options?: Data): Roll {
    return new CONFIG.Dice.rolls[0](formula, data, options);
  }

  static parse(formula: string, data: Data): RollTerm[] {
    return parseFormula(this.replaceFormulaData(formula, data, { missing: "0" }));
  }

  static replaceFormulaData(formula: string, data: Data, { missing }: { missing?: string } = {}): string {
    return formula.replace(/@([\w.-]+)/g, (reference, path: string) =>
      String((getProperty(data, path) as string | number | undefined) ?? missing ?? reference).trim(),
    );
  }

  static validate(formula: string): boolean {
    try {
      new Roll(formula.replace(/@[\w.-]+/g, "1")).evaluateSync({ maximize: true });
      return true;
    } catch {
      return false;
    }
  }

  static fromData(data: Data): Roll {
    const Class = [...CONFIG.Dice.rolls, Roll].find(({ name }) => name === data.class);
    if (!Class) throw new Error(`Unable to recreate ${String(data.class)}: it is not in CONFIG.Dice.rolls`);
    const terms = (data.terms as Data[]).map(termFromData);
    const roll = new Class(terms[0] instanceof PoolTerm ? "" : (data.formula as string), {}, data.options as Data);
    return Object.assign(roll, { terms, _formula: data.formula, _total: data.total, _evaluated: !!data.evaluated });
  }

  static fromJSON(json: string): Roll {
    return this.fromData(JSON.parse(json) as Data);
  }

  /** One evaluated roll that holds several, as a table's `drawMany` returns. */
  static _pool(rolls: Roll[]): Roll {
    const terms = [Object.assign(new PoolTerm({ groups: rolls.map((roll) => roll.terms) }), { evaluated: true })];
    return Object.assign(Roll.create(""), {
      terms,
      _formula: formulaOf(terms),
      _total: totalOf(terms),
      _evaluated: true,
    });
  }

  get formula(): string {
    return formulaOf(this.terms);
  }

  get total(): number | undefined {
    return this._total;
  }

  get result(): string {
    return this.terms.map((term) => term.total).join(" ");
  }

  get dice(): Die[] {
    return this.terms.flatMap((term) => term.dice);
  }

  get isDeterministic(): boolean {
    return !this.dice.length;
  }

  #evaluate(options: EvaluateOptions): this {
    if (this._evaluated) throw new Error(`The ${this.constructor.name} has already been evaluated`);
    this._evaluated = true;
    for (const term of this.terms) term.evaluate(options);
    this._total = totalOf(this.terms);
    if (!Number.isFinite(this._total)) throw new Error(`The formula "${this.formula}" did not produce a number`);
    return this;
  }

  async evaluate(options: EvaluateOptions = {}): Promise<this> {
    // Without this pause, a caller that forgot to await would still find a total.
    await Promise.resolve();
    return this.#evaluate(options);
  }

  evaluateSync({ strict = true, ...options }: EvaluateOptions & { strict?: boolean } = {}): this {
    if (this.isDeterministic || options.minimize || options.maximize) return this.#evaluate(options);
    if (strict) throw new Error("This Roll contains terms that cannot be evaluated synchronously");
    for (const die of this.dice) die.number = 0;
    return this.#evaluate(options);
  }

  roll(options?: EvaluateOptions): Promise<this> {
    return this.evaluate(options);
  }

  clone(): Roll {
    return new (this.constructor as typeof Roll)(this._formula, this.data, this.options);
  }

  reroll(options?: EvaluateOptions): Promise<Roll> {
    return this.clone().evaluate(options);
  }

  getTooltip(): Promise<string> {
    const faces = this.dice.flatMap((die) =>
      die.results.map(
        ({ result, active }) => `<li class="roll die d${die.faces}${active ? "" : " discarded"}">${result}</li>`,
      ),
    );
    return Promise.resolve(`<div class="dice-tooltip"><ol class="dice-rolls">${faces.join("")}</ol></div>`);
  }

  async render({ isPrivate = false } = {}): Promise<string> {
    if (!this._evaluated) await this.evaluate();
    const formula = `<div class="dice-formula">${isPrivate ? "???" : escapeHTML(this.formula)}</div>`;
    const total = `<div class="dice-total">${isPrivate ? "?" : this.total}</div>`;
    const tooltip = isPrivate ? "" : await this.getTooltip();
    return `<div class="dice-roll" data-action="expandRoll"><div class="dice-result">${formula}${tooltip}${total}</div></div>`;
  }

  async toMessage(messageData: Data = {}, { create = true, ...options }: Data = {}): Promise<unknown> {
    const mode = modeFrom(options);
    if (!this._evaluated) await this.evaluate();
    const data = applyMode({ author: game.userId, content: String(this.total), ...messageData, rolls: [this] }, mode);
    const Message = documentClass("ChatMessage");
    return create ? Message.create(data) : new Message(data).toObject();
  }

  toJSON(): Data {
    const { options, formula, total, _evaluated: evaluated } = this;
    const terms = JSON.parse(JSON.stringify(this.terms)) as Data[];
    return { class: this.constructor.name, options, dice: [], formula, terms, total, evaluated };
  }
}
