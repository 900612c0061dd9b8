import { unsavedShape } from "../canvas/unsaved-shape.ts";
import type { PsykanaActor } from "../documents/actor.ts";
import { delay } from "../engine/waiting.ts";
import { blocksSight } from "../engine/walls.ts";
import { same } from "../rules/core/same.ts";
import { onlyOn, type Point } from "./point.ts";
import type { Scratch } from "./scratch.ts";

type Editor = HTMLElement & { value: string };

/** Long enough for the canvas to have painted a few frames. */
const PAINTED_MS = 150;

const notesOf = (actor: PsykanaActor): string => String(foundry.utils.getProperty(actor, "system.notes"));

const click = (within: Element, selector: string): void => within.querySelector<HTMLElement>(selector)?.click();

/** The sheet of a new actor, open at these notes. */
async function openNotes(scratch: Scratch, notes = ""): Promise<{ actor: PsykanaActor; sheet: HTMLElement }> {
  const actor = await scratch.subject();
  await actor.update({ "system.notes": notes } as never);
  const sheet = await scratch.open(actor.sheet);
  click(sheet, "nav [data-tab=notes]");
  await scratch.eventually(() => sheet.querySelector("prose-mirror")?.checkVisibility());
  return { actor, sheet };
}

async function openEditor(
  scratch: Scratch,
  sheet: HTMLElement,
): Promise<{ editor: Editor | null; text: HTMLElement | null }> {
  const text = (): HTMLElement | null => sheet.querySelector("prose-mirror [contenteditable=true]");
  click(sheet, "prose-mirror button.toggle");
  await scratch.eventually(text);
  return { editor: sheet.querySelector<Editor>("prose-mirror"), text: text() };
}

function lookOf(element: Element | null): string[] | undefined {
  if (!element) return undefined;
  const { borderTopWidth, borderRadius, minHeight } = getComputedStyle(element);
  return [borderTopWidth, borderRadius, minHeight];
}

export const WINDOW_POINTS = {
  markup: {
    async run(scratch) {
      let dialog: Element | undefined;
      scratch.on("renderDialogV2", (window: { close(): unknown }, element: Element) => {
        dialog = element;
        scratch.afterwards(() => window.close());
      });
      // No source says that Foundry draws a tab before it has been looked at.
      for (const tab of [ui.actors, ui.combat, ui.items]) if (!tab.rendered) await tab.render({ force: true });
      void Actor.createDialog();
      const has = (selector: string): boolean => document.querySelector(selector) !== null;
      return {
        actors: has("#actors .psykana-open-overview"),
        combat: has("#combat .psykana-open-overview"),
        items: has("#items .psykana-exchange-button"),
        creationDialog: await scratch.eventually(() => dialog?.querySelector("select[name=type] optgroup")),
      };
    },
  },

  sheet: {
    async run(scratch) {
      const { actor, sheet } = await openNotes(scratch);
      const [tab, content] = [sheet.querySelector("nav [data-tab=notes]"), sheet.querySelector(".window-content")];
      await actor.sheet?.render();
      return {
        changesTab: [...sheet.querySelectorAll(".tab")].filter((each) => each.checkVisibility()).length === 1,
        patchedInPlace: tab !== null && tab.isConnected && tab.classList.contains("active"),
        fits: content !== null && content.scrollWidth <= content.clientWidth,
      };
    },
  },

  editor: {
    async run(scratch) {
      const { actor, sheet } = await openNotes(scratch);
      const { editor, text } = await openEditor(scratch, sheet);
      text?.replaceChildren(Object.assign(document.createElement("p"), { textContent: scratch.name }));
      text?.dispatchEvent(new InputEvent("input", { bubbles: true }));
      const findings = {
        active: editor?.classList.contains("active") ?? false,
        value: await scratch.eventually(() => editor?.value.includes(scratch.name)),
      };
      await actor.sheet?.render();
      await actor.sheet?.close();
      return { ...findings, saved: await scratch.eventually(() => notesOf(actor).includes(scratch.name)) };
    },
  },

  secret: {
    async run(scratch) {
      const { actor, sheet } = await openNotes(scratch, `<section class="secret" id="secret-a"><p>…</p></section>`);
      click(sheet, "secret-block button");
      return { stored: await scratch.eventually(() => notesOf(actor).includes("revealed")) };
    },
  },

  links: {
    async run(scratch) {
      const { actor, sheet } = await openNotes(scratch);
      const { editor, text } = await openEditor(scratch, sheet);
      const [uuid, dataTransfer] = [actor.items.contents[0]?.uuid ?? "", new DataTransfer()];
      dataTransfer.setData("text/plain", JSON.stringify({ type: "Item", uuid }));
      const { x = 0, y = 0 } = text?.getBoundingClientRect() ?? {};
      const drop = { dataTransfer, bubbles: true, cancelable: true, clientX: x + 12, clientY: y + 12 };
      text?.dispatchEvent(new DragEvent("drop", drop));
      return { absolute: await scratch.eventually(() => editor?.value.includes(`@UUID[${uuid}]`)) };
    },
  },

  keys: {
    async run(scratch) {
      const button = (await scratch.open(scratch.actor.sheet)).querySelector("nav button");
      const send = (type: string): unknown =>
        button?.dispatchEvent(new KeyboardEvent(type, { key: "Tab", code: "Tab", bubbles: true, cancelable: true }));
      const findings = { untouched: send("keydown") === true, unheard: !game.keyboard.downKeys.has("Tab") };
      send("keyup");
      return findings;
    },
  },

  checkboxes: {
    async run(scratch) {
      const box = (await scratch.open(scratch.actor.items.contents[0]?.sheet)).querySelector("[type=checkbox]");
      return {
        plain: box !== null && getComputedStyle(box).appearance === "auto",
        noGlyph: box !== null && getComputedStyle(box, "::before").content === "none",
      };
    },
  },

  headerMenu: {
    lacks: () => onlyOn(13),
    async run(scratch) {
      scratch.on("getHeaderControlsDocumentSheetV2", (_sheet: unknown, controls: object[]) =>
        controls.push({ label: scratch.name, icon: "fa-solid fa-plug", action: "probe" }),
      );
      const lookIn = async (sheet: unknown): Promise<string[] | undefined> => {
        const window = await scratch.open(sheet);
        const entry = (): Element | null => window.querySelector(".controls-dropdown button");
        click(window, "[data-action=toggleControls]");
        await scratch.eventually(entry);
        return lookOf(entry());
      };
      const [table] = await scratch.tables(scratch.table("Menu"));
      const foundrys = await lookIn(table?.sheet);
      return { sameLook: foundrys !== undefined && same(foundrys, await lookIn((await scratch.subject()).sheet)) };
    },
  },

  viewedScene: {
    lacks: () => !canvas.scene && "scene",
    run: () => Promise.resolve({ same: game.scenes.viewed === canvas.scene }),
  },

  walls: {
    lacks: () => !canvas.ready && "scene",
    run() {
      const answer: unknown = blocksSight({ x: 50, y: 50, elevation: 0 }, { x: 150, y: 150, elevation: 0 });
      return Promise.resolve({ yesOrNo: typeof answer === "boolean" });
    },
  },

  unsavedShapes: {
    lacks: () => !canvas.ready && "scene",
    async run(scratch) {
      const drawn = async (outline: object): Promise<boolean> => {
        const given = { x: 100, y: 100, radius: 100, colour: "#9a6ee8", direction: 0, ...outline };
        const shape = unsavedShape(given as never, canvas.scene as Scene);
        scratch.afterwards(() => shape.destroyed || shape.destroy({ children: true }));
        await shape.draw();
        // Foundry works out a shape, and whether to show it, only as it paints.
        await delay(PAINTED_MS);
        return shape.visible && !shape.destroyed;
      };
      return {
        circle: await drawn({ shape: "circle" }),
        line: await drawn({ shape: "line", width: 20 }),
        cone: await drawn({ shape: "cone", angle: 30 }),
      };
    },
  },
} satisfies Record<string, Point>;
