import { part, patching } from "../applications/base.ts";
import { attempt } from "../localize.ts";
import { Refusal } from "../rules/core/refusal.ts";
import { t } from "../rules/core/text.ts";
import { reportOf } from "./report.ts";
import { runCheck, type Result } from "./run.ts";

const VERDICTS = {
  fail: { icon: "xmark", tone: "bad" },
  pass: { icon: "check", tone: "good" },
  notRun: { icon: "minus", tone: "" },
};

/** Runs the check as it opens, and ends with each point's verdict and a report to copy. */
export class CheckWindow extends patching(foundry.applications.api.ApplicationV2) {
  static override DEFAULT_OPTIONS = {
    id: "psykana-check",
    classes: ["check"],
    position: { width: 600, height: 680 },
    window: { title: "PSYKANA.check.title", icon: "fa-solid fa-stethoscope", resizable: true },
  };
  static override PARTS = { body: part("check") };

  static async open(): Promise<void> {
    const shown = foundry.applications.instances.get("psykana-check");
    if (shown instanceof CheckWindow && !shown.#report) return void shown.bringToFront();
    await shown?.close();
    await new CheckWindow().#run();
  }

  readonly #results: Result[] = [];
  #total = 1;
  #report = "";

  async #run(): Promise<void> {
    await this.render({ force: true });
    const onResult = (result: Result, total: number): void => {
      this.#results.push(result);
      this.#total = total;
      void this.render();
    };
    const failed = (error: unknown): Result[] => {
      if (error instanceof Refusal) throw error;
      this.#results.push({ point: "scratchDocuments", verdict: "fail", faults: [String(error)] });
      return this.#results;
    };
    if (!(await attempt(() => runCheck({ onResult }).catch(failed)))) return void (await this.close());
    this.#report = reportOf(this.#results);
    await this.render({ force: true });
  }

  override _prepareContext(): Promise<object> {
    const by = (wanted: string): Result[] => this.#results.filter(({ verdict }) => verdict === wanted);
    const rows = (this.#report ? Object.keys(VERDICTS).flatMap(by) : this.#results).map(
      ({ point, verdict, lacks }) => ({
        ...VERDICTS[verdict],
        name: t(`check.point.${point}`),
        verdict: lacks ? t(`check.lacks.${lacks}`) : t(`check.${verdict}`),
      }),
    );
    const counts = { passed: by("pass").length, failed: by("fail").length, notRun: by("notRun").length };
    const summary = { text: t("check.summary", counts), tone: counts.failed ? "bad" : "good" };
    return Promise.resolve({ rows, summary, report: this.#report, total: this.#total });
  }

  override _onClickAction(_event: PointerEvent, { dataset }: HTMLElement): void {
    if (dataset.action !== "copy") return;
    void game.clipboard
      .copyPlainText(this.#report)
      .then(() => ui.notifications.info("PSYKANA.check.copied", { localize: true }));
  }
}
