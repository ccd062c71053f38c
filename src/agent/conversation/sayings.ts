// What the server itself says to a person. A provider's error may hold keys or prompts, so no
// cause is told.
import {languageIn} from './client-report.js';
import type {ClientMessage} from './turn-request.js';

export const ENGLISH = {
  couldNotAnswer: 'The agent could not answer.',
  mayHaveActed:
    'This may or may not have gone through, so it was not repeated. Please check before you start again.',
  notAccepted: 'That was not accepted.',
  lostForm: 'This form has expired. What you entered is still in it. Please ask for a new one.',
  outOfDate: 'What it was about has changed in the meantime.',
  doneBefore: 'This was received and answered earlier.',
  sendFromForm: 'Passwords are not kept in the chat. Please send this again from its form.',
};

export type Sayings = typeof ENGLISH;

const TRANSLATIONS = new Map<string, Sayings>(
  Object.entries({
    de: {
      couldNotAnswer: 'Der Agent konnte nicht antworten.',
      mayHaveActed:
        'Ob das ausgeführt wurde, ist unklar, daher wurde es nicht wiederholt. Bitte prüfen Sie das, bevor Sie neu beginnen.',
      notAccepted: 'Das wurde nicht angenommen.',
      lostForm:
        'Dieses Formular ist abgelaufen. Ihre Eingaben stehen noch darin. Bitte fordern Sie ein neues an.',
      outOfDate: 'Die Angaben dazu haben sich inzwischen geändert.',
      doneBefore: 'Das wurde bereits empfangen und beantwortet.',
      sendFromForm:
        'Passwörter werden im Chat nicht gespeichert. Bitte senden Sie das erneut über das Formular.',
    },
    es: {
      couldNotAnswer: 'El agente no ha podido responder.',
      mayHaveActed:
        'No se sabe si se ha procesado, así que no se ha repetido. Compruébalo antes de empezar de nuevo.',
      notAccepted: 'No se ha aceptado.',
      lostForm: 'Este formulario ha caducado. Lo que has escrito sigue en él. Pide uno nuevo.',
      outOfDate: 'Los datos han cambiado entretanto.',
      doneBefore: 'Ya se recibió y se respondió antes.',
      sendFromForm:
        'Las contraseñas no se guardan en el chat. Vuelve a enviarlo desde su formulario.',
    },
    fr: {
      couldNotAnswer: 'L’agent n’a pas pu répondre.',
      mayHaveActed:
        'On ne sait pas si l’opération a abouti, elle n’a donc pas été répétée. Vérifiez avant de recommencer.',
      notAccepted: 'Cela n’a pas été accepté.',
      lostForm: 'Ce formulaire a expiré. Vos saisies y sont toujours. Demandez-en un nouveau.',
      outOfDate: 'Les données ont changé entre-temps.',
      doneBefore: 'Cela a déjà été reçu et traité.',
      sendFromForm:
        'Les mots de passe ne sont pas conservés dans la conversation. Renvoyez-le depuis son formulaire.',
    },
  }),
);

/** In the language of the page that sent `message`, or else in English. */
export function sayingsFor(message: Pick<ClientMessage, 'metadata'>): Sayings {
  const [language] = languageIn(message).toLowerCase().split('-');
  return TRANSLATIONS.get(language) ?? ENGLISH;
}
