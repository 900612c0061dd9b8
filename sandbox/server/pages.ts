import { escapeHTML } from "../common/objects.ts";
import { type Manifest, type Source, USER_KEY } from "../common/protocol.ts";

function page(title: string, head: string, body: string): string {
  return `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>${escapeHTML(title)} (sandbox)</title>
<link rel="icon" href="/icons/svg/d20.svg">
${head}
</head>
${body}
</html>`;
}

export function joinPage({ title }: Manifest, users: Source[]): string {
  const options = users.map(({ _id, name }) => `<option value="${escapeHTML(_id)}">${escapeHTML(name)}</option>`);
  const style = `<style>
:root { color-scheme: dark; font: 16px system-ui, sans-serif; }
body { display: grid; place-items: center; min-height: 90vh; }
form, label { display: grid; gap: 0.75rem; max-width: 22rem; }
select, button { font: inherit; padding: 0.5rem; }
</style>`;
  const body = `<body><main><form id="join-game-form">
<h1>${escapeHTML(title)}</h1>
<p>This is a stand-in for Foundry VTT. Open another tab to join as a second user.</p>
<label>User <select name="userid">${options.join("")}</select></label>
<button type="submit" name="join">Join Game Session</button>
</form></main>
<script>
document.forms[0].addEventListener("submit", (event) => {
  event.preventDefault();
  sessionStorage.setItem("${USER_KEY}", event.target.elements.userid.value);
  location.assign("/game");
});
</script></body>`;
  return page(title, style, body);
}

export function gamePage({ id, title, styles = [], esmodules = [] }: Manifest): string {
  const imports = styles.map((style) => {
    const { src, layer = "system" } = typeof style === "string" ? { src: style } : style;
    return `@import url("/systems/${id}/${src}") layer(${layer});`;
  });
  const head = [
    `<link rel="stylesheet" href="/client.css">`,
    `<style>${imports.join("\n")}</style>`,
    ...esmodules.map((file) => `<link rel="modulepreload" href="/systems/${id}/${file}">`),
    `<script type="module" src="/client.js"></script>`,
  ];
  return page(title, head.join("\n"), `<body class="vtt game system-${id}"></body>`);
}

/** Foundry's own icons are not ours to ship. */
export const PLACEHOLDER_ICON = `<svg xmlns="http://www.w3.org/2000/svg" width="64" height="64" viewBox="0 0 64 64">
<path d="M32 6 55 19v26L32 58 9 45V19z" fill="#55505e" stroke="#d9d4e0" stroke-width="3"/></svg>`;
