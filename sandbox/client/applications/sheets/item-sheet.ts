import { DocumentSheetV2 } from "../api/document-sheet.ts";
import type { Data, Doc } from "../host.ts";

export class ItemSheetV2 extends DocumentSheetV2 {
  static override DEFAULT_OPTIONS: Data = { position: { width: 480 } };

  get item(): Doc {
    return this.document;
  }

  get actor(): Doc | null {
    return this.document.parent;
  }
}
