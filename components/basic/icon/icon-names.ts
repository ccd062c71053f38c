import {defineLabels} from '../../base/labels.js';
import {outlines} from './icons.compiled.js';

export const EMOJI = /^\p{Extended_Pictographic}[^a-z]{0,10}$/u;

export const isKnown = (name: string): boolean => Object.hasOwn(outlines, name);
const inWords = (name: string): string => name.replace(/[A-Z]/g, ' $&').toLowerCase();
export const inCamelCase = (name: string): string =>
  name.replace(/[-_ ](.)/g, (_, letter: string) => letter.toUpperCase());

const label = defineLabels<string>({
  en: {
    icon: 'icon',
    ...Object.fromEntries(Object.keys(outlines).map((name) => [`icon.${name}`, inWords(name)])),
  },
});

/** What names a control that holds only this icon. */
export function spokenName(name: string, locale: string): string {
  if (isKnown(name)) return label(locale, `icon.${name}`);
  return inWords(name) || label(locale, 'icon');
}
