function isOwn(key: string, target: Element): boolean {
  if (key === " ") return target.matches("button, summary, [role=button]");
  return key === "Tab" || (key.startsWith("Arrow") && target.matches(".scroller"));
}

/** Unless a field has the focus, Foundry may take Tab to cycle tokens, Space to pause and the arrows to pan. */
export function keepKeys(element: HTMLElement): void {
  element.addEventListener("keydown", (event) => {
    const target = event.target as Element;
    if (target.closest(".psykana") && isOwn(event.key, target)) event.stopPropagation();
  });
}
