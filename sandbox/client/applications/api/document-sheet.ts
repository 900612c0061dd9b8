import { closest, h } from "../dom.ts";
import { formGroup } from "../handlebars/inputs.ts";
import { type Data, type Doc, foundry, game, typeLabel } from "../host.ts";
import type { FormDataExtended } from "../ux/form-data.ts";
import { SecretBlockElement } from "../ux/secret-block.ts";
import { ApplicationV2 } from "./application.ts";
import { DialogV2 } from "./dialog.ts";
import type { FormConfig, HeaderControl, Options, RenderOptions } from "./options.ts";

export class DocumentSheetV2<D extends Doc = Doc> extends ApplicationV2 {
  static override DEFAULT_OPTIONS: Data = {
    id: "{id}",
    tag: "form",
    classes: ["sheet"],
    viewPermission: "LIMITED",
    editPermission: "OWNER",
    actions: { editImage },
    form: { handler: submitDocument },
  };

  declare readonly options: Readonly<Options> & { document: D };

  get document(): D {
    return this.options.document;
  }

  override get title(): string {
    const { documentName, type, name } = this.document;
    return `${typeLabel(documentName, type)}: ${name}`;
  }

  get isVisible(): boolean {
    return this.document.testUserPermission(game.user, this.options.viewPermission as string);
  }

  get isEditable(): boolean {
    const { pack } = this.document;
    if (pack && game.packs.get(pack)?.locked) return false;
    return this.document.testUserPermission(game.user, this.options.editPermission as string);
  }

  override _initializeApplicationOptions(options: Data): Options {
    const merged = super._initializeApplicationOptions(options);
    const doc = merged.document as Doc | undefined;
    if (!doc) throw new Error(`${this.constructor.name} needs a document option`);
    return { ...merged, uniqueId: `${this.constructor.name}-${doc.uuid.replaceAll(".", "-")}` };
  }

  override _canRender(): void {
    if (!this.isVisible) throw new Error(`You do not have permission to view this ${this.document.documentName}.`);
  }

  override _getHeaderControls(): HeaderControl[] {
    const permitted = ({ ownership }: HeaderControl): boolean =>
      !ownership || this.document.testUserPermission(game.user, ownership);
    return super._getHeaderControls().filter(permitted);
  }

  override _configureRenderOptions(options: RenderOptions): void {
    super._configureRenderOptions(options);
    options.window = { title: this.title, ...options.window };
  }

  override async _prepareContext(options: RenderOptions): Promise<Data> {
    const { document } = this;
    return {
      ...(await super._prepareContext(options)),
      document,
      source: document._source,
      fields: document.schema.fields,
      editable: this.isEditable,
      user: game.user,
      rootId: this.id,
    };
  }

  override async _onFirstRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.document.apps[this.id] = this;
  }

  override async _onRender(context: Data, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    if (!this.isEditable) this._toggleDisabled(true);
  }

  _toggleDisabled(disabled: boolean): void {
    const controls = this.window.content?.querySelectorAll("input, select, textarea, button, fieldset, prose-mirror");
    for (const control of controls ?? []) control.toggleAttribute("disabled", disabled);
  }

  override _onChangeForm(config: FormConfig, event: Event): void {
    if (event.target instanceof SecretBlockElement) this._onRevealSecret(event);
    else super._onChangeForm(config, event);
  }

  _onRevealSecret(event: Event): void {
    const name = closest(event, "prose-mirror")?.getAttribute("name");
    if (!name) return;
    const content = foundry.utils.getProperty(this.document, name) as string;
    void this.document.update({ [name]: (event.target as SecretBlockElement).toggleRevealed(content) });
  }

  override _onClose(options: Data): void {
    super._onClose(options);
    Reflect.deleteProperty(this.document.apps, this.id);
  }

  _processFormData(_event: Event, _form: HTMLFormElement, formData: FormDataExtended): Data {
    return foundry.utils.expandObject(formData.object);
  }

  _prepareSubmitData(event: Event, form: HTMLFormElement, formData: FormDataExtended): Data {
    const changes = this._processFormData(event, form, formData);
    this.document.validate({ changes, clean: true, fallback: false });
    return changes;
  }

  async _processSubmitData(_event: Event, _form: HTMLFormElement, changes: Data, options?: Data): Promise<void> {
    await this.document.update(changes, options);
  }
}

async function submitDocument(
  this: DocumentSheetV2,
  event: Event,
  form: HTMLFormElement,
  formData: FormDataExtended,
): Promise<void> {
  if (this.isEditable) await this._processSubmitData(event, form, this._prepareSubmitData(event, form, formData));
}

/** The sandbox has no file browser, so it asks for the path. */
async function editImage(this: DocumentSheetV2, _event: Event, target: HTMLElement): Promise<void> {
  const path = target.dataset.edit;
  if (!(target instanceof HTMLImageElement) || !path) throw new Error("editImage needs an <img> with data-edit");
  if (!this.isEditable) return;
  const value = foundry.utils.getProperty(this.document._source, path) as string;
  const content = formGroup(h("input", { type: "text", name: "src", value }), {
    label: "Image path",
    rootId: this.id,
  }).outerHTML;
  const answer = (await DialogV2.input({ window: { title: "Choose an Image" }, content })) as { src: string } | null;
  if (!answer) return;
  target.src = answer.src;
  if (this.options.form.submitOnChange) this.form?.dispatchEvent(new Event("submit", { cancelable: true }));
}
