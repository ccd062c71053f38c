import {defineLabels} from '../../util/labels.js';

/** For a check that the agent gave no message. */
export const checkLabel = defineLabels({
  en: {
    required: 'This is required.',
    email: 'Enter an email address, such as name@example.com',
    tooShort: 'Enter at least {min} characters.',
    tooLong: 'Enter at most {max} characters.',
    length: 'Enter {min} to {max} characters.',
    range: 'Enter a number from {min} to {max}.',
    other: 'Check this entry.',
  },
  de: {
    required: 'Diese Angabe ist erforderlich.',
    email: 'Geben Sie eine E-Mail-Adresse ein, zum Beispiel name@example.com',
    tooShort: 'Geben Sie mindestens {min} Zeichen ein.',
    tooLong: 'Geben Sie höchstens {max} Zeichen ein.',
    length: 'Geben Sie {min} bis {max} Zeichen ein.',
    range: 'Geben Sie eine Zahl von {min} bis {max} ein.',
    other: 'Prüfen Sie diese Angabe.',
  },
  es: {
    required: 'Este dato es obligatorio.',
    email: 'Escribe una dirección de correo, como nombre@example.com',
    tooShort: 'Escribe al menos {min} caracteres.',
    tooLong: 'Escribe como máximo {max} caracteres.',
    length: 'Escribe entre {min} y {max} caracteres.',
    range: 'Escribe un número entre {min} y {max}.',
    other: 'Revisa este dato.',
  },
  fr: {
    required: 'Cette information est obligatoire.',
    email: 'Saisissez une adresse e-mail, par exemple nom@example.com',
    tooShort: 'Saisissez au moins {min} caractères.',
    tooLong: 'Saisissez au plus {max} caractères.',
    length: 'Saisissez de {min} à {max} caractères.',
    range: 'Saisissez un nombre entre {min} et {max}.',
    other: 'Vérifiez cette saisie.',
  },
});
