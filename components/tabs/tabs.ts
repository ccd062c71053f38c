import {html, LitElement, nothing, type PropertyValues, type TemplateResult} from 'lit';
import type {Accessibility} from '../contract.js';
import {defineLabels} from '../shared/labels.js';
import {baseStyles} from '../shared/styles.js';
import {localeOf} from '../shared/surface-of.js';
import {tabsStyles} from './tabs.styles.js';

const label = defineLabels({en: {tab: 'Tab {number}'}, de: {tab: 'Tab {number}'}, es: {tab: 'Pestaña {number}'}, fr: {tab: 'Onglet {number}'}});

/**
 * Shows one of several children. The arrow keys, Home and End move between tabs.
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
  static override styles = [baseStyles, tabsStyles];
  static override properties = {tabs: {attribute: false}, accessibility: {attribute: false}, selected: {state: true}};

  tabs?: readonly {title?: string}[];
  accessibility?: Accessibility;
  private selected = 0;

  /** Shows the tab that holds this slot, at once. */
  reveal(slot: string): void {
    this.performUpdate();
    this.selected = Number(slot.split('/')[1]) || 0;
    this.performUpdate();
  }

  override focus(options?: FocusOptions): void {
    this.renderRoot?.querySelector<HTMLElement>('[aria-selected=true]')?.focus(options);
  }

  /** The selection follows its title when tabs move, and keeps its position when the title is gone. */
  protected override willUpdate(changed: PropertyValues<this>): void {
    const tabs = this.tabs ?? [];
    const title = changed.get('tabs')?.[this.selected]?.title;
    const moved = title && tabs[this.selected]?.title !== title ? tabs.findIndex((tab) => tab.title === title) : -1;
    this.selected = moved < 0 ? Math.max(0, Math.min(this.selected, tabs.length - 1)) : moved;
  }

  protected override render(): TemplateResult | typeof nothing {
    const {tabs, selected, accessibility} = this;
    if (!tabs?.length) return nothing;
    return html`
      <div role="tablist" part="tab-list" aria-label=${accessibility?.label || nothing}
        aria-description=${accessibility?.description || nothing} @keydown=${this.#onKeyDown}>
        ${tabs.map(({title}, index) => html`
          <button role="tab" id="tab-${index}" part="tab ${index === selected ? 'tab-selected' : ''}" aria-controls="panel"
            aria-selected=${index === selected} tabindex=${index === selected ? 0 : -1}
            aria-label=${title ? nothing : label(localeOf(this), 'tab', {number: index + 1})}
            @click=${() => (this.selected = index)}>${title}</button>`)}
      </div>
      <div role="tabpanel" id="panel" part="tab-panel" tabindex="0" aria-labelledby="tab-${selected}">
        <slot name="tabs/${selected}/child"></slot>
      </div>`;
  }

  #onKeyDown(event: KeyboardEvent): void {
    const count = this.tabs!.length;
    const forward = this.matches(':dir(rtl)') ? -1 : 1;
    const target = {ArrowRight: this.selected + forward, ArrowLeft: this.selected - forward, Home: 0, End: -1}[event.key];
    if (target === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.selected = (target + count) % count;
    this.performUpdate();
    this.focus();
  }
}
