import { h, parseHTML } from "../dom.ts";

/** Wraps a secret in enriched text. Its button only announces a change, which a sheet must store. */
export class SecretBlockElement extends HTMLElement {
  get secret(): HTMLElement {
    return this.querySelector(".secret") as HTMLElement;
  }

  get revealed(): boolean {
    return this.secret.classList.contains("revealed");
  }

  connectedCallback(): void {
    const onclick = (): boolean => this.dispatchEvent(new Event("change", { bubbles: true }));
    this.querySelector("button.reveal")?.remove();
    this.secret.prepend(h("button", { type: "button", class: "reveal", onclick }, this.revealed ? "Hide" : "Reveal"));
  }

  toggleRevealed(content: string): string {
    const root = h("div", {}, parseHTML(content));
    root.querySelector(`#${CSS.escape(this.secret.id)}`)?.classList.toggle("revealed", !this.revealed);
    return root.innerHTML;
  }
}
