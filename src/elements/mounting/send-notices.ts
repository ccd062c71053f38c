import {html, nothing, type TemplateResult} from 'lit';
import {repeat} from 'lit/directives/repeat.js';
import {sendLabel} from '../../../components/base/labels.js';
import type {SendNotice} from '../../engine/interaction/send-display.js';
import {holdFocus} from '../../util/dom/focus.js';
import {nameOfButton} from './button-name.js';
import {noteActionByClick} from './double-click.js';
import type {Mount} from './mount.js';
import {NoticeBox} from './notice-box.js';

type Notice = SendNotice<Mount>;

interface NoticeOptions {
  /** The box around the surface. */
  readonly frame: HTMLElement;
  locale(): string;
  isDisabled(): boolean;
}

/** Shows what became of presses. */
export class SendNotices {
  readonly #options: NoticeOptions;
  #box: NoticeBox | undefined;

  constructor(options: NoticeOptions) {
    this.#options = options;
  }

  show(notices: readonly Notice[]): void {
    if (!notices.length) {
      this.#box?.hide();
      return;
    }
    const items = repeat(
      notices,
      ({subject}) => subject,
      (notice) => this.#render(notice),
    );
    const buttons = notices.map(({node}) => node?.view?.element);
    this.#box ??= new NoticeBox(this.#options.frame, 'notices');
    this.#box.show(items, buttons);
  }

  #render(notice: Notice): TemplateResult {
    const {kind} = notice;
    const classes = kind === 'alreadySent' ? 'notice' : 'notice failure';
    const locale = this.#options.locale();
    const name = nameOfButton(notice);
    const warning = notice.retry && notice.hasOlderValues ? sendLabel(locale, 'olderValues') : '';
    return html`<div class=${classes} part="notice" role="alert">
      <span>
        ${name ? html`<b><bdi>${name}</bdi></b> ` : nothing}
        <bdi>${sendLabel(locale, kind)} ${warning}</bdi>
      </span>
      ${this.#renderButton(notice, 'retry')}${this.#renderButton(notice, 'sendAgain')}
    </div>`;
  }

  #renderButton(notice: Notice, purpose: 'retry' | 'sendAgain'): TemplateResult | typeof nothing {
    const send = notice[purpose];
    if (!send) return nothing;
    return html`<button
      part="retry"
      ?disabled=${this.#options.isDisabled()}
      @click=${() => this.#send(notice, send)}
    >
      ${sendLabel(this.#options.locale(), purpose)}
    </button>`;
  }

  /** The notice is about to go, so the focus goes back to where the press was. */
  #send({node}: Notice, send: () => void): void {
    const {frame} = this.#options;
    node?.view?.element.focus({preventScroll: true});
    if (!node || this.#box?.element.matches(':focus-within')) holdFocus(frame);
    noteActionByClick();
    send();
  }
}
