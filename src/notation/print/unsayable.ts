/** Thrown at what the notation cannot say. Its surface is then written as JSON. */
export class Unsayable extends Error {}
