import {Stack} from '../../base/stack.js';
import {columnStyles} from './column.styles.js';

/**
 * Stacks its children.
 *
 * @tag a2ui-column
 * @slot - The children.
 * @csspart column - The element itself.
 */
export class A2uiColumn extends Stack {
  static tag = 'a2ui-column';
  static hostPart = 'column';
  static hostStyles = columnStyles;
}
