/* For each point of the installation check: a way to break the sandbox, in the page, and the finding that must then fail. */

const breakage = (finding, breakIt, on?) => ({ finding, breakIt, on });

export const BREAKAGES = {
  classNames: breakage("roll", () => void (Roll.fromData = () => new Roll("1"))),
  packs: breakage("psykana.dark-heresy-tables", () => {
    game.packs.get("psykana.dark-heresy-tables").getDocuments = async () => [];
  }),
  unlinkedToken: breakage("itemChanged", () => {
    Hooks.on("preUpdateActor", (_actor, changes) => void delete changes.items);
  }),
  deltaDeletion: breakage("deleted", () => void (globalThis._del = null)),
  updateOptions: breakage("heard", () => {
    Hooks.on("preUpdateActor", (_actor, _changes, options) => void delete options.psykanaCard);
  }),
  activeEffects: breakage("itemStatus", () => {
    Actor.prototype.allApplicableEffects = function () {
      return this.effects;
    };
  }),
  initiative: breakage("defeated", () => {
    Object.defineProperty(foundry.documents.Combatant.prototype, "isDefeated", { value: false });
  }),
  uuidSetting: breakage("nothing", () => {
    const set = game.settings.set.bind(game.settings);
    game.settings.set = async (scope, key, value) => value && set(scope, key, value);
  }),
  summonedLevel: breakage("sameLevel", () => {
    Hooks.on(
      "preCreateToken",
      (token) => void (token.flags.psykana?.summonedBy && token.updateSource({ level: "elsewhere0000000" })),
    );
  }),
  tableChain: breakage("done", () => {
    Hooks.on("preCreateChatMessage", ({ system }) => Object.keys(system.parts).length < 32);
  }),
  vetoedBatch: breakage("resultIsTrue", () => void (foundry.documents.modifyBatch = async () => [[{}], [{}]])),
  cardRedrawn: breakage("redrawn", () => void (ui.chat.fault = "failsToRedraw")),
  cardAppears: breakage("appeared", () => {
    const update = ui.chat.updateMessage.bind(ui.chat);
    const known = new Set();
    ui.chat.updateMessage = (message) => known.has(message) || (known.add(message), message.visible && update(message));
  }),
  replyUnseen: breakage("silent", () => {
    Hooks.on("preCreateChatMessage", (message) => void message.updateSource({ sound: "sounds/notify.wav" }));
  }),
  chatNotification: breakage("notify", () => {
    ui.chat.notify = undefined;
  }),
  rollModes: breakage("blind", () => {
    Hooks.on("preCreateChatMessage", (message) => void message.updateSource({ blind: false }));
  }),
  diceSoNice: breakage("reported", () => {
    game.dice3d = { waitFor3DAnimationByMessageID: () => new Promise(() => {}) };
  }),
  tableDraw: breakage("fromSheet", () => {
    addEventListener("click", (event) => event.stopPropagation(), { capture: true });
  }),
  popout: breakage("drawn", () => void (CONFIG.ChatMessage.popoutClass.prototype._renderHTML = async () => [])),
  richText: breakage("recoloured", () => {
    document.head.insertAdjacentHTML("beforeend", "<style>h4 { color: red !important }</style>");
  }),
  markup: breakage("combat", () => document.querySelector("#combat .combat-tracker-header").remove()),
  sheet: breakage("fits", () => {
    document.head.insertAdjacentHTML("beforeend", "<style>[data-application-part] { min-width: 2000px }</style>");
  }),
  editor: breakage("value", () => {
    Object.defineProperty(customElements.get("prose-mirror").prototype, "value", { get: () => "" });
  }),
  secret: breakage("stored", () => void (foundry.applications.api.DocumentSheetV2.prototype._onChangeForm = () => {})),
  links: breakage("absolute", () => {
    addEventListener(
      "drop",
      ({ target }) =>
        (target.closest("prose-mirror").dataset.documentUuid = foundry.applications.instances.get(
          target.closest(".application").id,
        ).document.uuid),
      { capture: true },
    );
  }),
  keys: breakage("unheard", () => {
    addEventListener("keydown", ({ code }) => game.keyboard.downKeys.add(code), { capture: true });
  }),
  checkboxes: breakage("noGlyph", () => {
    document.head.insertAdjacentHTML("beforeend", `<style>input::before { content: "x" !important }</style>`);
  }),
  headerMenu: breakage(
    "sameLook",
    () => document.head.insertAdjacentHTML("beforeend", "<style>.psykana button { min-height: 99px }</style>"),
    13,
  ),
  viewedScene: breakage("same", () => void Object.defineProperty(game.scenes, "viewed", { value: undefined })),
  walls: breakage("yesOrNo", () => void (CONFIG.Canvas.polygonBackends.sight.testCollision = () => [])),
  unsavedShapes: breakage("circle", () => {
    foundry.canvas.placeables.Region.prototype.draw = async function () {
      this.visible = false;
    };
  }),
};
