import {html, nothing, type TemplateResult} from 'lit';
import {repeat} from 'lit/directives/repeat.js';
import {waitingLabel} from '../../../components/base/waiting.js';
import type {HeldUrl} from '../../engine/url-policy.js';
import {focusedElement, holdFocus} from '../../util/dom/focus.js';
import {NoticeBox} from './notice-box.js';

/** A URL that waits, and the element that has it. The agent's icon has none. */
export interface Offer {
  readonly url: HeldUrl;
  readonly element: Element | undefined;
}

interface Question extends Offer {
  /** It had the focus before the question. */
  readonly returnTo: Element | null;
}

interface UrlNoticeOptions {
  /** The box around the surface. */
  readonly frame: HTMLElement;
  locale(): string;
  loadFrom(host: string): void;
  open(address: string): void;
}

/** Asks the person about URLs: those that no element offers itself, and a link being followed. */
export class UrlNotices {
  readonly #options: UrlNoticeOptions;
  readonly #offerBox: NoticeBox;
  readonly #questionBox: NoticeBox;
  #offers: readonly Offer[] = [];
  #question: Question | undefined;

  constructor(options: UrlNoticeOptions) {
    this.#options = options;
    this.#offerBox = new NoticeBox(options.frame, 'notices offers');
    this.#questionBox = new NoticeBox(options.frame, 'notices');
    // A dialog takes the focus as it opens, and may hold what is on offer.
    options.frame.addEventListener('focusin', () => this.#showOffers());
  }

  offer(offers: readonly Offer[]): void {
    this.#offers = offers;
    this.#showOffers();
    if (this.#question?.element?.isConnected === false) this.#endQuestion();
  }

  /** Opens a link once the person agrees. */
  ask({url, element}: Offer): void {
    const box = this.#questionBox;
    this.#question = {url, element, returnTo: focusedElement()};
    box.show(this.#renderQuestion(url), [element]);
    // The focus is on neither button, so that a second Enter agrees to nothing.
    box.element.querySelector<HTMLElement>('.notice')?.focus();
  }

  #showOffers(): void {
    if (!this.#offers.length) {
      this.#offerBox.hide();
      return;
    }
    const urls = this.#offers.map(({url}) => url);
    const hosts = new Set(urls.filter(({kind}) => kind === 'media').map(({host}) => host));
    const links = urls.filter(({kind}) => kind === 'link');
    const linksByAddress = new Map(links.map((link) => [link.address, link]));
    const content = [
      hosts.size ? this.#renderMediaOffer(hosts) : nothing,
      [...linksByAddress.values()].map((link) => this.#renderLinkOffer(link)),
    ];
    const subjects = this.#offers.map(({element}) => element);
    this.#offerBox.show(content, subjects);
  }

  #renderMediaOffer(hosts: ReadonlySet<string>): TemplateResult {
    const locale = this.#options.locale();
    const renderButton = (host: string): TemplateResult =>
      html`<button part="proceed" @click=${() => this.#load(host)}>
        <bdi>${waitingLabel(locale, 'loadFrom', {host})}</bdi>
      </button>`;
    return html`<div class="notice" part="notice">
      <bdi>${waitingLabel(locale, 'mediaWaits')}</bdi>${repeat(hosts, (host) => host, renderButton)}
    </div>`;
  }

  #renderLinkOffer(link: HeldUrl): TemplateResult {
    return html`<div class="notice" part="notice">${this.#renderLinkChoice(link)}</div>`;
  }

  #renderLinkChoice({host, address}: HeldUrl): TemplateResult {
    const locale = this.#options.locale();
    return html`<bdi>${waitingLabel(locale, 'linkHoldsTyping')}</bdi>
      <button part="proceed" @click=${(event: MouseEvent) => this.#open(address, event)}>
        <bdi>${waitingLabel(locale, 'continueTo', {host})}</bdi>
      </button>`;
  }

  #renderQuestion(link: HeldUrl): TemplateResult {
    const locale = this.#options.locale();
    return html`<div
      class="notice"
      part="notice"
      role="alertdialog"
      tabindex="-1"
      aria-label=${waitingLabel(locale, 'linkHoldsTyping')}
      @keydown=${(event: KeyboardEvent) => this.#onKeyDown(event)}
    >
      ${this.#renderLinkChoice(link)}
      <button part="decline" @click=${() => this.#endQuestion()}>
        ${waitingLabel(locale, 'stayHere')}
      </button>
    </div>`;
  }

  #load(host: string): void {
    // The button is about to go.
    holdFocus(this.#offerBox.element.assignedSlot?.closest('dialog') ?? this.#options.frame);
    this.#options.loadFrom(host);
  }

  #open(address: string, {detail}: MouseEvent): void {
    // The question may have come up under the pointer, in the middle of a double click.
    if (detail > 1) return;
    this.#endQuestion();
    this.#options.open(address);
  }

  #onKeyDown(event: KeyboardEvent): void {
    if (event.key !== 'Escape') return;
    // A dialog around the question stays open.
    event.preventDefault();
    this.#endQuestion();
  }

  #endQuestion(): void {
    const box = this.#questionBox;
    const returnTo = this.#question?.returnTo;
    const hadFocus = box.element.matches(':focus-within');
    this.#question = undefined;
    box.hide();
    if (!hadFocus) return;
    if (returnTo instanceof HTMLElement && returnTo.isConnected) returnTo.focus();
    else holdFocus(this.#options.frame);
  }
}
