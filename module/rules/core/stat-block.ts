import type { Text } from "./text.ts";
import type { Panel } from "./views.ts";

/** A creature on one screen, which its sheet can show in place of the tabs. */
export interface StatBlock {
  /** The flag under `system` that keeps the choice. */
  path: string;
  chosen: boolean;
  /** Added to the sheet's own. */
  subtitle: Text[];
  /** The paths of the vitals that only edit mode shows. */
  spareVitals: string[];
  columns: Panel[][];
}

declare module "./views.ts" {
  interface Panel {
    tiled?: boolean;
  }
  interface SheetView {
    statBlock?: StatBlock;
  }
}
