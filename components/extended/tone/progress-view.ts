// A progress bar, for the Progress component and for a table's cells.
import {css, html, nothing, type TemplateResult} from 'lit';
import {clamp} from '../../../src/util/clamp.js';
import type {Tone} from '../../base/tone.js';
import {formatProgress} from './progress-value.js';

export interface ProgressBar {
  /** 1 is full. Undefined if it is not known. */
  fraction: number | undefined;
  name: string;
  description?: string;
  /** Without one, it has the primary colour. */
  tone?: Tone;
}

/** It needs `toneStyles` and `progressBarStyles`. */
export function renderProgressBar(
  {fraction, name, description, tone}: ProgressBar,
  locale: string,
): TemplateResult {
  const isKnown = fraction !== undefined;
  const isUnderWay = isKnown && fraction > 0 && fraction < 1;
  return html`<progress
    class="progress-bar ${isUnderWay ? 'under-way' : ''}"
    part="progress-bar"
    data-tone=${tone ?? nothing}
    max="100"
    value=${isKnown ? clamp(fraction * 100, 0, 100) : nothing}
    aria-label=${name}
    aria-description=${description || nothing}
    aria-valuetext=${isKnown ? formatProgress(fraction, locale) : nothing}
  ></progress>`;
}

const fillRules = css`
  border-radius: inherit;
  background: currentColor;
`;

/** A start shows as a dot at least, and a near miss leaves a gap. */
const underWayRules = css`
  min-width: 0.5em;
  max-width: calc(100% - 0.25em);
`;

// A browser drops a whole rule that names another's pseudo-element, so each has its own.
export const progressBarStyles = css`
  .progress-bar {
    display: block;
    width: 100%;
    height: 0.5em;
    overflow: hidden;
    border: 0;
    border-radius: var(--_radius);
    background: color-mix(in srgb, currentColor 16%, transparent);
    color: var(--_link);
    appearance: none;
    print-color-adjust: exact;
  }

  .progress-bar[data-tone] {
    color: var(--_tone);
  }

  .progress-bar::-webkit-progress-inner-element {
    border-radius: inherit;
  }

  .progress-bar::-webkit-progress-bar {
    border-radius: inherit;
    background: none;
  }

  .progress-bar::-webkit-progress-value {
    ${fillRules}
  }

  .progress-bar::-moz-progress-bar {
    ${fillRules}
  }

  .under-way::-webkit-progress-value {
    ${underWayRules}
  }

  .under-way::-moz-progress-bar {
    ${underWayRules}
  }

  /* Stripes over the whole length cannot be taken for an amount, even while they stand still. */
  .progress-bar:indeterminate {
    background-image: linear-gradient(
      -45deg,
      currentColor 25%,
      transparent 0 50%,
      currentColor 0 75%,
      transparent 0
    );
    background-size: 1em 1em;
    opacity: 0.6;
    animation: progress-stripes calc(var(--_duration) * 5) linear infinite;
  }

  .progress-bar:indeterminate::-moz-progress-bar {
    background: none;
  }

  @keyframes progress-stripes {
    to {
      background-position: 1em 0;
    }
  }

  @media (forced-colors: active) {
    .progress-bar,
    .progress-bar[data-tone] {
      border: 1px solid CanvasText;
      color: Highlight;
      forced-color-adjust: none;
    }
  }
`;
