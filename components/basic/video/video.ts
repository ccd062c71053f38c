import {html, nothing, type PropertyDeclarations, type TemplateResult} from 'lit';
import {MediaElement} from '../../base/media-element.js';
import {mediaLabel} from '../../base/media-labels.js';
import {localeOf} from '../../base/surface-of.js';
import {videoStyles} from './video.styles.js';

/**
 * A video with the browser's own controls. It never starts by itself.
 *
 * @tag a2ui-video
 * @csspart video - The `<video>`.
 * @csspart media-fallback - The box shown when there is nothing to play.
 * @csspart waiting - The button shown in its place, until the person lets it load.
 * @csspart waiting-host - The words on that button that name the host.
 */
export class A2uiVideo extends MediaElement {
  static tag = 'a2ui-video';
  static parts = ['video', 'media-fallback', 'waiting', 'waiting-host'];
  static override styles = [MediaElement.styles, videoStyles];
  static override properties: PropertyDeclarations = {posterUrl: {}};

  posterUrl?: string;

  protected override render(): TemplateResult {
    const name = this.accessibility?.label || mediaLabel(localeOf(this), 'video');
    if (!this.isPlayable) return this.renderFallback(name);
    return html`<video
      class="player"
      part="video"
      controls
      playsinline
      preload="metadata"
      loading="lazy"
      poster=${this.posterUrl || nothing}
      src=${this.url}
      aria-label=${name}
      aria-description=${this.accessibility?.description || nothing}
      @error=${this.onError}
    ></video>`;
  }
}
