import type { Page, Request } from "playwright-core";

const fetching = new WeakMap<Page, Set<Request>>();

/** Runs in a page. Only the sandbox's messages are JSON; Foundry's own socket goes uncounted. */
function watchSocket() {
  const unanswered = (globalThis.unanswered = new Set());
  const parsed = (text) => (typeof text === "string" && text.startsWith("{") ? JSON.parse(text) : { type: "other" });
  globalThis.WebSocket = class extends WebSocket {
    constructor(...args) {
      super(...args);
      this.addEventListener("close", () => unanswered.clear());
      this.addEventListener("message", ({ data }) => {
        const { type, id } = parsed(data);
        if (type === "reply") unanswered.delete(id);
      });
    }

    send(text) {
      const { type, id } = parsed(text);
      if (id && type !== "reply") unanswered.add(id);
      super.send(text);
    }
  };
}

/** Call it before the page loads. */
export async function watchTraffic(page: Page) {
  const requests = new Set<Request>();
  fetching.set(page, requests);
  page.on("request", (request) => void (/\.(m?js|hbs)$/.test(request.url()) && requests.add(request)));
  for (const end of ["requestfinished", "requestfailed"]) page.on(end, (request) => requests.delete(request));
  page.on("domcontentloaded", () => requests.clear());
  await page.addInitScript(watchSocket);
}

/** Whether a client still waits for a script, a template or the server's answer. */
export const awaitsServer = async (page: Page) =>
  (await page.evaluate(() => globalThis.unanswered.size > 0)) || fetching.get(page).size > 0;
