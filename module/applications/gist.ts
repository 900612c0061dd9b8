import { memoise } from "../rules/core/odds.ts";

const LONGEST = 400;
const BLOCKS = "p, div, li, br, tr, td, th, h1, h2, h3, h4, h5, h6";
/** `@UUID[…]{caption}` and `[[/test …]]{caption}`. */
const CAPTIONED_LINK = /(?:@\w+\[[^\]]*\]|\[\[[^\]]*\]\])\{([^}]*)\}/g;
const BARE_LINK = /@\w+\[[^\]]*\]|\[\[\/?([^\]]*)\]\]/g;

/** An item's description as plain text, without its secrets. */
export function plainTextOf(html: string): string {
  if (!html) return "";
  // Nothing in a template loads or runs.
  const holder = document.createElement("template");
  holder.innerHTML = html;
  const { content } = holder;
  for (const unread of content.querySelectorAll("section.secret:not(.revealed), script, style")) unread.remove();
  for (const block of content.querySelectorAll(BLOCKS)) block.after(" ");
  return content.textContent.replace(CAPTIONED_LINK, "$1").replace(BARE_LINK, "$1").replace(/\s+/g, " ").trim();
}

/** As much of that as fits a tooltip or a row. A sheet asks for every item's each time that it is drawn. */
export const gistOf = memoise((html: string): string => {
  const text = plainTextOf(html);
  return text.length > LONGEST ? `${text.slice(0, LONGEST).replace(/ \S*$/, "")}…` : text;
});
