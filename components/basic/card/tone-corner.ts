import {css, LitElement, type nothing, type PropertyDeclarations, type TemplateResult} from 'lit';
import {localeOf} from '../../base/surface-of.js';
import {renderToneMark, type Tone} from '../../base/tone.js';
import {toneStyles} from '../../styles/tone.styles.js';

// It stays within the Card's padding, so it covers nothing and moves nothing.
const cornerStyles = css`
  :host {
    position: absolute;
    inset-block-start: 0.25rem;
    inset-inline-end: 0.25rem;
    display: flex;
    color: var(--_tone);
    font-size: 0.875rem;
  }
`;

/** The shape and the word of a Card's tone. A Card itself does not know the page's language. */
export class ToneCorner extends LitElement {
  static tag = 'a2ui-tone-corner';
  static override styles = [toneStyles, cornerStyles];
  static override properties: PropertyDeclarations = {tone: {}};

  tone?: Tone;

  protected override render(): TemplateResult | typeof nothing {
    return renderToneMark(this.tone, localeOf(this));
  }
}
