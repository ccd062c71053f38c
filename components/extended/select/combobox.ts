import {
  html,
  nothing,
  type ReactiveController,
  type ReactiveElement,
  type TemplateResult,
} from 'lit';
import {live} from 'lit/directives/live.js';
import type {Option} from '../../../src/util/options.js';
import {attributes} from '../../base/attributes.js';
import {labelText} from '../../base/label-text.js';
import {glyph} from '../../basic/icon/glyph.js';
import {outlines} from '../../basic/icon/icons.compiled.js';
import {keepFocus} from '../keep-focus.js';
import {OptionList} from './option-list.js';
import {isNamedBy, searchOptions} from './search-options.js';
import {selectLabel} from './select-labels.js';
import {CHEVRON, type SelectView} from './select-view.js';
import {showPopup} from './show-popup.js';

const DISTANCE_OF_KEY: Partial<Record<string, number>> = {
  ArrowDown: 1,
  ArrowUp: -1,
  PageDown: 10,
  PageUp: -10,
};
/** These move the caret instead, once something is typed. */
const END_OF_KEY: Partial<Record<string, number>> = {Home: -Infinity, End: Infinity};

/** The searchable form of a Select. The focus stays in its text box, whose text only ever searches. */
export class Combobox implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #getView: () => SelectView;
  readonly #list: OptionList;
  #isOpen = false;
  /** Undefined while the box shows the choice, and not what was typed. */
  #search: string | undefined;
  #releasePopup: (() => void) | undefined;

  constructor(host: ReactiveElement, getView: () => SelectView) {
    this.#host = host;
    this.#getView = getView;
    this.#list = new OptionList(host);
    host.addController(this);
  }

  get isOpen(): boolean {
    return this.#isOpen;
  }

  get #input(): HTMLInputElement | null {
    return this.#host.renderRoot.querySelector('input');
  }

  hostUpdate(): void {
    if (this.#isOpen && this.#getView().isDisabled) this.#close();
  }

  hostUpdated(): void {
    const popup = this.#host.renderRoot.querySelector<HTMLElement>('[popover]');
    const box = this.#input?.closest<HTMLElement>('.box');
    if (!popup || !box) return;
    this.#releasePopup ??= showPopup(popup, box, {
      onPlaced: () => this.#list.revealActive(),
      onPressOutside: this.#leave,
    });
    this.#list.rendered();
  }

  hostDisconnected(): void {
    this.#close();
  }

  render(): TemplateResult {
    const view = this.#getView();
    const {chosen, isMultiple, locale} = view;
    if (this.#isOpen) this.#findMatches();
    const hasMatches = this.#isOpen && this.#list.options.length > 0;
    const notice = selectLabel(locale, view.options.length ? 'noMatches' : 'nothingOffered');
    const shownNotice = this.#isOpen && !hasMatches ? notice : '';
    const canClear = chosen.some(({value}) => value !== '') && !view.isDisabled;
    return html`<div class="control box" part="input" @mousedown=${keepFocus}>
        <div class="entry" @click=${this.#onEntryClick}>
          ${isMultiple ? chosen.map((option) => this.#renderTag(option, view)) : nothing}
          ${this.#renderInput(view, hasMatches)}
        </div>
        ${canClear ? this.#renderClear(view) : nothing}
        <button
          class="tool"
          tabindex="-1"
          aria-label=${selectLabel(locale, 'showOptions')}
          aria-expanded=${this.#isOpen}
          ?disabled=${view.isDisabled}
          @click=${this.#toggle}
        >
          ${glyph(CHEVRON)}
        </button>
      </div>
      ${this.#isOpen ? this.#renderPopup(view, shownNotice) : nothing}
      <div class="visually-hidden" role="status">${shownNotice}</div>`;
  }

  /** With many choices the box holds no text, so a description says what they are. */
  #renderInput(view: SelectView, hasMatches: boolean): TemplateResult {
    const {chosen, isMultiple, controlAttributes} = view;
    const labels = chosen.map(({label}) => label).join(', ');
    const description = [controlAttributes['aria-description'], isMultiple && labels];
    return html`<input
      id="control"
      class=${this.#search ? 'searching' : nothing}
      role="combobox"
      autocomplete="off"
      autocapitalize="none"
      spellcheck="false"
      aria-autocomplete="list"
      aria-expanded=${hasMatches}
      ${attributes({
        ...controlAttributes,
        'aria-description': description.filter(Boolean).join('. '),
        'aria-controls': hasMatches && 'options',
        'aria-activedescendant': hasMatches && this.#list.activeId,
        inputmode: !view.isLong && 'none',
        placeholder: !(isMultiple && chosen.length) && view.placeholder,
      })}
      .value=${live(this.#search ?? (isMultiple ? '' : labels))}
      @input=${this.#onInput}
      @keydown=${this.#onKeyDown}
      @blur=${this.#leave}
    />`;
  }

  /** The keyboard removes a choice in the list, or with Backspace, so its button is no tab stop. */
  #renderTag(option: Option, view: SelectView): TemplateResult {
    const remove = (event: Event): void => {
      event.stopPropagation();
      view.choose(view.chosen.filter((other) => other !== option));
    };
    return html`<span class="tag" part="tag">
      <bdi>${labelText(option.label)}</bdi>
      <button
        class="tool"
        tabindex="-1"
        aria-label=${selectLabel(view.locale, 'removeSelected', {name: option.label})}
        ?disabled=${view.isDisabled}
        @click=${remove}
      >
        ${glyph(outlines.close)}
      </button>
    </span>`;
  }

  #renderClear(view: SelectView): TemplateResult {
    const clear = (): void => {
      this.#close();
      this.#input?.focus();
      view.choose([]);
    };
    return html`<button
      class="tool clear"
      part="clear"
      tabindex="-1"
      aria-label=${selectLabel(view.locale, 'clearSelection')}
      @click=${clear}
    >
      ${glyph(outlines.close)}
    </button>`;
  }

  #renderPopup({name, isMultiple, chosen}: SelectView, notice: string): TemplateResult {
    const values = new Set(chosen.map(({value}) => String(value)));
    const onPick = (option: Option): void => this.#pick(option);
    return html`<div popover="manual" part="popup" @mousedown=${keepFocus}>
      ${this.#list.render({name, isMultiple, chosen: values, onPick})}
      ${notice ? html`<div class="notice" aria-hidden="true">${notice}</div>` : nothing}
    </div>`;
  }

  #findMatches(): void {
    this.#list.options = searchOptions(this.#getView().options, this.#search ?? '');
  }

  #open(): void {
    if (this.#isOpen) return;
    const {chosen, isMultiple} = this.#getView();
    this.#isOpen = true;
    this.#findMatches();
    this.#list.activate(isMultiple ? undefined : chosen.at(0));
    this.#input?.select();
  }

  /** What was typed gives way to the choice. */
  #close(): void {
    if (!this.#isOpen) return;
    this.#isOpen = false;
    this.#search = undefined;
    this.#releasePopup?.();
    this.#releasePopup = undefined;
    this.#host.requestUpdate();
  }

  #pick(option: Option): void {
    const view = this.#getView();
    if (view.isMultiple) {
      const others = view.chosen.filter(({value}) => value !== option.value);
      this.#search = undefined;
      this.#findMatches();
      this.#list.activate(option);
      view.choose(others.length < view.chosen.length ? others : [...others, option]);
    } else {
      this.#close();
      view.choose([option]);
      this.#selectText();
    }
  }

  /** The next key then starts a new search, and does not add to the label of the choice. */
  #selectText(): void {
    void this.#host.updateComplete.then(() => {
      if (this.#input?.matches(':focus') && !this.#isOpen) this.#input.select();
    });
  }

  /** A single choice follows a box that is left empty, or with the whole label of one option. */
  readonly #leave = (): void => {
    const view = this.#getView();
    const search = this.#search;
    this.#close();
    if (search === undefined || view.isMultiple) return;
    const named = view.options.filter((option) => isNamedBy(option, search));
    if (named.length === 1 || !search.trim()) view.choose(named);
  };

  readonly #toggle = (): void => {
    this.#input?.focus();
    if (this.#isOpen) this.#leave();
    else this.#open();
  };

  readonly #onEntryClick = (): void => {
    if (this.#getView().isDisabled) return;
    this.#input?.focus();
    this.#open();
  };

  readonly #onInput = (event: Event): void => {
    const search = (event.target as HTMLInputElement).value;
    this.#isOpen = true;
    this.#search = search;
    this.#findMatches();
    this.#list.activate(search.trim() ? this.#list.options.at(0) : undefined);
  };

  readonly #onKeyDown = (event: KeyboardEvent): void => {
    if (event.isComposing || !this.#handleKey(event)) return;
    // Otherwise Enter would send the form, and Escape would close a dialog around it.
    event.preventDefault();
    event.stopPropagation();
  };

  /** Returns false for a key that is left to the text box or the page. */
  #handleKey({key, altKey, repeat}: KeyboardEvent): boolean {
    const isBrowsing = this.#isOpen && !this.#search;
    const distance = DISTANCE_OF_KEY[key] ?? (isBrowsing ? END_OF_KEY[key] : undefined);
    if (distance) this.#move(distance, altKey);
    else if (key === 'Enter') this.#onEnter(repeat);
    else if (key === ' ' && this.#search === undefined) this.#onEnter(repeat);
    else if (key === 'Escape' && this.#isOpen) this.#cancel();
    else return key === 'Backspace' && !repeat && this.#removeLast();
    return true;
  }

  #move(distance: number, onlyOpens: boolean): void {
    const wasOpen = this.#isOpen;
    this.#open();
    if (onlyOpens || (!wasOpen && this.#list.active)) return;
    if (!Number.isFinite(distance)) {
      this.#list.activate(this.#list.options.at(distance > 0 ? -1 : 0));
    } else this.#list.moveBy(distance);
  }

  #onEnter(isRepeat: boolean): void {
    if (isRepeat) return;
    const {active} = this.#list;
    if (!this.#isOpen) this.#open();
    else if (active) this.#pick(active);
    else if (!this.#search?.trim()) this.#leave();
  }

  #cancel(): void {
    this.#close();
    this.#selectText();
  }

  #removeLast(): boolean {
    const view = this.#getView();
    if (!view.isMultiple || this.#search || !view.chosen.length) return false;
    view.choose(view.chosen.slice(0, -1));
    return true;
  }
}
