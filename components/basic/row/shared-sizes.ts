const sheets = new WeakMap<Element, {readonly sheet: CSSStyleSheet; sizes: string}>();

/**
 * Has all Rows inside a container inherit these custom properties. Setting them on each of a
 * thousand Rows, and again whenever a column widens, takes longer than building them.
 */
export function shareSizes(container: Element, sizes: string): void {
  let shared = sheets.get(container);
  if (sizes === (shared?.sizes ?? '')) return;
  if (!shared) {
    shared = {sheet: new CSSStyleSheet(), sizes};
    sheets.set(container, shared);
    container.shadowRoot?.adoptedStyleSheets.push(shared.sheet);
  }
  shared.sizes = sizes;
  shared.sheet.replaceSync(`:host {${sizes}}`);
}
