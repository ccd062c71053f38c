import {createContext} from '@lit/context';
import type {UrlKind} from '../src/util/url-kind.js';

export type {UrlKind};

/**
 * Stores a file wherever the host chooses, and resolves to the JSON reference that goes into the
 * data model.
 */
export type Upload = (
  file: File,
  options: {signal: AbortSignal; onProgress(fraction: number): void},
) => Promise<unknown>;

/**
 * What a surface offers, through `@lit/context`, to elements that ask. It is replaced when any of
 * it changes.
 */
export interface SurfaceContext {
  /** A valid BCP 47 tag. */
  readonly locale: string;
  readonly disabled: boolean;
  readonly upload?: Upload;
  /**
   * The address to use for a URL that `element` found inside a prop, or undefined if the URL policy
   * refuses it. Props that are URLs themselves (`url`, `src`, `posterUrl`) have been through the
   * policy already: a refused one is `''`.
   */
  resolveUrl(url: string, kind: UrlKind, element: Element): string | undefined;
}

export const surfaceContext = createContext<SurfaceContext>('a2ui-surface');
