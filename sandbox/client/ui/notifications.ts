import { cleanHTML, h, parseHTML } from "../applications/dom.ts";
import { type Data, game, localize } from "../applications/host.ts";

type Kind = "info" | "warning" | "error" | "success";

interface NotifyOptions {
  localize?: boolean;
  format?: Data;
  escape?: boolean;
  clean?: boolean;
  console?: boolean;
  permanent?: boolean;
  progress?: boolean;
}

interface Notification {
  id: number;
  type: Kind;
  message: string;
  pct: number;
  element: HTMLElement;
  remove(): void;
  update(change: NotifyOptions & { message?: string; pct?: number }): void;
}

const LIFETIME_MS = 5000;
const FINISHED_MS = 500;
const LOGGERS = { info: "info", success: "info", warning: "warn", error: "error" } as const;

export const notificationList = h("ol", { id: "notifications", "aria-live": "polite" });
const shown = new Map<number, HTMLElement>();
let count = 0;

/** A message is markup: only the values in `format` are escaped. */
function compose(message: string, { format, escape = true, clean = true, ...options }: NotifyOptions): string {
  const escaped = (value: unknown): unknown => (escape ? h("p", {}, String(value)).innerHTML : value);
  const values = Object.fromEntries(Object.entries(format ?? {}).map(([key, value]) => [key, escaped(value)]));
  const text = format ? game.i18n.format(message, values) : options.localize ? localize(message) : message;
  return clean ? cleanHTML(text) : text;
}

function remove(notification: Notification | number): void {
  const id = typeof notification === "number" ? notification : notification.id;
  shown.get(id)?.remove();
  shown.delete(id);
}

function notify(message: string | Error, type: Kind = "info", options: NotifyOptions = {}): Notification {
  const id = ++count;
  const text = h("p");
  const classes = `notification ${type}${options.progress ? " progress" : ""}`;
  const notification: Notification = {
    id,
    type,
    message: "",
    pct: 0,
    element: h("li", { class: classes, onclick: () => remove(id) }, text),
    remove: () => remove(id),
    update(change) {
      if (change.message !== undefined) notification.message = compose(change.message, change);
      notification.pct = change.pct ?? notification.pct;
      text.replaceChildren(parseHTML(notification.message));
      notification.element.style.setProperty("--pct", `${notification.pct * 100}%`);
      if (notification.pct >= 1) setTimeout(remove, FINISHED_MS, id);
    },
  };
  notification.update({ ...options, message: message instanceof Error ? message.message : message });
  shown.set(id, notification.element);
  notificationList.prepend(notification.element);
  if (options.console !== false) console[LOGGERS[type]](message instanceof Error ? message : notification.message);
  if (!options.permanent && !options.progress) setTimeout(remove, LIFETIME_MS, id);
  return notification;
}

const notifier =
  (type: Kind) =>
  (message: string | Error, options?: NotifyOptions): Notification =>
    notify(message, type, options);

export const notifications = {
  notify,
  remove,
  info: notifier("info"),
  warn: notifier("warning"),
  error: notifier("error"),
  success: notifier("success"),
  clear: (): void => [...shown.keys()].forEach(remove),
};
