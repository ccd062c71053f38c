import {setAttribute} from '../../../src/util/dom/write-dom.js';
import {Box} from '../../base/box.js';
import {defineElement} from '../../base/define-element.js';
import {toTone} from '../../base/tone.js';
import {cardStyles} from './card.styles.js';
import {ToneCorner} from './tone-corner.js';

/**
 * A raised panel around one child. A tone tints it, and puts its shape in a corner.
 *
 * @tag a2ui-card
 * @slot - The child.
 * @csspart card - The element itself.
 */
export class A2uiCard extends Box {
  static tag = 'a2ui-card';
  static hostPart = 'card';
  static hostStyles = cardStyles;

  #corner?: ToneCorner;

  get tone(): string | undefined {
    return this.#corner?.tone;
  }

  set tone(value: string | undefined) {
    const tone = toTone(value);
    if (tone === this.tone) return;
    setAttribute(this, 'data-tone', tone);
    defineElement(ToneCorner);
    this.#corner ??= this.root.insertBefore(new ToneCorner(), this.root.firstChild);
    this.#corner.tone = tone;
  }
}
