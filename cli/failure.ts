/** Something that the user can put right: it is printed without a stack. */
export class Failure extends Error {}
