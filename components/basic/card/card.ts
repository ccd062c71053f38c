import {setAttribute} from '../../../src/util/dom/write-dom.js';
import {Box} from '../../base/box.js';
import {defineElement} from '../../base/define-element.js';
import {toTone} from '../../base/tone.js';
import {CardMark} from './card-mark.js';
import {cardStyles} from './card.styles.js';

/**
 * A raised panel around one child. A tone tints it, and puts its shape before its first line.
 *
 * @tag a2ui-card
 * @slot - The child.
 * @csspart card - The element itself.
 */
export class A2uiCard extends Box {
  static tag = 'a2ui-card';
  static hostPart = 'card';
  static hostStyles = cardStyles;

  #mark?: CardMark;

  get tone(): string | undefined {
    return this.#mark?.tone;
  }

  set tone(value: string | undefined) {
    const tone = toTone(value);
    if (tone === this.tone) return;
    setAttribute(this, 'data-tone', tone);
    defineElement(CardMark);
    this.#mark ??= this.root.insertBefore(new CardMark(), this.root.firstChild);
    this.#mark.tone = tone;
  }
}
