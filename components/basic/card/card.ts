import {Box} from '../../base/box.js';
import {cardStyles} from './card.styles.js';

/**
 * A raised panel around one child.
 *
 * @tag a2ui-card
 * @slot - The child.
 * @csspart card - The element itself.
 */
export class A2uiCard extends Box {
  static tag = 'a2ui-card';
  static hostPart = 'card';
  static hostStyles = cardStyles;
}
