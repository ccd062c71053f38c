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

/** A URL that is used only once the person agrees. */
export interface WaitingUrl {
  /** Whom it goes to, to be named to the person. */
  readonly host: string;
  /** Call it when the person asks. It loads the media, or asks whether to open the link. */
  proceed(): void;
}

export interface ResolveUrlOptions {
  /**
   * Is called at once if the URL waits for the person. With it, the element makes the offer itself.
   * Without it, the surface shows a button.
   */
  onWaiting?(url: WaitingUrl): void;
}

/** The event on an element that has called `resolveUrl`, when the answers may have changed. */
export const URLS_CHANGED = 'a2ui-urls-change';

/**
 * What a surface offers, through `@lit/context`, to elements that ask. It is replaced when any of
 * it changes.
 */
export interface SurfaceContext {
  /** A valid BCP 47 tag. */
  readonly locale: string;
  /** The engine's `timeZone`. Undefined for the reader's own. */
  readonly timeZone?: string;
  readonly disabled: boolean;
  readonly upload?: Upload;
  /**
   * The address to use for a URL that `element` found inside a prop, or undefined if the URL policy
   * refuses it or it waits for the person. Props that are URLs themselves (`url`, `src`,
   * `posterUrl`) have been through the policy already: such a one is `''`.
   */
  resolveUrl(
    url: string,
    kind: UrlKind,
    element: Element,
    options?: ResolveUrlOptions,
  ): string | undefined;
  /** Loads all media that waits for `host`. Call it when the person presses a button that names it. */
  loadFrom(host: string): void;
  /**
   * Only in a chat. Says `text`, which `element` offers, as the person's next message, and resolves
   * when the answer has ended. It says nothing for an element that shows an obscured value.
   */
  readonly say?: (text: string, element: Element) => Promise<void>;
}

/** What an element may have, to show media that waits in its own way. It needs neither. */
export interface MediaOffering {
  /** The surface sets it: by URL prop, the host that its media waits for. */
  waitingHosts?: Readonly<Record<string, string>>;
  /** The host that it shows a button for. The surface shows one for any other. */
  readonly offeredHost?: string;
}

export const surfaceContext = createContext<SurfaceContext>('a2ui-surface');
