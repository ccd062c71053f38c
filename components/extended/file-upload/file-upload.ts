import {
  html,
  nothing,
  render,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import {repeat} from 'lit/directives/repeat.js';
import {equal, type Json, type Value} from '../../../src/util/json.js';
import {emit, type Upload} from '../../contract.js';
import {wideStyles} from '../../styles/wide.styles.js';
import {Field} from '../../base/field.js';
import {retryLabel} from '../../base/labels.js';
import {setAttribute} from '../../../src/util/dom/write-dom.js';
import {buttonStyles} from '../../styles/styles.js';
import {localeOf, surfaceOf} from '../../base/surface-of.js';
import {Attachment} from './attachment.js';
import {describeAccept, formatSize, isAccepted} from './file-rules.js';
import {fileUploadStyles} from './file-upload.styles.js';
import {uploadLabel} from './upload-labels.js';

const MOST_FILES = 100;
const MOST_REFUSALS = 5;
const STATES = {uploading: 'uploading', failed: 'uploadFailed', stored: 'uploaded'} as const;

const icon = (path: string): TemplateResult =>
  html`<svg viewBox="0 0 24 24" aria-hidden="true"><path d=${path} /></svg>`;

/**
 * Lets a person pick, drop or photograph files. The host's `upload` function stores them, and `value` receives
 * its references. To use it under another type name, give that type this class, or a subclass with other defaults.
 *
 * @tag a2ui-file-upload
 * @csspart label - The label.
 * @csspart message - A failing check, or why a file was refused.
 * @csspart upload-zone - The box to press or drop on.
 * @csspart upload-file - One file in the list.
 * @csspart upload-preview - A file's thumbnail or icon.
 * @csspart upload-progress - A file's progress bar.
 * @fires a2ui-pending - An upload has started.
 * @fires a2ui-input - `value`: a reference or null, or with `multiple` a list of references.
 */
export class A2uiFileUpload extends Field {
  static tag = 'a2ui-file-upload';
  static override parts = [
    ...Field.parts,
    'upload-zone',
    'upload-file',
    'upload-preview',
    'upload-progress',
  ];
  static override styles = [Field.styles, buttonStyles, wideStyles, fileUploadStyles];
  static override properties: PropertyDeclarations = {
    value: {attribute: false},
    description: {},
    accept: {},
    maxSize: {type: Number},
    multiple: {type: Boolean},
    maxFiles: {type: Number},
    capture: {},
    attachments: {state: true},
    refusals: {state: true},
    isDragging: {state: true},
  };

  value?: Value;
  description?: string;
  accept?: string;
  maxSize?: number;
  multiple?: boolean;
  maxFiles?: number;
  capture?: string;

  private attachments: Attachment[] = [];
  private refusals: string[] = [];
  private isDragging = false;
  private readonly transfers = new Set<Promise<void>>();
  private readonly whenEnabled: (() => void)[] = [];

  protected override get fallbackName(): string {
    return this.text('file');
  }

  protected override get messages(): readonly string[] {
    if (!surfaceOf(this)?.upload) return [this.text('noUpload'), ...super.messages];
    // "A file is required" would be wrong while one is on its way.
    return [...this.refusals, ...(this.isUploading ? [] : super.messages)];
  }

  protected override get hasError(): boolean {
    return this.refusals.length > 0 || (super.hasError && !this.isUploading);
  }

  private get isUploading(): boolean {
    return this.attachments.some(({state}) => state === 'uploading');
  }

  private get isOff(): boolean {
    return !!this.disabled || !surfaceOf(this)?.upload;
  }

  private get references(): Json[] {
    const {value} = this;
    return (this.multiple && Array.isArray(value) ? value : [value]).filter(
      (entry): entry is Json => !!entry || entry === 0,
    );
  }

  private get acceptedTypes(): string {
    return describeAccept(this.accept ?? '', (family) =>
      family === 'image' || family === 'video' || family === 'audio'
        ? this.text(`${family}Files`)
        : undefined,
    );
  }

  private text(
    key: Parameters<typeof uploadLabel>[1],
    parameters?: Record<string, string | number>,
  ): string {
    return uploadLabel(localeOf(this), key, parameters);
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    // An element that is only being moved is back by then.
    queueMicrotask(
      () => this.isConnected || this.attachments.forEach((attachment) => attachment.cancel()),
    );
  }

  /** The data model says which files are stored: the agent may clear it, or fill it in. */
  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('value') && !changed.has('multiple')) return;
    const unlisted = this.references.slice(0, MOST_FILES);
    const kept = this.attachments.filter(({state, reference}) => {
      const index =
        state === 'stored' ? unlisted.findIndex((other) => equal(other, reference)) : -1;
      if (index >= 0) unlisted.splice(index, 1);
      return state !== 'stored' || index >= 0;
    });
    this.attachments = [
      ...unlisted.map((reference) => Attachment.fromReference(reference)),
      ...kept,
    ];
  }

  private write(): void {
    const references = this.attachments
      .filter(({state}) => state === 'stored')
      .map(({reference}) => reference!);
    this.value = this.multiple ? references : (references.at(-1) ?? null);
    emit(this, 'a2ui-input', {value: this.value});
  }

  private refusalOf(file: File): string | undefined {
    const {name, size} = file;
    if (!isAccepted(file, this.accept ?? ''))
      return this.text('wrongType', {name, types: this.acceptedTypes});
    if (this.maxSize && size > this.maxSize)
      return this.text('tooLarge', {name, size: formatSize(this.maxSize, localeOf(this))});
    return size ? undefined : this.text('emptyFile', {name});
  }

  private add(files: File[]): void {
    if (this.isOff || !files.length) return;
    const refusals = files.map((file) => this.refusalOf(file));
    const accepted = files.filter((_, index) => !refusals[index]);
    const count = this.multiple ? (this.maxFiles ?? 10) : 1;
    const surplus = accepted
      .splice(this.multiple ? Math.max(0, count - this.attachments.length) : 1)
      .map(({name}) => name);
    this.refusals = refusals.filter((refusal) => refusal !== undefined).slice(0, MOST_REFUSALS);
    if (surplus.length) {
      const names =
        surplus.slice(0, MOST_REFUSALS).join(', ') + (surplus.length > MOST_REFUSALS ? ', …' : '');
      this.refusals.push(this.text('tooManyFiles', {names, count}));
    }
    // A stored file stays until its replacement has arrived.
    if (!this.multiple && accepted.length)
      for (const old of this.attachments) if (old.state !== 'stored') this.discard(old);
    for (const file of accepted) {
      const attachment = Attachment.fromFile(file, () => this.requestUpdate());
      this.attachments = [...this.attachments, attachment];
      this.send(attachment);
    }
  }

  private send(attachment: Attachment): void {
    const {upload} = surfaceOf(this)!;
    const store: Upload = async (file, options) => {
      const reference = await upload!(file, options);
      // A disabled surface takes no input, so the reference would be lost.
      while (this.disabled) await new Promise<void>((resolve) => this.whenEnabled.push(resolve));
      return reference;
    };
    const transfer = attachment.send(store, () => {
      if (!this.multiple) this.attachments = [attachment];
      this.write();
    });
    const settle = (): void => {
      this.transfers.delete(transfer);
      this.announceTransfers();
    };
    transfer.then(settle, settle);
    this.transfers.add(transfer);
    this.announceTransfers();
    this.requestUpdate();
  }

  private announceTransfers(): void {
    if (!this.transfers.size) return;
    const until = Promise.all(this.transfers);
    // The list shows a failure, whether or not an action is waiting.
    until.catch(() => {});
    emit(this, 'a2ui-pending', {until});
  }

  private discard(attachment: Attachment): void {
    attachment.cancel();
    this.attachments = this.attachments.filter((other) => other !== attachment);
    if (attachment.state === 'stored') this.write();
  }

  private onRemove(attachment: Attachment): void {
    this.refusals = [];
    this.discard(attachment);
    this.focus();
  }

  private onRetry(attachment: Attachment, {currentTarget}: Event): void {
    // This button is about to go. Cancel takes its focus.
    ((currentTarget as Element).nextElementSibling as HTMLElement).focus();
    this.send(attachment);
  }

  private onPick({target}: Event): void {
    const input = target as HTMLInputElement;
    this.add([...(input.files ?? [])]);
    // Otherwise the same file could not be picked twice.
    input.value = '';
  }

  private onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    // Also when off: the browser would leave the page to show the file.
    event.preventDefault();
    this.isDragging = event.type === 'dragover' && !this.isOff;
    if (event.type === 'drop') this.add([...event.dataTransfer.files]);
  }

  private renderAttachment(attachment: Attachment): TemplateResult {
    const {state, size, progress, reason} = attachment;
    const locale = localeOf(this);
    const name = attachment.name || this.text('file');
    const detail = state === 'failed' ? reason : size === undefined ? '' : formatSize(size, locale);
    return html`<li class=${state} part="upload-file">
      <span class="preview" part="upload-preview" aria-hidden="true"
        >${attachment.thumbnail ?? icon('M14 3H6v18h12V7zM14 3v4h4')}</span
      >
      <div class="about">
        <div role="status">
          <div class="name" title=${name}><bdi>${name}</bdi></div>
          <div class="detail">
            <bdi>${this.text(STATES[state])}</bdi
            >${detail ? html` · <bdi>${detail}</bdi>` : nothing}
          </div>
        </div>
        ${state === 'uploading' ? html`<progress part="upload-progress" aria-label=${name} value=${progress ?? nothing}></progress>` : nothing}
      </div>
      ${
        state === 'failed'
          ? html`<button
              type="button"
              class="button borderless"
              aria-description=${name}
              ?disabled=${this.isOff}
              @click=${(event: Event) => this.onRetry(attachment, event)}
            >
              ${retryLabel(locale, 'retry')}
            </button>`
          : nothing
      }
      <button
        type="button"
        class="button quiet"
        aria-label=${this.text(state === 'uploading' ? 'cancelUpload' : 'removeFile', {name})}
        ?disabled=${this.disabled && state !== 'uploading'}
        @click=${() => this.onRemove(attachment)}
      >
        ${icon('M6 6l12 12M18 6 6 18')}
      </button>
    </li>`;
  }

  private render(): TemplateResult {
    const {attachments, multiple, isOff, accept} = this;
    const limits = [
      this.acceptedTypes,
      this.maxSize && this.text('upTo', {size: formatSize(this.maxSize, localeOf(this))}),
    ];
    return html` <div
        class="zone ${this.isDragging ? 'dragging' : ''}"
        part="upload-zone"
        @dragover=${this.onDrag}
        @dragleave=${this.onDrag}
        @drop=${this.onDrag}
      >
        <input
          id="control"
          type="file"
          title=""
          accept=${accept || nothing}
          ?multiple=${multiple}
          ?disabled=${isOff}
          @change=${this.onPick}
        />
        <span class="preview">${icon('M12 15V4M7 9l5-5 5 5M4 15v5h16v-5')}</span>
        <div class="about" id="hint">
          <b
            >${this.text(multiple ? 'chooseFiles' : attachments.length ? 'replaceFile' : 'chooseFile')}</b
          >
          <span class="drop">${this.text('orDrop')}</span>
          <div class="detail">${this.description}</div>
          <div class="detail limits">${limits.filter(Boolean).join(' · ')}</div>
        </div>
      </div>
      ${
        this.capture
          ? html` <button
                type="button"
                class="button camera"
                ?disabled=${isOff}
                @click=${() => this.root.querySelector<HTMLElement>('#camera')!.click()}
              >
                ${icon('M3 7h4l2-3h6l2 3h4v13H3zM15.5 13a3.5 3.5 0 1 1-7 0 3.5 3.5 0 0 1 7 0')}${this.text('takePhoto')}
              </button>
              <input
                id="camera"
                type="file"
                hidden
                accept="image/*"
                capture=${this.capture}
                @change=${this.onPick}
              />`
          : nothing
      }
      <ul aria-live="polite">
        ${repeat(
          attachments,
          (attachment) => attachment,
          (attachment) => this.renderAttachment(attachment),
        )}
      </ul>`;
  }

  protected drawControl(): HTMLElement {
    render(this.render(), this.root, {host: this, renderBefore: this.messageBox});
    return this.root.getElementById('control')!;
  }

  protected override updated(): void {
    if (!this.disabled) for (const resume of this.whenEnabled.splice(0)) resume();
    setAttribute(this.control!, 'aria-describedby', 'hint messages');
  }
}
