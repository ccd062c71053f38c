import {
  html,
  LitElement,
  type CSSResultGroup,
  type PropertyDeclarations,
  type PropertyValues,
  type TemplateResult,
} from 'lit';
import {runInTurn} from '../../src/util/scheduler.js';
import type {Accessibility, MediaOffering} from '../contract.js';
import {mediaStyles} from '../styles/media.styles.js';
import {baseStyles} from '../styles/styles.js';
import {mediaLabel} from './media-labels.js';
import {localeOf} from './surface-of.js';
import {loadOnPress, renderOffer} from './waiting.js';

/**
 * The base of Video and AudioPlayer. A subclass renders a native player while `isPlayable`, with
 * `onError` as its listener for errors, and otherwise `renderFallback`, a box of the same size.
 */
export abstract class MediaElement extends LitElement implements MediaOffering {
  static override styles: CSSResultGroup = [baseStyles, mediaStyles];
  static override properties: PropertyDeclarations = {
    url: {},
    accessibility: {attribute: false},
    waitingHosts: {attribute: false},
    hasFailed: {state: true},
  };

  url?: string;
  accessibility?: Accessibility;
  waitingHosts?: MediaOffering['waitingHosts'];
  private hasFailed?: boolean;

  get offeredHost(): string | undefined {
    return this.waitingHosts?.url;
  }

  pause(): void {
    this.#player?.pause();
  }

  get #player(): HTMLMediaElement | null | undefined {
    return this.shadowRoot?.querySelector<HTMLMediaElement>('audio, video');
  }

  protected get isPlayable(): boolean {
    return Boolean(this.url) && !this.hasFailed;
  }

  /** A native player is costly to make, and a template can repeat it thousands of times. */
  protected override scheduleUpdate(): Promise<void> | undefined {
    return runInTurn(() => this.performUpdate());
  }

  protected override willUpdate(changed: PropertyValues): void {
    if (changed.has('url')) this.hasFailed = false;
  }

  protected onError({target}: Event): void {
    // A player that has been replaced may still report on its old address.
    if (target === this.#player) this.hasFailed = true;
  }

  /** `name` says what would play here. */
  protected renderFallback(name: string): TemplateResult {
    const host = this.offeredHost;
    if (host) {
      return html`<button class="player" part="waiting" @click=${loadOnPress(this, host)}>
        <bdi>${name}</bdi> ${renderOffer(this, host)}
      </button>`;
    }
    const text = this.hasFailed ? mediaLabel(localeOf(this), 'notPlayable') : '';
    return html`<div class="player" part="media-fallback"><span>${text}</span></div>`;
  }
}
