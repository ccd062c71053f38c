import {
  html,
  nothing,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import {repeat} from 'lit/directives/repeat.js';
import type {Json, Value} from '../../../src/util/json.js';
import {attributes} from '../../base/attributes.js';
import {FieldElement} from '../../base/field-element.js';
import {localeOf, surfaceOf} from '../../base/surface-of.js';
import {emit, type Upload} from '../../contract.js';
import {buttonStyles} from '../../styles/styles.js';
import {wideStyles} from '../../styles/wide.styles.js';
import {renderAttachment, type AttachmentView} from './attachment-view.js';
import {Attachment, matchReferences} from './attachment.js';
import {describeLimits, screenFiles, type FileRules} from './file-rules.js';
import {fileUploadStyles} from './file-upload.styles.js';
import {Refusals} from './refusals.js';
import {cameraIcon, uploadIcon} from './upload-icons.js';
import {uploadLabel} from './upload-labels.js';

const DEFAULT_MAX_FILES = 10;
/** No more of the references in the data model are listed. */
const MOST_REFERENCES = 100;

/**
 * Lets a person pick, drop or photograph files. The host's `upload` function stores them, and
 * `value` receives its references. To use it under another type name, give that type this class,
 * or a subclass with other defaults.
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
export class A2uiFileUpload extends FieldElement {
  static tag = 'a2ui-file-upload';
  static override parts = [
    ...FieldElement.parts,
    'upload-zone',
    'upload-file',
    'upload-preview',
    'upload-progress',
  ];
  static override styles = [FieldElement.styles, buttonStyles, wideStyles, fileUploadStyles];
  static override properties: PropertyDeclarations = {
    value: {attribute: false},
    description: {},
    accept: {},
    maxSize: {type: Number},
    multiple: {type: Boolean},
    maxFiles: {type: Number},
    capture: {},
    attachments: {state: true},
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
  private isDragging = false;

  readonly #refusals = new Refusals(this);
  readonly #transfers = new Set<Promise<void>>();
  /** Each resumes a finished upload that waits for the surface to be enabled again. */
  readonly #whenEnabled: (() => void)[] = [];

  /** A listed file has failed, so the form must not go out as if it were attached. */
  get hasOwnFault(): boolean {
    return this.attachments.some(({state}) => state === 'failed');
  }

  protected override get fallbackName(): string {
    return uploadLabel(localeOf(this), 'file');
  }

  protected override get messages(): readonly string[] {
    if (!this.#upload) return [uploadLabel(localeOf(this), 'noUpload'), ...super.messages];
    const refusals = this.#refusals.texts;
    if (this.hasOwnFault) return [...refusals, uploadLabel(localeOf(this), 'mendUpload')];
    // "A file is required" would be wrong while one is on its way.
    return this.#isUploading ? refusals : [...refusals, ...super.messages];
  }

  protected override get hasError(): boolean {
    const hasRefused = this.#refusals.texts.length > 0;
    return hasRefused || this.hasOwnFault || (super.hasError && !this.#isUploading);
  }

  get #upload(): Upload | undefined {
    return surfaceOf(this)?.upload;
  }

  get #isUploading(): boolean {
    return this.attachments.some(({state}) => state === 'uploading');
  }

  get #takesFiles(): boolean {
    return !this.disabled && Boolean(this.#upload);
  }

  get #references(): Json[] {
    const entries = this.multiple && Array.isArray(this.value) ? this.value : [this.value];
    return entries.filter((entry): entry is Json => Boolean(entry) || entry === 0);
  }

  get #rules(): FileRules {
    const maxFiles = this.multiple ? (this.maxFiles ?? DEFAULT_MAX_FILES) : 1;
    // A single file can always be replaced.
    const room = this.multiple ? Math.max(0, maxFiles - this.attachments.length) : 1;
    return {accept: this.accept ?? '', maxSize: this.maxSize, maxFiles, room};
  }

  get #prompt(): 'chooseFile' | 'chooseFiles' | 'replaceFile' {
    if (this.multiple) return 'chooseFiles';
    return this.attachments.length ? 'replaceFile' : 'chooseFile';
  }

  override disconnectedCallback(): void {
    super.disconnectedCallback();
    queueMicrotask(() => {
      // An element that was only being moved is back by now.
      if (this.isConnected) return;
      for (const attachment of this.attachments) attachment.cancel();
    });
  }

  /** The data model says which files are stored: the agent may clear it, or fill it in. */
  protected override willUpdate(changed: PropertyValues): void {
    if (!changed.has('value') && !changed.has('multiple')) return;
    const references = this.#references.slice(0, MOST_REFERENCES);
    this.attachments = matchReferences(this.attachments, references);
  }

  protected override render(): TemplateResult {
    const locale = localeOf(this);
    const control = {
      ...this.controlAttributes,
      'aria-describedby': 'hint messages',
      disabled: !this.#takesFiles,
    };
    return html`${this.renderLabel()}
      <div
        class=${this.isDragging ? 'zone dragging' : 'zone'}
        part="upload-zone"
        @dragover=${this.#onDrag}
        @dragleave=${this.#onDrag}
        @drop=${this.#onDrag}
      >
        <input
          id="control"
          type="file"
          title=""
          accept=${this.accept || nothing}
          ?multiple=${this.multiple}
          ${attributes(control)}
          @change=${this.#onPick}
        />
        <span class="preview">${uploadIcon}</span>
        <div class="about" id="hint">
          <bdi>
            <b>${uploadLabel(locale, this.#prompt)}</b>
            <span class="drop">${uploadLabel(locale, 'orDrop')}</span>
          </bdi>
          <div class="detail"><bdi>${this.description}</bdi></div>
          <div class="detail limits"><bdi>${describeLimits(this.#rules, locale)}</bdi></div>
        </div>
      </div>
      ${this.capture ? this.#renderCamera() : nothing}
      <ul aria-live="polite">
        ${this.#renderAttachments()}
      </ul>
      <div id="messages" aria-live="polite">${this.renderMessages()}</div>`;
  }

  #renderCamera(): TemplateResult {
    return html`<button
        type="button"
        class="button camera"
        ?disabled=${!this.#takesFiles}
        @click=${this.#openCamera}
      >
        ${cameraIcon}${uploadLabel(localeOf(this), 'takePhoto')}
      </button>
      <input
        id="camera"
        type="file"
        hidden
        accept="image/*"
        capture=${this.capture}
        @change=${this.#onPick}
      />`;
  }

  #renderAttachments(): unknown {
    const view: AttachmentView = {
      locale: localeOf(this),
      isDisabled: Boolean(this.disabled),
      canRetry: this.#takesFiles,
      onRetry: (attachment) => this.#send(attachment),
      onRemove: (attachment) => this.#onRemove(attachment),
    };
    return repeat(
      this.attachments,
      (attachment) => attachment,
      (attachment) => renderAttachment(attachment, view),
    );
  }

  protected override updated(): void {
    if (this.disabled) return;
    for (const resume of this.#whenEnabled.splice(0)) resume();
  }

  #openCamera(): void {
    this.shadowRoot?.getElementById('camera')?.click();
  }

  #onPick(event: Event): void {
    const input = event.target as HTMLInputElement;
    this.#add([...(input.files ?? [])]);
    // Otherwise the same file could not be picked twice.
    input.value = '';
  }

  #onDrag(event: DragEvent): void {
    if (!event.dataTransfer?.types.includes('Files')) return;
    // Even when it takes no files, the browser must not leave the page to show one.
    event.preventDefault();
    this.isDragging = event.type === 'dragover' && this.#takesFiles;
    if (event.type === 'drop') this.#add([...event.dataTransfer.files]);
  }

  #onRemove(attachment: Attachment): void {
    this.#refusals.clear();
    this.#discard(attachment);
    this.focus();
  }

  #add(files: readonly File[]): void {
    if (!this.#takesFiles || !files.length) return;
    const {accepted, refusals} = screenFiles(files, this.#rules, localeOf(this));
    this.#refusals.show(refusals);
    const isReplacing = !this.multiple && accepted.length > 0;
    if (isReplacing) {
      // A stored file stays until its replacement has arrived.
      const unfinished = this.attachments.filter(({state}) => state !== 'stored');
      for (const attachment of unfinished) this.#discard(attachment);
    }
    for (const file of accepted) {
      const attachment = Attachment.fromFile(file, () => this.requestUpdate());
      this.attachments = [...this.attachments, attachment];
      this.#send(attachment);
    }
  }

  #send(attachment: Attachment): void {
    const upload = this.#upload;
    if (!upload) return;
    const uploadAndWait: Upload = async (file, options) => {
      const reference = await upload(file, options);
      // A disabled surface takes no input, so the reference would be lost.
      while (this.disabled) await new Promise<void>((resolve) => this.#whenEnabled.push(resolve));
      return reference;
    };
    const transfer = attachment.send(uploadAndWait, () => {
      if (!this.multiple) this.attachments = [attachment];
      this.#commit();
    });
    const onSettled = (): void => {
      this.#transfers.delete(transfer);
      this.#announceTransfers();
    };
    transfer.then(onSettled, onSettled);
    this.#transfers.add(transfer);
    this.#announceTransfers();
    this.requestUpdate();
  }

  /** Makes an action that carries the value wait for all the uploads that are on their way. */
  #announceTransfers(): void {
    if (!this.#transfers.size) return;
    const until = Promise.all(this.#transfers);
    // The list shows a failure, whether or not an action is waiting.
    until.catch(() => {});
    emit(this, 'a2ui-pending', {until});
  }

  #discard(attachment: Attachment): void {
    attachment.cancel();
    this.attachments = this.attachments.filter((other) => other !== attachment);
    if (attachment.state === 'stored') this.#commit();
  }

  #commit(): void {
    const stored = this.attachments.filter(({state}) => state === 'stored');
    const references = stored.map(({reference}) => reference);
    this.value = this.multiple ? references : (references.at(-1) ?? null);
    this.#refusals.noteOwnValue();
    emit(this, 'a2ui-input', {value: this.value});
  }
}
