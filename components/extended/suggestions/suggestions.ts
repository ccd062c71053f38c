import {html, LitElement, nothing, type PropertyDeclarations, type TemplateResult} from 'lit';
import {toText} from '../../../src/util/coerce.js';
import type {Value} from '../../../src/util/json.js';
import {labelText} from '../../base/label-text.js';
import {defineLabels} from '../../base/labels.js';
import {describeSendState, renderSendMark, sendMarkStyles} from '../../base/send-mark.js';
import {localeOf, surfaceOf} from '../../base/surface-of.js';
import {type Accessibility, type ButtonState, type ComponentState, emit} from '../../contract.js';
import {baseStyles, buttonStyles} from '../../styles/styles.js';
import {suggestionsStyles} from './suggestions.styles.js';

const label = defineLabels({
  en: {suggestions: 'Suggestions'},
  de: {suggestions: 'Vorschläge'},
  es: {suggestions: 'Sugerencias'},
  fr: {suggestions: 'Suggestions'},
});

/**
 * Things that the person might say next, as chips. In a chat, a press says one as their message.
 * Elsewhere it raises the action, in which the path `.` reads the text.
 *
 * @tag a2ui-suggestions
 * @csspart suggestions - The group of chips.
 * @csspart suggestion - Each chip.
 * @fires a2ui-activate - Outside a chat, with the `item` that was pressed.
 */
export class A2uiSuggestions extends LitElement implements ComponentState {
  static tag = 'a2ui-suggestions';
  static parts = ['suggestions', 'suggestion'];
  static override styles = [baseStyles, buttonStyles, sendMarkStyles, suggestionsStyles];
  static override properties: PropertyDeclarations = {
    texts: {attribute: false},
    accessibility: {attribute: false},
    disabled: {type: Boolean},
    buttonStates: {attribute: false},
  };

  texts?: Value;
  accessibility?: Accessibility;
  disabled?: boolean;
  buttonStates?: readonly ButtonState[];

  /** The texts that have been said in a chat, until their answers end. */
  readonly #awaitingAnswer = new Set<string>();

  nameButton({item}: Omit<ButtonState, 'state'>): string | undefined {
    return this.#texts[Number(item[1])];
  }

  /** Blank ones keep their places, since an action finds its text by index. */
  get #texts(): string[] {
    const {texts} = this;
    return Array.from(Array.isArray(texts) ? texts : [texts], (text) => toText(text).trim());
  }

  protected override render(): TemplateResult {
    const {accessibility} = this;
    return html`<div
      part="suggestions"
      role="group"
      aria-label=${accessibility?.label || label(localeOf(this), 'suggestions')}
      aria-description=${accessibility?.description || nothing}
    >
      ${this.#texts.map((text, index) => (text ? this.#renderChip(text, index) : nothing))}
    </div>`;
  }

  #renderChip(text: string, index: number): TemplateResult {
    const locale = localeOf(this);
    const state = this.buttonStates?.find(({item}) => Number(item[1]) === index)?.state;
    const isBusy = state === 'busy';
    return html`<button
      class="button"
      part="suggestion"
      aria-description=${describeSendState(state, locale) ?? nothing}
      aria-busy=${isBusy || nothing}
      aria-disabled=${isBusy || this.#awaitingAnswer.has(text) || nothing}
      ?disabled=${this.disabled}
      @click=${() => this.#choose(text, index)}
    >
      <bdi>${labelText(text)}</bdi>${renderSendMark(state, locale)}
    </button>`;
  }

  async #choose(text: string, index: number): Promise<void> {
    const say = surfaceOf(this)?.say;
    if (!say) {
      emit(this, 'a2ui-activate', {item: ['texts', index]});
    } else if (!this.#awaitingAnswer.has(text)) {
      this.#awaitingAnswer.add(text);
      this.requestUpdate();
      await say(text, this);
      this.#awaitingAnswer.delete(text);
      this.requestUpdate();
    }
  }
}
