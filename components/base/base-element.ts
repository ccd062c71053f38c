/** For an element without Lit's update cycle. Node has no HTMLElement, and these modules must import there. */
export const BaseElement = globalThis.HTMLElement ?? Object;
