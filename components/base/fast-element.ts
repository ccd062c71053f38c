/** `HTMLElement`, or a stand-in in Node, where these modules are imported but make no element. */
export const BaseElement = globalThis.HTMLElement ?? Object;

/**
 * The fast path, for the components that come by the thousand: Text, Row, Column, Card, List and
 * Divider. Any other component should be a `LitElement` with a template.
 *
 * Their DOM is a node or two. For so little, Lit's update cycle, a template instance and a style
 * sheet in each shadow root would be most of the cost of an element, so these have none of them.
 *
 * A subclass:
 * - puts its few nodes in `root` itself;
 * - has a setter for each prop, which writes to the DOM at once;
 * - declares `static hostStyles` in place of `styles`. The surface rewrites these rules for its own
 *   shadow tree and adopts them once for the type. They may therefore select only `:host`,
 *   `:host::part()` and `::slotted()`, and an inner node needs a `part` in order to be styled;
 * - names its part in `static hostPart` if the element itself is the box that a page may restyle.
 */
export abstract class FastElement extends BaseElement {
  protected readonly root = this.attachShadow({mode: 'open'});
}
