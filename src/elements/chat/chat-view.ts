import {html, nothing, type TemplateResult} from 'lit';
import {repeat} from 'lit/directives/repeat.js';
import {glyph} from '../../../components/basic/icon/glyph.js';
import {frameLabel, retryLabel} from '../../../components/base/labels.js';
import {chatLabel} from './labels.js';
import type {Entry, UserEntry} from './transcript.js';

const ARROW_UP = 'M12 19V5M5 12l7-7 7 7';
const SQUARE = 'M7 7h10v10H7z';

/** All that the chat's markup depends on. */
export interface ChatView {
  entries: readonly Entry[];
  locale: string;
  placeholder: string | undefined;
  surfaceParts: string;
  isBusy: boolean;
  isDisabled: boolean;
  hasDraft: boolean;
  onInput(): void;
  onSubmit(): void;
  onStop(): void;
  onRetry(entry: UserEntry): void;
}

function entryView(
  entry: Entry,
  {locale, surfaceParts, isDisabled, onRetry}: ChatView,
): TemplateResult {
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
      return html` <div class="entry from-agent" part="agent-message">
        <span class="visually-hidden">${chatLabel(locale, 'agent')}</span>
        <a2ui-text dir="auto" exportparts=${surfaceParts} .text=${entry.text}></a2ui-text>
      </div>`;
    case 'cut':
      return html`<div class="entry notice" part="notice">${chatLabel(locale, 'answerCut')}</div>`;
    case 'fallback':
      return html`<div class="entry notice" part="fallback">
        ${frameLabel(locale, 'notDisplayed')}
      </div>`;
    case 'user':
      return html` <div class="entry from-user ${entry.hasFailed ? 'failed' : ''}">
        <span class="visually-hidden">${chatLabel(locale, 'you')}</span>
        <div class="bubble" part="user-message" dir="auto" .textContent=${entry.text}></div>
        ${
          entry.hasFailed
            ? html` <div class="notice" part="notice" role="alert">
                ${retryLabel(locale, 'notSent')}
                <button
                  class="button borderless"
                  part="retry"
                  ?disabled=${isDisabled}
                  @click=${() => onRetry(entry)}
                >
                  ${retryLabel(locale, 'retry')}
                </button>
              </div>`
            : nothing
        }
      </div>`;
  }
}

function composerView({
  locale,
  placeholder,
  isBusy,
  isDisabled,
  hasDraft,
  onInput,
  onSubmit,
  onStop,
}: ChatView): TemplateResult {
  const stops = isBusy && !hasDraft;
  const onKeyDown = (event: KeyboardEvent): void => {
    // Safari ends a composition before the Enter that ends it, and marks that key only by its code.
    if (event.key !== 'Enter' || event.shiftKey || event.isComposing || event.keyCode === 229)
      return;
    event.preventDefault();
    onSubmit();
  };
  // The second half of a double click on Send must not stop the answer.
  const onClick = ({detail}: MouseEvent): void =>
    stops ? void (detail > 1 || onStop()) : onSubmit();
  return html` <div class="composer" part="composer">
    <textarea
      class="control"
      part="message-box"
      rows="1"
      dir="auto"
      enterkeyhint="send"
      aria-label=${chatLabel(locale, 'messageBox')}
      placeholder=${placeholder ?? chatLabel(locale, 'writeMessage')}
      ?disabled=${isDisabled}
      @input=${onInput}
      @keydown=${onKeyDown}
    ></textarea>
    <button
      class="button ${stops ? '' : 'primary'}"
      part=${stops ? 'stop' : 'send'}
      aria-label=${chatLabel(locale, stops ? 'stop' : 'send')}
      ?disabled=${isDisabled}
      @click=${onClick}
    >
      ${glyph(stops ? SQUARE : ARROW_UP)}
    </button>
  </div>`;
}

export function chatView(view: ChatView): TemplateResult {
  const {entries, locale, isBusy} = view;
  return html` <div class="frame tokens" part="frame">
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
          (entry) => entryView(entry, view),
        )}
        ${isBusy ? html`<div class="typing" part="typing" aria-hidden="true"><i></i><i></i><i></i></div>` : nothing}
      </div>
    </div>
    <div class="visually-hidden" role="status">${isBusy ? chatLabel(locale, 'answering') : ''}</div>
    <div class="foot"><slot name="footer"></slot>${composerView(view)}</div>
  </div>`;
}
