import { button, clamp, closest, h, redraw } from "../applications/dom.ts";
import { CONFIG, game, localize } from "../applications/host.ts";
import type { Token } from "./token.ts";

export const hud = h("div", { id: "token-hud", role: "group", hidden: true });
let shown: Token | undefined;

addEventListener("pointerdown", (event) => !closest(event, "#token-hud") && closeHud());

export function closeHud(): boolean {
  if (!shown) return false;
  if (hud.contains(document.activeElement)) shown.element.focus();
  shown = undefined;
  return (hud.hidden = true);
}

function statusButtons({ actor, isOwner }: Token): HTMLElement[] {
  if (!actor || !isOwner) return [];
  const statuses = Object.values(CONFIG.statusEffects).filter(({ hud: offered = true }) =>
    typeof offered === "object" ? (offered.actorTypes?.includes(actor.type ?? "") ?? true) : offered,
  );
  return statuses.map(({ id, name, img }) => {
    const attributes = {
      type: "button",
      class: "effect-control",
      "data-status-id": id,
      "data-key": id,
      "aria-pressed": String(actor.statuses.has(id)),
      onclick: () => actor.toggleStatusEffect(id),
    };
    return h("button", attributes, h("img", { src: img, alt: "" }), localize(name));
  });
}

export function refreshHud(): void {
  const token = shown;
  if (!token?.element.isConnected) return void closeHud();
  const { hidden } = token.document;
  const target = (): void => token.setTarget(!token.isTargeted, { releaseOthers: false });
  const hide = (): unknown => token.document.update({ hidden: !hidden });
  hud.ariaLabel = token.name;
  redraw(
    hud,
    h(
      "div",
      { class: "flexrow" },
      button(token.isTargeted ? "Untarget" : "Target", "fa-solid fa-bullseye", {
        "data-key": "target",
        onclick: target,
      }),
      game.user.isGM &&
        button(hidden ? "Reveal" : "Hide", "fa-solid fa-user-secret", { "data-key": "hide", onclick: hide }),
    ),
    h("div", { class: "status-effects" }, ...statusButtons(token)),
  );
}

export function openHud(token: Token): void {
  shown = token;
  hud.hidden = false;
  refreshHud();
  const { right, top } = token.element.getBoundingClientRect();
  hud.style.left = `${clamp(right + 8, 0, innerWidth - hud.offsetWidth)}px`;
  hud.style.top = `${clamp(top, 0, innerHeight - hud.offsetHeight)}px`;
  hud.querySelector("button")?.focus();
}
