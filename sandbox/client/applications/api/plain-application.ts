import { type Child, redraw } from "../dom.ts";
import type { ApplicationV2 } from "./application.ts";

// TypeScript requires exactly this signature of a mixin's base.
// eslint-disable-next-line @typescript-eslint/no-explicit-any
export type ApplicationClass = new (...args: any[]) => ApplicationV2;

/** For the sandbox's own applications, whose `_renderHTML` builds elements instead of filling templates. */
export function Plain<Base extends ApplicationClass>(base: Base): Base {
  return class extends base {
    override _replaceHTML(result: unknown, content: HTMLElement): void {
      const scrolled = content.querySelector(".scrollable")?.scrollTop ?? 0;
      redraw(content, ...(result as Child[]));
      content.querySelector(".scrollable")?.scrollTo({ top: scrolled });
    }
  };
}
