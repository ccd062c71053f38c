import {setAttribute} from '../../../src/util/dom/write-dom.js';
import {FastElement} from '../../base/fast-element.js';
import {dividerStyles} from './divider.styles.js';

/**
 * A rule between its neighbours.
 *
 * @tag a2ui-divider
 * @csspart divider - The `<hr>`.
 */
export class A2uiDivider extends FastElement {
  static tag = 'a2ui-divider';
  static parts = ['divider'];
  static hostStyles = dividerStyles;

  readonly #rule = document.createElement('hr');

  constructor() {
    super();
    this.#rule.setAttribute('part', 'divider');
    this.root.append(this.#rule);
  }

  get axis(): string {
    return this.getAttribute('axis') ?? 'horizontal';
  }

  set axis(axis: string | undefined) {
    if (axis === this.axis) return;
    setAttribute(this, 'axis', axis);
    setAttribute(this.#rule, 'aria-orientation', axis);
  }
}
