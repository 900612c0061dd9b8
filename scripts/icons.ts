import { createRequire } from "node:module";

interface IconSet {
  icons: Partial<Record<string, { body: string }>>;
}

const iconSet = (): IconSet => createRequire(import.meta.url)("@iconify-json/game-icons/icons.json") as IconSet;

export const isIcon = (name: string): boolean => Object.hasOwn(iconSet().icons, name);

/** White on a dark square reads in both themes. The canvas needs an explicit size to load an SVG as a texture. */
export function iconSvg(name: string): string {
  const glyph = iconSet().icons[name]?.body.replaceAll("currentColor", "#fff") ?? "";
  return `<svg xmlns="http://www.w3.org/2000/svg" width="512" height="512" viewBox="-40 -40 592 592"><path fill="#1b1722" d="M-40-40h592v592H-40z"/>${glyph}</svg>`;
}
