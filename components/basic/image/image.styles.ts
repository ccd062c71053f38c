import {css} from 'lit';
import {waitingHostRules, waitingRules} from '../../styles/waiting.styles.js';
import {glyphRules} from '../icon/glyph.js';

// The box never depends on the picture, so nothing moves when it loads.
// A Row sets smaller sizes, through `--_medium` and the like.
export const imageStyles = css`
  :host::part(glyph) {
    ${glyphRules}
  }

  :host {
    position: relative;
    display: grid;
    flex: none;
    /* The track gives a natural width to a parent that shrinks to fit. */
    grid-template-columns: minmax(0, 16rem);
    align-items: center;
    width: var(--_medium, 100%);
    max-width: 100%;
    height: fit-content;
    max-height: 22rem;
    aspect-ratio: var(--_medium-ratio, 16 / 10);
    border-radius: var(--_radius);
    color: var(--_muted);
  }

  /* This puts a baseline at mid-height, so that text beside an avatar is centred on it. */
  :host::before {
    content: '\\200b' / '';
  }

  :host([data-variant='icon']) {
    width: 1.5em;
    aspect-ratio: 1;
    border-radius: calc(var(--_radius) / 2);
  }

  :host([data-variant='avatar']) {
    flex: none !important;
    width: var(--_avatar, 2.5rem);
    aspect-ratio: 1;
    border-radius: 50%;
  }

  :host([data-variant='smallFeature']) {
    width: var(--_small, 6rem);
    aspect-ratio: 1;
  }

  :host([data-variant='largeFeature']) {
    width: var(--_large, 100%);
    max-height: 30rem;
    aspect-ratio: 4 / 3;
  }

  :host([data-variant='header']) {
    width: 100%;
    max-height: 14rem;
    aspect-ratio: 5 / 2;
  }

  :host::part(image) {
    position: absolute;
    width: 100%;
    height: 100%;
    border-radius: inherit;
    background: var(--_subtle);
    object-fit: cover;
  }

  :host::part(image-fallback) {
    display: grid;
    place-items: center;
  }

  /* What does not fit is cut at the top, since it is the end of a host's name that says whose it is. */
  :host::part(waiting) {
    ${waitingRules}
    display: flex;
    flex-direction: column;
    align-items: center;
    justify-content: flex-end;
    padding: 0;
    overflow: clip;
    container-type: size;
  }

  :host::part(waiting):focus-visible {
    outline: 2px solid var(--_focus);
    outline-offset: 2px;
  }

  :host::part(glyph) {
    margin: auto;
  }

  :host::part(waiting-content) {
    display: grid;
    gap: 0.5em;
    margin: auto;
    padding: 0.25em 0.75em;
    text-align: center;
  }

  :host::part(waiting-glyph) {
    font-size: 1.5em;
  }

  :host::part(waiting-description) {
    display: -webkit-box;
    overflow: hidden;
    color: var(--_text);
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
  }

  :host::part(waiting-host) {
    ${waitingHostRules}
  }

  /* A thumbnail has room for the host's name, but not for the words around it. */
  @container (max-width: 7.5rem) or (max-height: 6rem) {
    :host::part(waiting-glyph) {
      display: none;
    }

    :host::part(waiting-content) {
      gap: 0.125em;
      padding: 0.125em;
      font-size: 0.8em;
      line-height: 1.2;
    }

    :host::part(waiting-description) {
      -webkit-line-clamp: 1;
    }

    :host::part(waiting-host) {
      font-size: 0;
    }

    :host::part(waiting-host)::after {
      content: attr(data-host) / '';
      font-size: 0.6875rem;
    }
  }

  :host::part(loaded) {
    background: none;
  }
  :host::part(contain) {
    object-fit: contain;
  }
  :host::part(fill) {
    object-fit: fill;
  }
  :host::part(none) {
    object-fit: none;
  }
  :host::part(scaleDown) {
    object-fit: scale-down;
  }
`;
