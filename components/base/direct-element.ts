import {type PropertyValues, ReactiveElement} from 'lit';

/**
 * A Lit element that keeps its nodes and writes to them in `draw`. Forms and lists hold these by the hundred, and that
 * is quicker than rendering a template.
 */
export abstract class DirectElement extends ReactiveElement {
  /** There from the start, so that fields can put their nodes in it. */
  protected readonly root = this.createRenderRoot() as ShadowRoot;
  override readonly renderRoot = this.root;

  protected abstract draw(changed: PropertyValues): void;

  protected override update(changed: PropertyValues): void {
    this.draw(changed);
    super.update(changed);
  }
}
