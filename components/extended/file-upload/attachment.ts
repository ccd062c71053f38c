import {toNumber, toText} from '../../../src/util/coerce.js';
import {clone, getOwn, type Json} from '../../../src/util/json.js';
import type {Upload} from '../../contract.js';
import {thumbnailOf} from './thumbnail.js';

/** One file in the list: on its way, failed, or stored and known by its reference. */
export class Attachment {
  state: 'uploading' | 'failed' | 'stored' = 'stored';
  reference?: Json;
  /** From 0 to 1, once the host has reported any. */
  progress?: number;
  /** Why it failed, in the words of the host's error. */
  reason = '';
  thumbnail?: HTMLCanvasElement;
  private file?: File;
  private attempt?: AbortController;

  private constructor(
    readonly name: string,
    readonly size: number | undefined,
    private readonly changed?: () => void,
  ) {}

  static fromFile(file: File, changed: () => void): Attachment {
    const attachment = new Attachment(file.name, file.size, changed);
    attachment.file = file;
    void thumbnailOf(file).then((thumbnail) => {
      attachment.thumbnail = thumbnail;
      changed();
    });
    return attachment;
  }

  /** For a reference that was in the data model already. It is named, and never fetched. */
  static fromReference(reference: Json): Attachment {
    const name =
      typeof reference === 'string'
        ? reference
            .replace(/[?#].*/s, '')
            .split('/')
            .at(-1)
        : getOwn(reference, 'name');
    return Object.assign(
      new Attachment(toText(name).slice(0, 255), toNumber(getOwn(reference, 'size'))),
      {reference},
    );
  }

  /** Calls `stored` and resolves once the file has its reference. Rejects on failure, and at once on `cancel`. */
  async send(upload: Upload, stored: () => void): Promise<void> {
    const {signal} = (this.attempt = new AbortController());
    this.state = 'uploading';
    this.progress = undefined;
    const onProgress = (fraction: number): void => {
      if (signal.aborted || !Number.isFinite(fraction)) return;
      this.progress = Math.max(0, Math.min(1, fraction));
      this.changed?.();
    };
    try {
      const cancelled = new Promise((_, reject) =>
        signal.addEventListener('abort', () => reject(signal.reason)),
      );
      const reference = await Promise.race([upload(this.file!, {signal, onProgress}), cancelled]);
      signal.throwIfAborted();
      if (reference === undefined || reference === null || reference === '')
        throw new Error('The upload function returned no reference.');
      this.reference = clone(reference as Json);
      this.state = 'stored';
      stored();
    } catch (error) {
      this.state = 'failed';
      this.reason = signal.aborted
        ? ''
        : error instanceof Error
          ? error.message
          : typeof error === 'string'
            ? error
            : '';
      throw error;
    } finally {
      this.changed?.();
    }
  }

  cancel(): void {
    if (this.state === 'uploading') this.attempt?.abort();
  }
}
