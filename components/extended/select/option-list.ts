import {html, nothing, type ReactiveElement, type TemplateResult} from 'lit';
import {clamp} from '../../../src/util/clamp.js';
import type {Option} from '../../../src/util/options.js';
import {labelText} from '../../base/label-text.js';
import {glyph} from '../../basic/icon/glyph.js';
import {outlines} from '../../basic/icon/icons.compiled.js';

/** A longer list has rows of one height, and builds only a window of them. */
const MOST_BUILT_WHOLE = 300;
const WINDOW = 80;
const NONE_ACTIVE = -1;

interface ListView {
  readonly name: string | undefined;
  readonly isMultiple: boolean;
  /** The text of each chosen value. */
  readonly chosen: ReadonlySet<string>;
  onPick(option: Option): void;
}

/** The listbox of a combobox, and which of its options the keys are on. */
export class OptionList {
  readonly #host: ReactiveElement;
  #options: readonly Option[] = [];
  #active = NONE_ACTIVE;
  /** The position that the window is built around. */
  #middle = 0;
  #mustReveal = false;

  constructor(host: ReactiveElement) {
    this.#host = host;
  }

  get options(): readonly Option[] {
    return this.#options;
  }

  /** The keys stay on their option, wherever it now is. */
  set options(options: readonly Option[]) {
    const value = this.active?.value;
    this.#options = options;
    this.#active = options.findIndex((option) => option.value === value);
  }

  get active(): Option | undefined {
    return this.#options[this.#active];
  }

  /** Undefined while the active option is not built. */
  get activeId(): string | undefined {
    const {start, end} = this.#window;
    return this.#active >= start && this.#active < end ? `option-${this.#active}` : undefined;
  }

  get #window(): {start: number; end: number} {
    const {length} = this.#options;
    if (length <= MOST_BUILT_WHOLE) return {start: 0, end: length};
    const start = clamp(this.#middle - WINDOW / 2, 0, length - WINDOW);
    return {start, end: start + WINDOW};
  }

  get #element(): HTMLElement | null {
    return this.#host.renderRoot.querySelector('#options');
  }

  /** Puts the keys on an option, or on none, and scrolls there. */
  activate(option: Option | undefined): void {
    this.#moveTo(this.#options.findIndex(({value}) => value === option?.value));
  }

  /** From no option, it enters the list at the end that the move comes from. */
  moveBy(distance: number): void {
    const last = this.#options.length - 1;
    if (this.#active === NONE_ACTIVE) this.#moveTo(distance > 0 ? Math.min(0, last) : last);
    else this.#moveTo(clamp(this.#active + distance, 0, last));
  }

  #moveTo(position: number): void {
    this.#active = position;
    this.#middle = position;
    this.#mustReveal = true;
    this.#host.requestUpdate();
  }

  render(view: ListView): TemplateResult {
    const {start, end} = this.#window;
    const {length} = this.#options;
    return html`<div
      id="options"
      class=${end - start < length ? 'windowed' : nothing}
      role="listbox"
      tabindex="-1"
      aria-label=${view.name ?? nothing}
      aria-multiselectable=${view.isMultiple ? 'true' : nothing}
      ?hidden=${!length}
      @scroll=${this.#onScroll}
    >
      ${this.#options
        .slice(start, end)
        .map((option, index) => this.#renderOption(option, start + index, view))}
    </div>`;
  }

  #renderOption(option: Option, position: number, view: ListView): TemplateResult {
    const isChosen = view.chosen.has(String(option.value));
    return html`<div
      id="option-${position}"
      class=${position === this.#active ? 'active' : nothing}
      part=${isChosen ? 'option option-selected' : 'option'}
      role="option"
      aria-selected=${isChosen}
      aria-posinset=${position + 1}
      aria-setsize=${this.#options.length}
      @click=${() => view.onPick(option)}
    >
      <bdi>${labelText(option.label)}</bdi>${isChosen ? glyph(outlines.check) : nothing}
    </div>`;
  }

  /** Makes room for the rows that are not built. A strict CSP refuses a template's `style`. */
  rendered(): void {
    const {start, end} = this.#window;
    this.#element?.style.setProperty('--_rows-before', String(start));
    this.#element?.style.setProperty('--_rows-after', String(this.#options.length - end));
    if (this.#mustReveal) this.revealActive();
    this.#mustReveal = false;
  }

  /** `scrollIntoView` would move the page too. */
  revealActive(): void {
    const list = this.#element;
    if (!list) return;
    const row = list.querySelector<HTMLElement>('.active');
    const top = row?.offsetTop ?? 0;
    const bottom = top + (row?.offsetHeight ?? 0);
    list.scrollTop = clamp(list.scrollTop, bottom - list.clientHeight, top);
  }

  readonly #onScroll = (event: Event): void => {
    const {scrollTop, clientHeight, scrollHeight} = event.target as HTMLElement;
    const {start} = this.#window;
    const share = (scrollTop + clientHeight / 2) / scrollHeight;
    this.#middle = Math.round(share * this.#options.length);
    if (this.#window.start !== start) this.#host.requestUpdate();
  };
}
