import {blueprint} from '../../base/blueprint.js';
import {BaseElement} from '../../base/base-element.js';
import {setAttribute} from '../../../src/util/dom/write-dom.js';
import {dividerStyles} from './divider.styles.js';

const makeRule = blueprint('hr', {part: 'divider'});

/**
 * A rule between its neighbours.
 *
 * @tag a2ui-divider
 * @csspart divider - The `<hr>`.
 */
export class A2uiDivider extends BaseElement {
  static tag = 'a2ui-divider';
  static parts = ['divider'];
  static hostStyles = dividerStyles;

  readonly #rule = this.attachShadow({mode: 'open'}).appendChild(makeRule());

  get axis(): string {
    return this.getAttribute('axis') ?? 'horizontal';
  }

  set axis(axis: string | undefined) {
    if (axis === this.axis) return;
    setAttribute(this, 'axis', axis);
    setAttribute(this.#rule, 'aria-orientation', axis);
  }
}
