import { writeFileSync } from "node:fs";
import { POWERS_PAGE, powersPage } from "./docs/dark-heresy-powers.ts";

writeFileSync(POWERS_PAGE, await powersPage());
