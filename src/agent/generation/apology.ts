import {defineLabels} from '../../util/labels.js';

const LONGEST_SUBTAG = 8;

const label = /*#__PURE__*/ defineLabels({
  en: {
    sorryTryAgain: 'Sorry, that could not be shown. Please try again.',
    sorryMayHaveActed:
      'Sorry, the answer could not be shown. Your request may have gone through, so please check before you repeat it.',
  },
  de: {
    sorryTryAgain: 'Das konnte leider nicht angezeigt werden. Bitte versuchen Sie es noch einmal.',
    sorryMayHaveActed:
      'Die Antwort konnte leider nicht angezeigt werden. Ihre Anfrage wurde möglicherweise ausgeführt. Bitte prüfen Sie das, bevor Sie sie wiederholen.',
  },
  es: {
    sorryTryAgain: 'Lo siento, no se ha podido mostrar. Inténtalo de nuevo.',
    sorryMayHaveActed:
      'Lo siento, no se ha podido mostrar la respuesta. Puede que tu solicitud se haya procesado, así que compruébalo antes de repetirla.',
  },
  fr: {
    sorryTryAgain: 'Désolé, cela n’a pas pu être affiché. Veuillez réessayer.',
    sorryMayHaveActed:
      'Désolé, la réponse n’a pas pu être affichée. Votre demande a peut-être abouti : vérifiez avant de la renouveler.',
  },
});

/** The last resort, if a model has given nothing to show. To ask again could do a thing twice. */
export function apology(languageTag: string, mayHaveActed: boolean): string {
  const [language] = languageTag.split('-', 1);
  return label(
    language.slice(0, LONGEST_SUBTAG),
    mayHaveActed ? 'sorryMayHaveActed' : 'sorryTryAgain',
  );
}
