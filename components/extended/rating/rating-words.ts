import {formatNumber} from '../../../src/util/format-number.js';
import {defineLabels} from '../../base/labels.js';

export const ratingLabel = defineLabels({
  en: {
    oneStar: '1 star',
    stars: '{count} stars',
    starsOutOf: '{count} out of {max} stars',
    notRated: 'Not rated',
    clearRating: 'Clear',
  },
  de: {
    oneStar: '1 Stern',
    stars: '{count} Sterne',
    starsOutOf: '{count} von {max} Sternen',
    notRated: 'Nicht bewertet',
    clearRating: 'Zurücksetzen',
  },
  es: {
    oneStar: '1 estrella',
    stars: '{count} estrellas',
    starsOutOf: '{count} de {max} estrellas',
    notRated: 'Sin valorar',
    clearRating: 'Borrar',
  },
  fr: {
    oneStar: '1 étoile',
    stars: '{count} étoiles',
    starsOutOf: '{count} sur {max} étoiles',
    notRated: 'Pas de note',
    clearRating: 'Effacer',
  },
});

export const DEFAULT_STARS = 5;

export function ratingInWords(value: number | undefined, stars: number, locale: string): string {
  if (value === undefined) return ratingLabel(locale, 'notRated');
  const [count, max] = [value, stars].map((number) => formatNumber(number, {}, locale));
  return ratingLabel(locale, 'starsOutOf', {count, max});
}
