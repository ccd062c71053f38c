import {html, nothing, type PropertyDeclarations, type TemplateResult} from 'lit';
import {keyed} from 'lit/directives/keyed.js';
import {toText} from '../../../src/util/coerce.js';
import {attributes} from '../../base/attributes.js';
import {renderWithFigures} from '../../base/figures.js';
import {MarkdownElement} from '../../base/markdown-element.js';
import {localeOf} from '../../base/surface-of.js';
import {renderToneMark, type Tone, toTone} from '../../base/tone.js';
import {A2uiText} from '../../basic/text/text.js';
import type {Accessibility} from '../../contract.js';
import {baseStyles} from '../../styles/styles.js';
import {toneStyles} from '../../styles/tone.styles.js';
import {alertStyles} from './alert.styles.js';
import {Announcer} from './announcer.js';

const ROLES: Record<Tone, string> = {
  neutral: 'note',
  info: 'status',
  success: 'status',
  warning: 'status',
  danger: 'alert',
};

/**
 * A message that stands out. Its text is Markdown. Screen readers interrupt for `danger`, say
 * nothing of `neutral`, and read the others at the next pause, once the text has stopped changing.
 *
 * @tag a2ui-alert
 * @csspart alert - The box.
 * @csspart alert-title - The title.
 * @csspart alert-text - The box around the text, which has the parts of a Text.
 */
export class A2uiAlert extends MarkdownElement {
  static tag = 'a2ui-alert';
  static parts = ['alert', 'alert-title', 'alert-text', ...A2uiText.parts];
  static override styles = [baseStyles, toneStyles, alertStyles];
  static override properties: PropertyDeclarations = {
    title: {attribute: false},
    tone: {},
    accessibility: {attribute: false},
  };

  override title = '';
  /** The default is `info`. */
  tone?: string;
  accessibility?: Accessibility;

  readonly #announcer = new Announcer(this);

  get #tone(): Tone {
    return toTone(this.tone) ?? 'info';
  }

  get #words(): string {
    return `${toText(this.title)} ${toText(this.text)}`.trim();
  }

  protected override willUpdate(): void {
    const words = this.#words;
    this.toggleAttribute('data-empty', !words);
    this.#announcer.follow(words && `${this.#tone} ${words}`, this.#tone === 'danger');
  }

  // A live region is read out whole when any of it changes, so a new mark announces the message.
  protected override render(): TemplateResult | typeof nothing {
    if (!this.#words) return nothing;
    const tone = this.#tone;
    const {count, isWaiting} = this.#announcer;
    const state = {
      'aria-label': this.accessibility?.label,
      'aria-description': this.accessibility?.description,
      'aria-busy': isWaiting && 'true',
      'aria-live': isWaiting && 'off',
    };
    return html`<div
      class="alert"
      part="alert"
      data-tone=${tone}
      role=${ROLES[tone]}
      ${attributes(state)}
    >
      ${keyed(count, renderToneMark(tone, localeOf(this)))}
      <div class="body">
        <div class="title" part="alert-title" ?hidden=${!this.title}>
          ${renderWithFigures(this.title)}
        </div>
        <div part="alert-text">${this.renderText()}</div>
      </div>
    </div>`;
  }
}
