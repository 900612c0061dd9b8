import { cleanHTML, clamp, closest, h, parseHTML } from "../applications/dom.ts";
import { game, localize } from "../applications/host.ts";

const DELAY_MS = 500;
const GAP = 5;

/** `data-tooltip` is a translation key or markup; left empty, it shows the element's `aria-label`. */
function contentOf(element: HTMLElement): Node | string {
  const { tooltip, tooltipText, tooltipHtml } = element.dataset;
  const markup = tooltipHtml ?? (tooltipText ? "" : tooltip);
  if (!markup) return tooltipText ?? element.ariaLabel ?? "";
  return parseHTML(cleanHTML(game.i18n.has(markup) ? localize(markup) : markup));
}

export function activateTooltips(): void {
  const tooltip = h("div", { id: "tooltip", role: "tooltip", popover: "manual", class: "themed theme-dark" });
  document.getElementById("interface")?.append(tooltip);
  let timer = 0;
  let current: HTMLElement | null = null;

  const show = (element: HTMLElement): void => {
    tooltip.replaceChildren(contentOf(element));
    if (!element.isConnected || !tooltip.textContent) return;
    tooltip.showPopover();
    const { left, width, top, bottom } = element.getBoundingClientRect();
    const { offsetWidth, offsetHeight } = tooltip;
    tooltip.style.left = `${clamp(left + (width - offsetWidth) / 2, GAP, innerWidth - offsetWidth - GAP)}px`;
    tooltip.style.top = `${bottom + GAP + offsetHeight > innerHeight ? top - GAP - offsetHeight : bottom + GAP}px`;
  };
  const follow = (element: HTMLElement | null): void => {
    if (element === current) return;
    current = element;
    clearTimeout(timer);
    tooltip.hidePopover();
    if (element) timer = window.setTimeout(show, DELAY_MS, element);
  };
  const selector = "[data-tooltip], [data-tooltip-text], [data-tooltip-html]";
  document.addEventListener("pointerover", (event) => follow(closest(event, selector)));
  for (const type of ["pointerdown", "keydown"]) document.addEventListener(type, () => follow(null));
}
