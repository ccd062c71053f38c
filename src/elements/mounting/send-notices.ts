import {html, nothing, render, type TemplateResult} from 'lit';
import {repeat} from 'lit/directives/repeat.js';
import {sendLabel} from '../../../components/base/labels.js';
import type {SendNotice} from '../../engine/interaction/send-display.js';
import {holdFocus} from '../../util/dom/focus.js';
import {noteActionByClick} from './double-click.js';
import type {Mount} from './mount.js';

type Notice = SendNotice<Mount>;

interface NoticeOptions {
  /** The box around the surface. */
  readonly frame: HTMLElement;
  locale(): string;
  isDisabled(): boolean;
}

/** The slot, in a dialog that is open, through which an element shows. */
function slotInOpenDialog(element: Element | undefined): HTMLSlotElement | undefined {
  for (let outer = element; outer; outer = outer.parentElement ?? undefined) {
    if (outer.assignedSlot?.closest('dialog[open]')) return outer.assignedSlot;
  }
  return undefined;
}

/** Shows what became of presses: at the foot of the surface, or in the dialog that covers that. */
export class SendNotices {
  readonly #options: NoticeOptions;
  #box: HTMLElement | undefined;

  constructor(options: NoticeOptions) {
    this.#options = options;
  }

  show(notices: readonly Notice[]): void {
    if (!notices.length && !this.#box) return;
    const box = this.#box ?? document.createElement('div');
    this.#box = box;
    box.className = 'notices';
    const items = repeat(
      notices,
      ({subject}) => subject,
      (notice) => this.#render(notice),
    );
    render(items, box);
    if (notices.length) this.#place(box, notices);
    else box.remove();
  }

  #place(box: HTMLElement, notices: readonly Notice[]): void {
    const slot = slotInOpenDialog(notices.at(-1)?.node?.view?.element);
    const parent = slot?.assignedElements()[0]?.parentElement ?? this.#options.frame;
    box.slot = slot?.name ?? '';
    if (box.parentNode === parent) return;
    parent.append(box);
    const moveOut = (): void => {
      if (box.parentNode === parent) this.#place(box, []);
    };
    slot?.closest('dialog')?.addEventListener('close', moveOut, {once: true});
  }

  #render(notice: Notice): TemplateResult {
    const {kind} = notice;
    const classes = kind === 'alreadySent' ? 'notice' : 'notice failure';
    return html`<div class=${classes} part="notice" role="alert">
      <bdi>${sendLabel(this.#options.locale(), kind)}</bdi>
      ${this.#renderButton(notice, 'retry')}${this.#renderButton(notice, 'sendAgain')}
    </div>`;
  }

  #renderButton(notice: Notice, purpose: 'retry' | 'sendAgain'): TemplateResult | typeof nothing {
    const send = notice[purpose];
    if (!send) return nothing;
    return html`<button
      part="retry"
      ?disabled=${this.#options.isDisabled()}
      @click=${() => this.#send(notice, send)}
    >
      ${sendLabel(this.#options.locale(), purpose)}
    </button>`;
  }

  /** The notice is about to go, so the focus goes back to where the press was. */
  #send({node}: Notice, send: () => void): void {
    const {frame} = this.#options;
    node?.view?.element.focus({preventScroll: true});
    if (!node || this.#box?.matches(':focus-within')) holdFocus(frame);
    noteActionByClick();
    send();
  }
}
