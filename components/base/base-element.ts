/** `HTMLElement`, or a stand-in in Node, where these modules are imported but make no element. */
export const BaseElement = globalThis.HTMLElement ?? Object;
