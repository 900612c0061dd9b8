import { registerButton } from "../settings.ts";

/** Of this folder, only this file is loaded at start-up. */
export const exchange = (): Promise<typeof import("./index.ts")> => import("./index.ts");

export const openExchange = async (kind?: string): Promise<void> => (await exchange()).ExchangeWindow.open(kind);

const ICON = "fa-solid fa-file-import";

function addButton(directory: HTMLElement, kind: string): void {
  if ((kind === "tables" && !game.user.isGM) || directory.querySelector(".psykana-exchange-button")) return;
  const button = Object.assign(document.createElement("button"), {
    type: "button",
    className: "psykana-exchange-button",
  });
  const icon = Object.assign(document.createElement("i"), { className: ICON, inert: true });
  button.append(icon, game.i18n.localize("PSYKANA.exchange.title"));
  button.addEventListener("click", () => void openExchange(kind));
  directory.querySelector(".header-actions")?.append(button);
}

export function registerExchange(): void {
  Hooks.on("renderActorDirectory", (_app, element) => addButton(element, "characters"));
  Hooks.on("renderItemDirectory", (_app, element) => addButton(element, "powers"));
  Hooks.on("renderRollTableDirectory", (_app, element) => addButton(element, "tables"));
  registerButton("exchange", ICON, openExchange);
}
