import {css, LitElement, type nothing, type PropertyDeclarations, type TemplateResult} from 'lit';
import {localeOf} from '../../base/surface-of.js';
import {renderToneMark, type Tone} from '../../base/tone.js';
import {toneStyles} from '../../styles/tone.styles.js';

// It stands before the Card's first line, for which `neighbourStyles` makes room.
const markStyles = css`
  :host {
    position: absolute;
    inset-block-start: var(--_padding);
    inset-inline-start: var(--_padding);
    display: flex;
    align-items: center;
    height: 1.625em;
    color: var(--_tone);
  }
`;

/** The shape and the word of a Card's tone. A Card itself does not know the page's language. */
export class CardMark extends LitElement {
  static tag = 'a2ui-card-mark';
  static override styles = [toneStyles, markStyles];
  static override properties: PropertyDeclarations = {tone: {}};

  tone?: Tone;

  protected override render(): TemplateResult | typeof nothing {
    return renderToneMark(this.tone, localeOf(this));
  }
}
