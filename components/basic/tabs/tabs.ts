import type {PropertyValues} from 'lit';
import type {Accessibility} from '../../contract.js';
import {blueprint} from '../../base/blueprint.js';
import {DirectElement} from '../../base/direct-element.js';
import {defineLabels} from '../../base/labels.js';
import {baseStyles} from '../../styles/styles.js';
import {localeOf} from '../../base/surface-of.js';
import {setAttribute, setName, setText} from '../../../src/util/dom/write-dom.js';
import {tabsStyles} from './tabs.styles.js';

const label = defineLabels({
  en: {tab: 'Tab {number}'},
  de: {tab: 'Tab {number}'},
  es: {tab: 'Pestaña {number}'},
  fr: {tab: 'Onglet {number}'},
});

const makeList = blueprint('div', {role: 'tablist', part: 'tab-list'});
const makeTab = blueprint('button', {role: 'tab', 'aria-controls': 'panel'});
const makePanel = blueprint('div', {
  role: 'tabpanel',
  id: 'panel',
  part: 'tab-panel',
  tabindex: '0',
});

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
export class A2uiTabs extends DirectElement {
  static tag = 'a2ui-tabs';
  static parts = ['tab-list', 'tab', 'tab-selected', 'tab-panel'];
  static override styles = [baseStyles, tabsStyles];
  static override properties = {
    tabs: {attribute: false},
    accessibility: {attribute: false},
    selected: {state: true},
  };

  tabs?: readonly {title?: string}[];
  accessibility?: Accessibility;
  private selected = 0;

  readonly #list = makeList();
  readonly #panel = makePanel();
  readonly #slot = this.#panel.appendChild(document.createElement('slot'));

  constructor() {
    super();
    this.#list.addEventListener('keydown', (event) => this.#onKeyDown(event));
  }

  /** Shows the tab that holds this slot, at once. */
  reveal(slot: string): void {
    this.performUpdate();
    this.selected = Number(slot.split('/')[1]) || 0;
    this.performUpdate();
  }

  override focus(options?: FocusOptions): void {
    this.root.querySelector<HTMLElement>('[aria-selected=true]')?.focus(options);
  }

  /** The selection follows its title when tabs move, and keeps its position when the title is gone. */
  protected override willUpdate(changed: PropertyValues<this>): void {
    const tabs = this.tabs ?? [];
    const title = changed.get('tabs')?.[this.selected]?.title;
    const moved =
      title && tabs[this.selected]?.title !== title
        ? tabs.findIndex((tab) => tab.title === title)
        : -1;
    this.selected = moved < 0 ? Math.max(0, Math.min(this.selected, tabs.length - 1)) : moved;
  }

  protected draw(): void {
    const {tabs = [], selected, accessibility} = this;
    const list = this.#list;
    if (!tabs.length) return this.root.replaceChildren();
    setName(list, accessibility?.label, accessibility?.description);
    const buttons = [...list.children];
    for (const surplus of buttons.splice(tabs.length)) surplus.remove();
    tabs.forEach(({title = ''}, index) => {
      const button = buttons[index] ?? this.#addTab(index);
      const isSelected = index === selected;
      Object.assign(button, {
        part: isSelected ? 'tab tab-selected' : 'tab',
        ariaSelected: isSelected,
        tabIndex: isSelected ? 0 : -1,
      });
      setAttribute(
        button,
        'aria-label',
        !title && label(localeOf(this), 'tab', {number: index + 1}),
      );
      setText(button, title);
    });
    setAttribute(this.#panel, 'aria-labelledby', `tab-${selected}`);
    this.#slot.name = `tabs/${selected}/child`;
    if (!list.parentNode) this.root.append(list, this.#panel);
  }

  #addTab(index: number): Element {
    const button = Object.assign(makeTab(), {id: `tab-${index}`});
    button.addEventListener('click', () => (this.selected = index));
    return this.#list.appendChild(button);
  }

  #onKeyDown(event: KeyboardEvent): void {
    const count = this.tabs!.length;
    const forward = this.matches(':dir(rtl)') ? -1 : 1;
    const target = {
      ArrowRight: this.selected + forward,
      ArrowLeft: this.selected - forward,
      Home: 0,
      End: -1,
    }[event.key];
    if (target === undefined || event.altKey || event.metaKey) return;
    event.preventDefault();
    this.selected = (target + count) % count;
    this.performUpdate();
    this.focus();
  }
}
