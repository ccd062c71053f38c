import {html, nothing, type TemplateResult} from 'lit';
import {Media, mediaLabel} from '../shared/media.js';
import {localeOf} from '../shared/surface-of.js';
import {videoStyles} from './video.styles.js';

/**
 * A video with the browser's own controls. It never starts by itself.
 *
 * @tag a2ui-video
 * @csspart video - The `<video>`.
 * @csspart media-fallback - The box shown when there is nothing to play.
 */
export class A2uiVideo extends Media {
  static tag = 'a2ui-video';
  static parts = ['video', 'media-fallback'];
  static override styles = [Media.styles, videoStyles];
  static override properties = {posterUrl: {}};

  posterUrl?: string;

  protected renderPlayer(): TemplateResult {
    return html`<video class="player" part="video" controls playsinline preload="metadata" src=${this.url} poster=${this.posterUrl || nothing}
      aria-label=${this.accessibility?.label || mediaLabel(localeOf(this), 'video')}
      aria-description=${this.accessibility?.description || nothing} @error=${this.onError}></video>`;
  }
}
