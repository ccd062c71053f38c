import {blueprint} from '../../base/blueprint.js';
import {Media, mediaLabel} from '../../base/media.js';
import {localeOf} from '../../base/surface-of.js';
import {setAttribute} from '../../../src/util/dom/write-dom.js';
import {videoStyles} from './video.styles.js';

const makeVideo = blueprint('video', {
  class: 'player',
  part: 'video',
  controls: '',
  playsinline: '',
  preload: 'metadata',
  loading: 'lazy',
});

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

  protected makePlayer(): HTMLMediaElement {
    return makeVideo();
  }

  protected drawPlayer(player: HTMLMediaElement): string {
    setAttribute(player, 'poster', this.posterUrl);
    return mediaLabel(localeOf(this), 'video');
  }
}
