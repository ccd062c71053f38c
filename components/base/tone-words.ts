import {defineLabels} from './labels.js';

const WORDS = {
  neutral: undefined,
  info: 'toneInfo',
  success: 'toneSuccess',
  warning: 'toneWarning',
  danger: 'toneDanger',
} as const;

export type Tone = keyof typeof WORDS;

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
  return typeof value === 'string' && Object.hasOwn(WORDS, value) ? (value as Tone) : undefined;
}

export function wordForTone(tone: Tone | undefined, locale: string): string | undefined {
  const word = tone && WORDS[tone];
  return word && label(locale, word);
}
