// A tone is never colour alone: each but the neutral one has a shape and a word.
import {html, nothing, type TemplateResult} from 'lit';
import {defineLabels} from './labels.js';

const CIRCLE = 'M2.5 12a9.5 9.5 0 1 0 19 0a9.5 9.5 0 1 0-19 0';
const TRIANGLE = 'M10.3 3.9 2.3 18a2 2 0 0 0 1.7 3h16a2 2 0 0 0 1.7-3l-8-14.1a2 2 0 0 0-3.4 0';
const DIAMOND =
  'M10.6 1.9a2 2 0 0 1 2.8 0l8.7 8.7a2 2 0 0 1 0 2.8l-8.7 8.7a2 2 0 0 1-2.8 0l-8.7-8.7a2 2 0 0 1 0-2.8z';

const SIGNS = {
  neutral: undefined,
  info: {word: 'toneInfo', outline: `${CIRCLE}M12 11.5v5M12 7.75v.01`},
  success: {word: 'toneSuccess', outline: `${CIRCLE}M8 12.25l2.75 2.75L16 9.5`},
  warning: {word: 'toneWarning', outline: `${TRIANGLE}M12 9v4.25M12 17v.01`},
  // A cross would read as a button that closes.
  danger: {word: 'toneDanger', outline: `${DIAMOND}M12 7.5v5M12 16.25v.01`},
} as const;

export type Tone = keyof typeof SIGNS;

const label = defineLabels({
  en: {
    toneInfo: 'Information',
    toneSuccess: 'Success',
    toneWarning: 'Warning',
    toneDanger: 'Danger',
  },
  de: {
    toneInfo: 'Information',
    toneSuccess: 'Erfolg',
    toneWarning: 'Warnung',
    toneDanger: 'Gefahr',
  },
  es: {toneInfo: 'Información', toneSuccess: 'Éxito', toneWarning: 'Aviso', toneDanger: 'Peligro'},
  fr: {
    toneInfo: 'Information',
    toneSuccess: 'Succès',
    toneWarning: 'Avertissement',
    toneDanger: 'Danger',
  },
});

/** Undefined for anything else, which bound data may well hold. */
export function toTone(value: unknown): Tone | undefined {
  return typeof value === 'string' && Object.hasOwn(SIGNS, value) ? (value as Tone) : undefined;
}

/** A stroked path on a 24-unit grid. */
export const outlineOfTone = (tone: Tone | undefined): string | undefined =>
  tone && SIGNS[tone]?.outline;

export function wordForTone(tone: Tone | undefined, locale: string): string | undefined {
  const sign = tone && SIGNS[tone];
  return sign && label(locale, sign.word);
}

/**
 * The tone's shape, which needs `toneStyles`. With a `locale`, screen readers get its word. That is
 * a name and not text, so it is neither copied nor found with the words beside it.
 */
export function renderToneMark(
  tone: Tone | undefined,
  locale?: string,
): TemplateResult | typeof nothing {
  const sign = tone && SIGNS[tone];
  if (!sign) return nothing;
  return html`<svg
    class="tone-mark"
    viewBox="0 0 24 24"
    role="img"
    aria-label=${locale ? label(locale, sign.word) : nothing}
    aria-hidden=${locale ? nothing : 'true'}
  >
    <path d=${sign.outline} />
  </svg>`;
}
