import {html, nothing, type PropertyDeclarations, type TemplateResult} from 'lit';
import {MediaElement, mediaLabel} from '../../base/media-element.js';
import {localeOf} from '../../base/surface-of.js';
import {videoStyles} from './video.styles.js';

/**
 * A video with the browser's own controls. It never starts by itself.
 *
 * @tag a2ui-video
 * @csspart video - The `<video>`.
 * @csspart media-fallback - The box shown when there is nothing to play.
 */
export class A2uiVideo extends MediaElement {
  static tag = 'a2ui-video';
  static parts = ['video', 'media-fallback'];
  static override styles = [MediaElement.styles, videoStyles];
  static override properties: PropertyDeclarations = {posterUrl: {}};

  posterUrl?: string;

  protected override render(): TemplateResult {
    if (!this.isPlayable) return this.renderFallback();
    return html`<video
      class="player"
      part="video"
      controls
      playsinline
      preload="metadata"
      loading="lazy"
      poster=${this.posterUrl || nothing}
      src=${this.url}
      aria-label=${this.accessibility?.label || mediaLabel(localeOf(this), 'video')}
      aria-description=${this.accessibility?.description || nothing}
      @error=${this.onError}
    ></video>`;
  }
}
