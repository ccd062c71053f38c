// A tone is never colour alone: each but the neutral one has a shape and a word.
import {html, nothing, type TemplateResult} from 'lit';
import {type Tone, wordForTone} from './tone-words.js';

export * from './tone-words.js';

const CIRCLE = 'M2.5 12a9.5 9.5 0 1 0 19 0a9.5 9.5 0 1 0-19 0';
const TRIANGLE = 'M10.3 3.9 2.3 18a2 2 0 0 0 1.7 3h16a2 2 0 0 0 1.7-3l-8-14.1a2 2 0 0 0-3.4 0';
const DIAMOND =
  'M10.6 1.9a2 2 0 0 1 2.8 0l8.7 8.7a2 2 0 0 1 0 2.8l-8.7 8.7a2 2 0 0 1-2.8 0l-8.7-8.7a2 2 0 0 1 0-2.8z';

const OUTLINES: Record<Tone, string | undefined> = {
  neutral: undefined,
  info: `${CIRCLE}M12 11.5v5M12 7.75v.01`,
  success: `${CIRCLE}M8 12.25l2.75 2.75L16 9.5`,
  warning: `${TRIANGLE}M12 9v4.25M12 17v.01`,
  // A cross would read as a button that closes.
  danger: `${DIAMOND}M12 7.5v5M12 16.25v.01`,
};

/** A stroked path on a 24-unit grid. */
export const outlineOfTone = (tone: Tone | undefined): string | undefined => tone && OUTLINES[tone];

/**
 * The tone's shape, which needs `toneStyles`. With a `locale`, screen readers get its word. That is
 * a name and not text, so it is neither copied nor found with the words beside it.
 */
export function renderToneMark(
  tone: Tone | undefined,
  locale?: string,
): TemplateResult | typeof nothing {
  const outline = outlineOfTone(tone);
  if (!outline) return nothing;
  return html`<svg
    class="tone-mark"
    viewBox="0 0 24 24"
    role="img"
    aria-label=${locale ? wordForTone(tone, locale) : nothing}
    aria-hidden=${locale ? nothing : 'true'}
  >
    <path d=${outline} />
  </svg>`;
}
