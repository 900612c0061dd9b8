export const SYSTEM_ID = "psykana";
