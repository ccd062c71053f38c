import {html, nothing, type TemplateResult} from 'lit';
import {sendLabel} from '../../base/labels.js';
import type {Attachment} from './attachment.js';
import {formatSize} from './file-rules.js';
import {fileIcon, removeIcon} from './upload-icons.js';
import {uploadLabel} from './upload-labels.js';

const STATE_LABELS = {uploading: 'uploading', failed: 'uploadFailed', stored: 'uploaded'} as const;
/** Apart from its template, whose leading space the build would trim. */
const SEPARATOR = ' · ';

/** What a line of the file list needs from its FileUpload. */
export interface AttachmentView {
  locale: string;
  isDisabled: boolean;
  canRetry: boolean;
  onRetry(attachment: Attachment): void;
  onRemove(attachment: Attachment): void;
}

function detailOf({state, size, reason}: Attachment, locale: string): string {
  if (state === 'failed') return reason;
  return size === undefined ? '' : formatSize(size, locale);
}

function renderProgress({progress}: Attachment, name: string): TemplateResult {
  return html`<progress
    part="upload-progress"
    aria-label=${name}
    value=${progress ?? nothing}
  ></progress>`;
}

function renderRetry(attachment: Attachment, name: string, view: AttachmentView): TemplateResult {
  const onClick = (event: Event): void => {
    // This button is about to go, so the one after it, which cancels, takes its focus.
    const next = (event.currentTarget as Element).nextElementSibling;
    if (next instanceof HTMLElement) next.focus();
    view.onRetry(attachment);
  };
  return html`<button
    type="button"
    class="button borderless"
    aria-description=${name}
    ?disabled=${!view.canRetry}
    @click=${onClick}
  >
    ${sendLabel(view.locale, 'retry')}
  </button>`;
}

export function renderAttachment(attachment: Attachment, view: AttachmentView): TemplateResult {
  const {state} = attachment;
  const {locale} = view;
  const isUploading = state === 'uploading';
  const name = attachment.name || uploadLabel(locale, 'file');
  const preview = attachment.thumbnail ?? fileIcon;
  const status = uploadLabel(locale, STATE_LABELS[state]);
  const detail = detailOf(attachment, locale);
  const afterStatus = detail ? html`${SEPARATOR}<bdi>${detail}</bdi>` : nothing;
  return html`<li class=${state} part="upload-file">
    <span class="preview" part="upload-preview" aria-hidden="true">${preview}</span>
    <div class="about">
      <div role="status">
        <div class="name" title=${name}><bdi>${name}</bdi></div>
        <div class="detail"><bdi>${status}</bdi>${afterStatus}</div>
      </div>
      ${isUploading ? renderProgress(attachment, name) : nothing}
    </div>
    ${state === 'failed' ? renderRetry(attachment, name, view) : nothing}
    <button
      type="button"
      class="button quiet"
      aria-label=${uploadLabel(locale, isUploading ? 'cancelUpload' : 'removeFile', {name})}
      ?disabled=${view.isDisabled && !isUploading}
      @click=${() => view.onRemove(attachment)}
    >
      ${removeIcon}
    </button>
  </li>`;
}
