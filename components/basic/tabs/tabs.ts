import {
  html,
  LitElement,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import {defineLabels} from '../../base/labels.js';
import {localeOf} from '../../base/surface-of.js';
import type {Accessibility} from '../../contract.js';
import {baseStyles} from '../../styles/styles.js';
import {glyph, glyphStyles} from '../icon/glyph.js';
import {OverflowController} from './overflow-controller.js';
import {tabsStyles} from './tabs.styles.js';

const CHEVRON = 'm9 6 6 6-6 6';

const label = defineLabels({
  en: {tab: 'Tab {number}'},
  de: {tab: 'Tab {number}'},
  es: {tab: 'Pestaña {number}'},
  fr: {tab: 'Onglet {number}'},
});

/**
 * Shows one of several children. The arrow keys, Home and End move between tabs. Titles that do
 * not fit scroll, and an arrow shows on each side that has more.
 *
 * @tag a2ui-tabs
 * @slot tabs/0/child - The first tab's content, and so on.
 * @csspart tab-list - The strip of tabs.
 * @csspart tab - Each tab.
 * @csspart tab-selected - The selected tab.
 * @csspart tab-panel - The box around the content.
 */
export class A2uiTabs extends LitElement {
  static tag = 'a2ui-tabs';
  static parts = ['tab-list', 'tab', 'tab-selected', 'tab-panel'];
  static override styles = [baseStyles, glyphStyles, tabsStyles];
  static override properties: PropertyDeclarations = {
    tabs: {attribute: false},
    accessibility: {attribute: false},
    selected: {state: true},
  };

  tabs?: readonly {title?: string}[];
  accessibility?: Accessibility;
  private selected = 0;
  readonly #overflow = new OverflowController(this, '[role=tablist]');

  /** Shows the tab that holds this slot, at once. */
  reveal(slot: string): void {
    // A pending change of the tabs goes first, or it would move the new selection.
    this.performUpdate();
    const [, index] = slot.split('/');
    this.selected = Number(index) || 0;
    this.performUpdate();
  }

  override focus(options?: FocusOptions): void {
    this.#selectedTab?.focus(options);
  }

  get #selectedTab(): HTMLElement | undefined {
    return this.shadowRoot?.querySelector<HTMLElement>('[aria-selected=true]') ?? undefined;
  }

  /** The selection follows its title when tabs move, or keeps its position if that is gone. */
  protected override willUpdate(changed: PropertyValues<this>): void {
    const tabs = this.tabs ?? [];
    const formerTitle = changed.get('tabs')?.[this.selected]?.title;
    const hasLeftItsPlace = formerTitle && tabs[this.selected]?.title !== formerTitle;
    const newPlace = hasLeftItsPlace ? tabs.findIndex(({title}) => title === formerTitle) : -1;
    if (newPlace >= 0) this.selected = newPlace;
    else this.selected = Math.max(0, Math.min(this.selected, tabs.length - 1));
  }

  protected override updated(changed: PropertyValues): void {
    const hasSelectionMoved = changed.get('selected') !== undefined;
    if (hasSelectionMoved) this.#overflow.bringIntoView(this.#selectedTab);
  }

  protected override render(): TemplateResult | typeof nothing {
    const {tabs, selected, accessibility} = this;
    if (!tabs?.length) return nothing;
    return html`<div class="strip">
        ${this.#overflow.hasMoreBefore ? this.#renderArrow('before') : nothing}
        ${this.#overflow.hasMoreAfter ? this.#renderArrow('after') : nothing}
        <div
          part="tab-list"
          role="tablist"
          aria-label=${accessibility?.label || nothing}
          aria-description=${accessibility?.description || nothing}
          @keydown=${this.#onKeyDown}
          @scroll=${() => this.#overflow.check()}
        >
          ${tabs.map(({title = ''}, index) => this.#renderTab(title, index))}
        </div>
      </div>
      <div
        id="panel"
        part="tab-panel"
        role="tabpanel"
        tabindex="0"
        aria-labelledby="tab-${selected}"
      >
        <slot name="tabs/${selected}/child"></slot>
      </div>`;
  }

  /** It is for the pointer. The keyboard and screen readers reach every tab without it. */
  #renderArrow(side: 'before' | 'after'): TemplateResult {
    return html`<span
      class="more ${side}"
      aria-hidden="true"
      @click=${() => this.#overflow.turnPage(side)}
    >
      ${glyph(CHEVRON)}
    </span>`;
  }

  #renderTab(title: string, index: number): TemplateResult {
    const isSelected = index === this.selected;
    return html`<button
      id="tab-${index}"
      part=${isSelected ? 'tab tab-selected' : 'tab'}
      role="tab"
      tabindex=${isSelected ? 0 : -1}
      aria-controls="panel"
      aria-selected=${isSelected}
      aria-label=${title ? nothing : label(localeOf(this), 'tab', {number: index + 1})}
      .textContent=${title}
      @click=${() => this.#select(index)}
    ></button>`;
  }

  #select(index: number): void {
    this.selected = index;
  }

  #onKeyDown(event: KeyboardEvent): void {
    const index = this.#indexForKey(event.key);
    if (index === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.#select(index);
    this.performUpdate();
    this.focus();
  }

  /** The arrow keys go round, in the direction of the script. */
  #indexForKey(key: string): number | undefined {
    const count = this.tabs?.length ?? 0;
    const rightward = this.matches(':dir(rtl)') ? -1 : 1;
    switch (key) {
      case 'ArrowRight':
        return (this.selected + rightward + count) % count;
      case 'ArrowLeft':
        return (this.selected - rightward + count) % count;
      case 'Home':
        return 0;
      case 'End':
        return count - 1;
      default:
        return undefined;
    }
  }
}
