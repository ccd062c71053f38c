import {html, nothing, type TemplateResult} from 'lit';
import {live} from 'lit/directives/live.js';
import {repeat} from 'lit/directives/repeat.js';
import {glyph} from '../../../components/basic/icon/glyph.js';
import {frameLabel, sendLabel} from '../../../components/base/labels.js';
import type {TurnContent} from '../../transports/open-turns.js';
import type {Entry, NoticeEntry, Trouble} from './entries.js';
import {chatLabel} from './labels.js';

const ARROW_UP = 'M12 19V5M5 12l7-7 7 7';
const SQUARE = 'M7 7h10v10H7z';
/** The `keyCode` of a key that an input method has handled. */
const IME_KEY_CODE = 229;

/** All that the chat's markup depends on. */
export interface ChatView {
  entries: readonly Entry[];
  locale: string;
  placeholder: string | undefined;
  surfaceParts: string;
  isBusy: boolean;
  isDisabled: boolean;
  /** What stands in the message box. */
  draft: string;
  onInput(draft: string): void;
  onSubmit(): void;
  onStop(): void;
  onRetry(turn: TurnContent): void;
}

function describe(trouble: Trouble, locale: string): string {
  if (trouble === 'fallback') return frameLabel(locale, 'notDisplayed');
  const isOfAnswer = trouble === 'answerCut' || trouble === 'answerStopped';
  return isOfAnswer ? chatLabel(locale, trouble) : sendLabel(locale, trouble);
}

function renderRetry(turn: TurnContent, view: ChatView): TemplateResult {
  return html`<button
    class="button borderless"
    part="retry"
    ?disabled=${view.isDisabled}
    @click=${() => view.onRetry(turn)}
  >
    ${sendLabel(view.locale, 'retry')}
  </button>`;
}

function renderNotice({trouble, retry}: NoticeEntry, view: ChatView): TemplateResult {
  const part = trouble === 'fallback' ? 'fallback' : 'notice';
  return html`<div class="entry notice" part=${part} role="alert">
    <bdi>${describe(trouble, view.locale)}</bdi> ${retry ? renderRetry(retry, view) : nothing}
  </div>`;
}

/** The bubble keeps white space, so its text is a property that no formatter can indent. */
function renderUserEntry(text: string, next: Entry | undefined, view: ChatView): TemplateResult {
  const wasNotSent = next?.kind === 'notice' && next.trouble === 'notSent';
  return html`<div class="entry from-user ${wasNotSent ? 'failed' : ''}">
    <span class="visually-hidden">${chatLabel(view.locale, 'you')}</span>
    <div class="bubble" part="user-message" dir="auto" .textContent=${text}></div>
  </div>`;
}

function renderEntry(entry: Entry, next: Entry | undefined, view: ChatView): TemplateResult {
  const {locale, surfaceParts} = view;
  switch (entry.kind) {
    case 'surface':
      return html`<a2ui-surface
        class="entry"
        part="agent-surface"
        aria-live="off"
        exportparts=${surfaceParts}
        .surfaceId=${entry.surface.id}
      ></a2ui-surface>`;
    case 'agent':
      return html`<div class="entry from-agent" part="agent-message">
        <span class="visually-hidden">${chatLabel(locale, 'agent')}</span>
        <a2ui-text dir="auto" exportparts=${surfaceParts} .text=${entry.text}></a2ui-text>
      </div>`;
    case 'notice':
      return renderNotice(entry, view);
    case 'user':
      return renderUserEntry(entry.text, next, view);
  }
}

function isSendKey(event: KeyboardEvent): boolean {
  // Safari ends a composition before the Enter that ends it, and marks that key only by its code.
  const isComposing = event.isComposing || event.keyCode === IME_KEY_CODE;
  return event.key === 'Enter' && !event.shiftKey && !isComposing;
}

/** One button both sends and stops, so that it keeps the focus. */
function renderComposerButton(view: ChatView): TemplateResult {
  const stops = view.isBusy && !view.draft.trim();
  const purpose = stops ? 'stop' : 'send';
  const onClick = (event: MouseEvent): void => {
    // The second half of a double click on Send must not stop the answer.
    const isRepeatedClick = event.detail > 1;
    if (!stops) view.onSubmit();
    else if (!isRepeatedClick) view.onStop();
  };
  return html`<button
    class=${stops ? 'button' : 'button primary'}
    part=${purpose}
    aria-label=${chatLabel(view.locale, purpose)}
    ?disabled=${view.isDisabled}
    @click=${onClick}
  >
    ${glyph(stops ? SQUARE : ARROW_UP)}
  </button>`;
}

function renderComposer(view: ChatView): TemplateResult {
  const onKeyDown = (event: KeyboardEvent): void => {
    if (!isSendKey(event)) return;
    event.preventDefault();
    view.onSubmit();
  };
  return html`<div class="composer" part="composer">
    <textarea
      class="control"
      part="message-box"
      rows="1"
      dir="auto"
      enterkeyhint="send"
      aria-label=${chatLabel(view.locale, 'messageBox')}
      placeholder=${view.placeholder ?? chatLabel(view.locale, 'writeMessage')}
      ?disabled=${view.isDisabled}
      .value=${live(view.draft)}
      @input=${(event: Event) => view.onInput((event.target as HTMLTextAreaElement).value)}
      @keydown=${onKeyDown}
    ></textarea>
    ${renderComposerButton(view)}
  </div>`;
}

function renderTypingDots(): TemplateResult {
  return html`<div class="typing" part="typing" aria-hidden="true"><i></i><i></i><i></i></div>`;
}

export function chatView(view: ChatView): TemplateResult {
  const {entries, locale, isBusy} = view;
  return html`<div class="frame tokens" part="frame">
    <slot name="header"></slot>
    <div
      class="log"
      part="log"
      role="log"
      tabindex="0"
      aria-label=${chatLabel(locale, 'conversation')}
      aria-busy=${isBusy}
    >
      <div class="entries">
        <slot name="intro"></slot>
        ${entries.length ? nothing : html`<slot name="empty"></slot>`}
        ${repeat(
          entries,
          (entry) => entry,
          (entry, index) => renderEntry(entry, entries[index + 1], view),
        )}
        ${isBusy ? renderTypingDots() : nothing}
      </div>
    </div>
    <div class="visually-hidden" role="status">${isBusy ? chatLabel(locale, 'answering') : ''}</div>
    <div class="foot"><slot name="footer"></slot>${renderComposer(view)}</div>
  </div>`;
}
