import morphdom from "morphdom";
import { isInput } from "./is-input.ts";

function onBeforeElUpdated(shown: HTMLElement, fresh: HTMLElement): boolean {
  if (shown.hasAttribute("data-keep")) return false;
  // Equal markup says nothing of what has been typed or ticked, so only rows without fields are passed over.
  if (shown.classList.contains("row") && shown.isEqualNode(fresh) && !shown.querySelector("input, select"))
    return false;
  if (shown.hasAttribute("data-version")) {
    // The rich text editor owns its contents: it is swapped whole, and never while someone is writing in it.
    if (shown.dataset.version === fresh.dataset.version || shown.querySelector("prose-mirror.active")) return false;
    shown.dataset.version = fresh.dataset.version;
    shown.replaceChildren(...fresh.childNodes);
    return false;
  }
  if (isInput(shown) && isInput(fresh) && shown.matches(":focus")) {
    const typing = shown.value !== shown.defaultValue && shown.name === fresh.name;
    if (typing && shown.value !== fresh.value) return false;
  }
  return true;
}

/** Makes the element on the page match a fresh rendering, touching only what differs. */
export function morph(shown: HTMLElement, fresh: HTMLElement): void {
  morphdom(shown, fresh, { onBeforeElUpdated });
}
