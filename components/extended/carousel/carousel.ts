import {html, LitElement, nothing, type PropertyDeclarations, type TemplateResult} from 'lit';
import {defineLabels} from '../../base/labels.js';
import {markListItems} from '../../base/list-items.js';
import {OverflowController} from '../../base/overflow-controller.js';
import {localeOf} from '../../base/surface-of.js';
import {CHEVRON, glyph, glyphStyles} from '../../basic/icon/glyph.js';
import type {Accessibility} from '../../contract.js';
import {baseStyles, buttonStyles} from '../../styles/styles.js';
import {wideStyles} from '../../styles/wide.styles.js';
import {CardScroller} from './card-scroller.js';
import {carouselStyles} from './carousel.styles.js';

const label = defineLabels({
  en: {carousel: 'Carousel', previousCards: 'Previous', nextCards: 'Next'},
  de: {carousel: 'Karussell', previousCards: 'Zurück', nextCards: 'Weiter'},
  es: {carousel: 'Carrusel', previousCards: 'Anterior', nextCards: 'Siguiente'},
  fr: {carousel: 'Carrousel', previousCards: 'Précédent', nextCards: 'Suivant'},
});

/**
 * Equally large cards in a strip that scrolls sideways and snaps. A button shows on each side that
 * has more, and the arrow keys, Home and End move the strip. On paper the cards wrap.
 *
 * @tag a2ui-carousel
 * @slot - The cards.
 * @csspart carousel-track - The strip that scrolls.
 * @csspart carousel-button - The previous and next buttons.
 */
export class A2uiCarousel extends LitElement {
  static tag = 'a2ui-carousel';
  static parts = ['carousel-track', 'carousel-button'];
  static override styles = [baseStyles, wideStyles, buttonStyles, glyphStyles, carouselStyles];
  static override properties: PropertyDeclarations = {accessibility: {attribute: false}};

  accessibility?: Accessibility;

  readonly #overflow = new OverflowController(this, '.track');
  #scroller: CardScroller | undefined;

  /** Scrolls to a template's row. Any other card comes into view as its field takes the focus. */
  reveal(_slot: string, row?: number): void {
    const card = row === undefined ? undefined : this.children[row];
    if (card) this.#scroller?.show(card);
  }

  protected override willUpdate(): void {
    // A button that is about to go hands the focus on, so that the keyboard keeps its place.
    const {hasMoreBefore, hasMoreAfter} = this.#overflow;
    const focused = this.shadowRoot?.activeElement;
    const isGoing = focused?.matches('.before')
      ? !hasMoreBefore
      : focused?.matches('.after') && !hasMoreAfter;
    if (isGoing) this.#track.focus({preventScroll: true});
  }

  protected override firstUpdated(): void {
    this.#scroller = new CardScroller(this.#track, this);
  }

  protected override render(): TemplateResult {
    const {accessibility} = this;
    const {hasMoreBefore, hasMoreAfter} = this.#overflow;
    const kind = label(localeOf(this), 'carousel');
    return html`<div
      class="frame"
      role="group"
      aria-roledescription=${accessibility?.label ? kind : nothing}
      aria-label=${accessibility?.label || kind}
      aria-description=${accessibility?.description || nothing}
    >
      ${hasMoreBefore ? this.#renderButton('before') : nothing}
      ${hasMoreAfter ? this.#renderButton('after') : nothing}
      <div
        class="track"
        part="carousel-track"
        tabindex=${hasMoreBefore || hasMoreAfter ? 0 : nothing}
        @scroll=${() => this.#overflow.check()}
        @keydown=${this.#onKeyDown}
        @focusin=${this.#onFocusIn}
      >
        <slot @slotchange=${this.#onCardsChange}></slot>
      </div>
    </div>`;
  }

  #renderButton(side: 'before' | 'after'): TemplateResult {
    const isForward = side === 'after';
    return html`<button
      class="button ${side}"
      part="carousel-button"
      aria-label=${label(localeOf(this), isForward ? 'nextCards' : 'previousCards')}
      @click=${() => this.#scroller?.moveBy(this.#scroller.pageSize * (isForward ? 1 : -1))}
    >
      ${glyph(CHEVRON)}
    </button>`;
  }

  get #track(): HTMLElement {
    return this.renderRoot.querySelector('.track')!;
  }

  #onCardsChange(): void {
    markListItems(this.#track, [...this.children], this);
    // The overflow is checked after each update.
    this.requestUpdate();
  }

  #onKeyDown(event: KeyboardEvent): void {
    const rightward = this.matches(':dir(rtl)') ? -1 : 1;
    const moves = {ArrowRight: rightward, ArrowLeft: -rightward, Home: -Infinity, End: Infinity};
    const cardCount = new Map(Object.entries(moves)).get(event.key);
    if (!cardCount || event.target !== this.#track || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.#scroller?.moveBy(cardCount);
  }

  /** A card that is being clicked stays put, or the click would end on something else. */
  #onFocusIn(event: FocusEvent): void {
    const path = event.composedPath();
    const card = [...this.children].find((child) => path.includes(child));
    const isClicked = card?.matches(':hover') && !(path[0] as Element).matches(':focus-visible');
    if (card && !isClicked) this.#scroller?.show(card);
  }
}
