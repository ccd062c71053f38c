// Media is only named, since a reader's client would load its address unasked.
import {imageLabel} from '../../components/base/media-labels.js';
import type {View} from '../../src/markdown/view.js';
import {labelled} from './blocks.js';

export function namedMedia(kind: string, description: string): View[] {
  return ['(', ...labelled(kind, description), ')'];
}

/** A picture without a description is decoration. */
export function namedPicture(description: string, locale: string): View[] {
  return description.trim() ? namedMedia(imageLabel(locale, 'image'), description) : [];
}
