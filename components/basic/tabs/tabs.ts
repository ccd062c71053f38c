import {
  html,
  LitElement,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import {tabLabel} from './tab-labels.js';
import {OverflowController} from '../../base/overflow-controller.js';
import {
  followPlace,
  indexOfSlot,
  isShown,
  nearestPanel,
  type Panel,
  panelsOf,
  type Titles,
} from '../../base/panels.js';
import {localeOf} from '../../base/surface-of.js';
import type {Accessibility} from '../../contract.js';
import {baseStyles} from '../../styles/styles.js';
import {CHEVRON, glyph, glyphStyles} from '../icon/glyph.js';
import {tabsStyles} from './tabs.styles.js';

/**
 * Shows one of several children. The arrow keys, Home and End move between tabs. Titles that do
 * not fit scroll, and an arrow shows on each side that has more. A tab whose child is hidden is left out.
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
    hiddenSlots: {attribute: false},
    selected: {state: true},
  };

  tabs?: Titles;
  accessibility?: Accessibility;
  hiddenSlots?: readonly string[];
  /** While this tab is hidden, another stands in for it. */
  private selected = 0;
  #panels: readonly Panel[] = [];
  readonly #overflow = new OverflowController(this, '[role=tablist]');

  /** Shows the tab that holds this slot, at once. */
  reveal(slot: string): void {
    // A pending change of the tabs goes first, or it would move the new selection.
    this.performUpdate();
    this.selected = indexOfSlot(slot);
    this.performUpdate();
  }

  override focus(options?: FocusOptions): void {
    this.#selectedTab?.focus(options);
  }

  get #selectedTab(): HTMLElement | undefined {
    return this.shadowRoot?.querySelector<HTMLElement>('[aria-selected=true]') ?? undefined;
  }

  get #present(): Panel | undefined {
    return nearestPanel(this.#panels, this.selected);
  }

  protected override willUpdate(changed: PropertyValues<this>): void {
    const {tabs} = this;
    if (changed.has('tabs')) this.selected = followPlace(this.selected, changed.get('tabs'), tabs);
    this.#panels = panelsOf('tabs', tabs, this.hiddenSlots).filter(isShown);
  }

  protected override updated(changed: PropertyValues): void {
    const hasSelectionMoved = changed.get('selected') !== undefined;
    if (hasSelectionMoved) this.#overflow.bringIntoView(this.#selectedTab);
  }

  protected override render(): TemplateResult | typeof nothing {
    const {accessibility} = this;
    const present = this.#present;
    if (!present) return nothing;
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
          ${this.#panels.map((panel) => this.#renderTab(panel, panel === present))}
        </div>
      </div>
      <div
        id="panel"
        part="tab-panel"
        role="tabpanel"
        tabindex="0"
        aria-labelledby="tab-${present.index}"
        @focusin=${() => this.#select(present.index)}
      >
        <slot name=${present.slot}></slot>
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

  #renderTab({title, index}: Panel, isSelected: boolean): TemplateResult {
    return html`<button
      id="tab-${index}"
      part=${isSelected ? 'tab tab-selected' : 'tab'}
      role="tab"
      tabindex=${isSelected ? 0 : -1}
      aria-controls="panel"
      aria-selected=${isSelected}
      aria-label=${title ? nothing : tabLabel(localeOf(this), 'tab', {number: index + 1})}
      .textContent=${title}
      @click=${() => this.#select(index)}
    ></button>`;
  }

  #select(index: number): void {
    this.selected = index;
  }

  #onKeyDown(event: KeyboardEvent): void {
    const panel = this.#panelForKey(event.key);
    if (!panel || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.#select(panel.index);
    this.performUpdate();
    this.focus();
  }

  /** The arrow keys go round, in the direction of the script. */
  #panelForKey(key: string): Panel | undefined {
    const panels = this.#panels;
    const position = panels.findIndex((panel) => panel === this.#present);
    const rightward = this.matches(':dir(rtl)') ? -1 : 1;
    switch (key) {
      case 'ArrowRight':
        return panels.at((position + rightward) % panels.length);
      case 'ArrowLeft':
        return panels.at((position - rightward) % panels.length);
      case 'Home':
        return panels[0];
      case 'End':
        return panels.at(-1);
      default:
        return undefined;
    }
  }
}
