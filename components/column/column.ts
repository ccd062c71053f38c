import {FlexBox} from '../shared/box.js';
import {columnStyles} from './column.styles.js';

/**
 * Stacks its children.
 *
 * @tag a2ui-column
 * @slot - The children.
 * @csspart column - The element itself.
 */
export class A2uiColumn extends FlexBox {
  static tag = 'a2ui-column';
  static hostPart = 'column';

  constructor() {
    super(columnStyles);
  }
}
