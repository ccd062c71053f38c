import {FlexBox} from '../../base/box.js';
import {rowStyles} from './row.styles.js';

/**
 * Lays its children out side by side, and wraps them where they do not fit.
 * Unless `align` says otherwise, text and controls share a baseline and containers stretch.
 *
 * @tag a2ui-row
 * @slot - The children.
 * @csspart row - The element itself.
 */
export class A2uiRow extends FlexBox {
  static tag = 'a2ui-row';
  static hostPart = 'row';
  static hostStyles = rowStyles;
}
