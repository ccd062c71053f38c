/** Label texts by key. `{name}` marks a parameter. */
export type Labels<Key extends string = string> = Readonly<Record<Key, string>>;

export type LabelLookup<Key extends string> = (
  locale: string,
  key: Key,
  parameters?: Record<string, string | number>,
) => string;

const PARAMETER = /\{(\w+)\}/g;
const LAST_SUBTAG = /-?[^-]*$/;

/** The host's labels, by language tag in lower case. */
const fromHost = new Map<string, Labels>();

const broaderTag = (tag: string): string => tag.replace(LAST_SUBTAG, '') || 'en';

/**
 * Translates or rewords built-in labels for a language (`pt`) or a region (`pt-BR`). Call it before
 * surfaces are shown.
 */
export function registerLabels(lang: string, labels: Labels): void {
  const tag = lang.toLowerCase();
  fromHost.set(tag, {...fromHost.get(tag), ...labels});
}

/**
 * Declares one component's labels, so that a build carries only those that it shows. Keys share one
 * namespace. The lookup tries `pt-br`, then `pt`, then English. At each step the host's text comes
 * before ours.
 */
export function defineLabels<Key extends string>(
  builtIn: {en: Labels<Key>} & Record<string, Labels<NoInfer<Key>>>,
): LabelLookup<Key> {
  const find = (tag: string, key: Key): string =>
    fromHost.get(tag)?.[key] ?? builtIn[tag]?.[key] ?? find(broaderTag(tag), key);
  return (locale, key, parameters) => {
    const text = find(locale.toLowerCase(), key);
    return text.replace(PARAMETER, (mark, name: string) => String(parameters?.[name] ?? mark));
  };
}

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
    noAnswer: 'No answer came. This may have gone through.',
    alreadySent: 'This has been sent already.',
    olderValues: 'Trying again sends what was entered before your changes.',
    sent: 'Sent',
    unconfirmed: 'Not confirmed',
    retry: 'Try again',
    sendAgain: 'Send again',
  },
  de: {
    notSent: 'Das wurde nicht gesendet.',
    noAnswer: 'Es kam keine Antwort. Es ist möglicherweise trotzdem angekommen.',
    alreadySent: 'Das wurde bereits gesendet.',
    olderValues: 'Ein neuer Versuch sendet die Eingaben von vor Ihren Änderungen.',
    sent: 'Gesendet',
    unconfirmed: 'Nicht bestätigt',
    retry: 'Erneut versuchen',
    sendAgain: 'Noch einmal senden',
  },
  es: {
    notSent: 'No se ha enviado.',
    noAnswer: 'No ha llegado respuesta. Puede que se haya procesado.',
    alreadySent: 'Ya se ha enviado.',
    olderValues: 'Al reintentar se envía lo que había antes de tus cambios.',
    sent: 'Enviado',
    unconfirmed: 'Sin confirmar',
    retry: 'Reintentar',
    sendAgain: 'Enviar de nuevo',
  },
  fr: {
    notSent: 'L’envoi a échoué.',
    noAnswer: 'Aucune réponse. L’envoi a peut-être abouti.',
    alreadySent: 'Cela a déjà été envoyé.',
    olderValues: 'Réessayer envoie les saisies d’avant vos modifications.',
    sent: 'Envoyé',
    unconfirmed: 'Non confirmé',
    retry: 'Réessayer',
    sendAgain: 'Renvoyer',
  },
});
