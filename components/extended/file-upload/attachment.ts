import {toNumber} from '../../../src/util/coerce.js';
import {clone, equal, getOwn, type Json} from '../../../src/util/json.js';
import type {Upload} from '../../contract.js';
import {fileNameOf} from './file-name.js';
import {thumbnailOf} from './thumbnail.js';

function reasonOf(error: unknown): string {
  if (error instanceof Error) return error.message;
  return typeof error === 'string' ? error : '';
}

function rejectOnAbort(signal: AbortSignal): Promise<never> {
  return new Promise((_, reject) => signal.addEventListener('abort', () => reject(signal.reason)));
}

/** One file in the list: on its way, failed, or stored and known by its reference. */
export class Attachment {
  state: 'uploading' | 'failed' | 'stored' = 'stored';
  reference: Json = null;
  /** From 0 to 1, once the host has reported any. */
  progress?: number;
  /** Why it failed, in the words of the host's error. */
  reason = '';
  thumbnail?: HTMLCanvasElement;
  /** Only a file that was picked on this page has these. */
  #picked?: {file: File; onChange(): void};
  #attempt?: AbortController;

  private constructor(
    readonly name: string,
    readonly size: number | undefined,
  ) {}

  static fromFile(file: File, onChange: () => void): Attachment {
    const attachment = new Attachment(file.name, file.size);
    attachment.#picked = {file, onChange};
    void thumbnailOf(file).then((thumbnail) => {
      attachment.thumbnail = thumbnail;
      onChange();
    });
    return attachment;
  }

  /** For a reference that was in the data model already. It is named, and never fetched. */
  static fromReference(reference: Json): Attachment {
    const name = fileNameOf(reference);
    const attachment = new Attachment(name, toNumber(getOwn(reference, 'size')));
    attachment.reference = reference;
    return attachment;
  }

  /**
   * Calls `onStored` and resolves once the file has its reference. Rejects on failure, and at once
   * on `cancel`, even if `upload` ignores its signal.
   */
  async send(upload: Upload, onStored: () => void): Promise<void> {
    if (!this.#picked) return;
    const {file, onChange} = this.#picked;
    this.#attempt = new AbortController();
    const {signal} = this.#attempt;
    this.state = 'uploading';
    this.progress = undefined;
    const onProgress = (fraction: number): void => {
      if (signal.aborted || !Number.isFinite(fraction)) return;
      this.progress = Math.max(0, Math.min(1, fraction));
      onChange();
    };
    try {
      const cancelled = rejectOnAbort(signal);
      const reference = await Promise.race([upload(file, {signal, onProgress}), cancelled]);
      signal.throwIfAborted();
      const isBlank = reference === undefined || reference === null || reference === '';
      if (isBlank) throw new Error('The upload function returned no reference.');
      this.reference = clone(reference as Json);
      this.state = 'stored';
      onStored();
    } catch (error) {
      this.state = 'failed';
      this.reason = signal.aborted ? '' : reasonOf(error);
      throw error;
    } finally {
      onChange();
    }
  }

  cancel(): void {
    if (this.state === 'uploading') this.#attempt?.abort();
  }
}

/** Makes the stored files of a list those that `references` names. Unfinished ones stay. */
export function matchReferences(
  attachments: readonly Attachment[],
  references: readonly Json[],
): Attachment[] {
  const unlisted = [...references];
  const kept: Attachment[] = [];
  for (const attachment of attachments) {
    if (attachment.state === 'stored') {
      const index = unlisted.findIndex((reference) => equal(reference, attachment.reference));
      if (index < 0) continue;
      unlisted.splice(index, 1);
    }
    kept.push(attachment);
  }
  return [...unlisted.map((reference) => Attachment.fromReference(reference)), ...kept];
}
