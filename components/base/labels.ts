import {defineLabels} from '../../src/util/labels.js';

export * from '../../src/util/labels.js';

/** The label of the surface's own frame. */
export const frameLabel = defineLabels({
  en: {notDisplayed: 'This content could not be displayed.'},
  de: {notDisplayed: 'Dieser Inhalt kann nicht angezeigt werden.'},
  es: {notDisplayed: 'No se pudo mostrar este contenido.'},
  fr: {notDisplayed: 'Impossible d’afficher ce contenu.'},
});

/** For what became of something that the person sent. */
export const sendLabel = /*#__PURE__*/ defineLabels({
  en: {
    notSent: 'This was not sent.',
    refused: 'This was not accepted.',
    noAnswer: 'No answer came. This may have gone through.',
    notDone: 'This was not completed.',
    alreadySent: 'This has been sent already.',
    olderValues: 'Trying again sends what was entered before your changes.',
    sent: 'Sent',
    unconfirmed: 'Not confirmed',
    retry: 'Try again',
    sendAgain: 'Send again',
  },
  de: {
    notSent: 'Das wurde nicht gesendet.',
    refused: 'Das wurde nicht angenommen.',
    noAnswer: 'Es kam keine Antwort. Es ist möglicherweise trotzdem angekommen.',
    notDone: 'Das wurde nicht abgeschlossen.',
    alreadySent: 'Das wurde bereits gesendet.',
    olderValues: 'Ein neuer Versuch sendet die Eingaben von vor Ihren Änderungen.',
    sent: 'Gesendet',
    unconfirmed: 'Nicht bestätigt',
    retry: 'Erneut versuchen',
    sendAgain: 'Noch einmal senden',
  },
  es: {
    notSent: 'No se ha enviado.',
    refused: 'No se ha aceptado.',
    noAnswer: 'No ha llegado respuesta. Puede que se haya procesado.',
    notDone: 'No se ha completado.',
    alreadySent: 'Ya se ha enviado.',
    olderValues: 'Al reintentar se envía lo que había antes de tus cambios.',
    sent: 'Enviado',
    unconfirmed: 'Sin confirmar',
    retry: 'Reintentar',
    sendAgain: 'Enviar de nuevo',
  },
  fr: {
    notSent: 'L’envoi a échoué.',
    refused: 'Cela n’a pas été accepté.',
    noAnswer: 'Aucune réponse. L’envoi a peut-être abouti.',
    notDone: 'Cela n’a pas été mené à bien.',
    alreadySent: 'Cela a déjà été envoyé.',
    olderValues: 'Réessayer envoie les saisies d’avant vos modifications.',
    sent: 'Envoyé',
    unconfirmed: 'Non confirmé',
    retry: 'Réessayer',
    sendAgain: 'Renvoyer',
  },
});
