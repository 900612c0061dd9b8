const PATH = "systems/psykana/styles/windows.css";

const loading = new WeakMap<Document, Promise<unknown>>();

/** Only windows need these styles, so start-up does without them. On v14 a window may move to another document. */
export function loadWindowStyles(page: Document): Promise<unknown> {
  if (!loading.has(page)) {
    const href = new URL(PATH, document.baseURI).href;
    const link = Object.assign(page.createElement("link"), { rel: "stylesheet", href });
    loading.set(page, new Promise((resolve) => (link.onload = link.onerror = resolve)));
    page.head.append(link);
  }
  return loading.get(page) ?? Promise.resolve();
}
