import {defineLabels} from './labels.js';

/** Why a field's value cannot be sent. */
export const valueLabel = defineLabels({
  en: {
    badFormat: 'This is not in the expected format.',
    notNumber: 'Enter only a number, such as {example}',
    wrongMark: 'Write thousands and decimals as in {example}',
    belowMin: 'Choose {bound} or more.',
    aboveMax: 'Choose {bound} or less.',
    offStep: 'Choose a number in steps of {step}, such as {nearest}.',
    notUrl: 'Enter a whole address, such as https://example.com',
    notDate: 'Enter a complete date that exists.',
    notTime: 'Enter a complete time.',
    notDateTime: 'Enter a date that exists, and a complete time.',
    unreadableDate: 'This cannot be read. Clear it to choose again.',
    shortYear: 'Enter the year with four digits.',
    skippedTime: 'The clocks go forward then. Choose another time.',
    tooEarly: 'Choose {bound} or later.',
    tooLate: 'Choose {bound} or earlier.',
  },
  de: {
    badFormat: 'Das Format stimmt nicht.',
    notNumber: 'Geben Sie nur eine Zahl ein, zum Beispiel {example}',
    wrongMark: 'Schreiben Sie Tausender und Dezimalstellen wie in {example}',
    belowMin: 'Wählen Sie mindestens {bound}.',
    aboveMax: 'Wählen Sie höchstens {bound}.',
    offStep: 'Wählen Sie eine Zahl in Schritten von {step}, zum Beispiel {nearest}.',
    notUrl: 'Geben Sie eine vollständige Adresse ein, zum Beispiel https://example.com',
    notDate: 'Geben Sie ein vollständiges, gültiges Datum ein.',
    notTime: 'Geben Sie eine vollständige Uhrzeit ein.',
    notDateTime: 'Geben Sie ein gültiges Datum und eine vollständige Uhrzeit ein.',
    unreadableDate: 'Das ist nicht lesbar. Leeren Sie das Feld, um neu zu wählen.',
    shortYear: 'Geben Sie das Jahr vierstellig ein.',
    skippedTime: 'Dann wird die Uhr vorgestellt. Wählen Sie eine andere Zeit.',
    tooEarly: 'Wählen Sie {bound} oder später.',
    tooLate: 'Wählen Sie {bound} oder früher.',
  },
  es: {
    badFormat: 'El formato no es válido.',
    notNumber: 'Escribe solo un número, como {example}',
    wrongMark: 'Escribe los miles y los decimales como en {example}',
    belowMin: 'Elige {bound} o más.',
    aboveMax: 'Elige {bound} o menos.',
    offStep: 'Elige un número en pasos de {step}, como {nearest}.',
    notUrl: 'Escribe una dirección completa, como https://example.com',
    notDate: 'Escribe una fecha completa y válida.',
    notTime: 'Escribe una hora completa.',
    notDateTime: 'Escribe una fecha válida y una hora completa.',
    unreadableDate: 'No se puede leer. Bórralo para elegir de nuevo.',
    shortYear: 'Escribe el año con cuatro cifras.',
    skippedTime: 'A esa hora se adelanta el reloj. Elige otra.',
    tooEarly: 'Elige {bound} o después.',
    tooLate: 'Elige {bound} o antes.',
  },
  fr: {
    badFormat: 'Le format n’est pas valide.',
    notNumber: 'Saisissez seulement un nombre, par exemple {example}',
    wrongMark: 'Écrivez les milliers et les décimales comme dans {example}',
    belowMin: 'Choisissez {bound} ou plus.',
    aboveMax: 'Choisissez {bound} ou moins.',
    offStep: 'Choisissez un nombre par pas de {step}, par exemple {nearest}.',
    notUrl: 'Saisissez une adresse complète, par exemple https://example.com',
    notDate: 'Saisissez une date complète et valide.',
    notTime: 'Saisissez une heure complète.',
    notDateTime: 'Saisissez une date valide et une heure complète.',
    unreadableDate: 'Valeur illisible. Effacez-la pour choisir à nouveau.',
    shortYear: 'Saisissez l’année avec quatre chiffres.',
    skippedTime: 'L’heure change à ce moment-là. Choisissez-en une autre.',
    tooEarly: 'Choisissez {bound} ou plus tard.',
    tooLate: 'Choisissez {bound} ou plus tôt.',
  },
});

/** By the type of the input. */
export const NOT_DATE = {
  date: 'notDate',
  time: 'notTime',
  'datetime-local': 'notDateTime',
} as const;

/** These end without a full stop, which would read as part of the number. */
export function numberHint(locale: string, key: 'notNumber' | 'wrongMark'): string {
  const example = (12345.6).toLocaleString(locale, {useGrouping: key === 'wrongMark'});
  return valueLabel(locale, key, {example});
}
