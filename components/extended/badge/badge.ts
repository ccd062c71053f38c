import {css, LitElement, nothing, type PropertyDeclarations, type TemplateResult} from 'lit';
import {toText} from '../../../src/util/coerce.js';
import {isInControl} from '../../base/in-control.js';
import {localeOf} from '../../base/surface-of.js';
import {toTone} from '../../base/tone.js';
import {baseStyles} from '../../styles/styles.js';
import {toneStyles} from '../../styles/tone.styles.js';
import {badgeStyles, renderBadge} from '../tone/badge-view.js';

const ownStyles = css`
  :host {
    display: flex;
    align-items: start;
    width: fit-content;
    max-width: 100%;
  }

  :host([data-empty]) {
    display: none;
  }
`;

/**
 * A short status. With no text it takes no room.
 *
 * @tag a2ui-badge
 * @csspart badge - The box around the tone's shape and the text.
 */
export class A2uiBadge extends LitElement {
  static tag = 'a2ui-badge';
  static parts = ['badge'];
  static override styles = [baseStyles, toneStyles, badgeStyles, ownStyles];
  static override properties: PropertyDeclarations = {text: {}, tone: {}};

  text?: string;
  tone?: string;

  get #words(): string {
    return toText(this.text).trim();
  }

  protected override willUpdate(): void {
    this.toggleAttribute('data-empty', !this.#words);
  }

  protected override render(): TemplateResult | typeof nothing {
    if (!this.#words) return nothing;
    // The tone's word would become a part of a button's name.
    const locale = isInControl(this) ? undefined : localeOf(this);
    return renderBadge(this.#words, toTone(this.tone), locale);
  }
}
