import {html, type LitElement, type TemplateResult} from 'lit';
import {holdFocus} from '../../src/util/dom/focus.js';
import {defineLabels} from './labels.js';
import {localeOf, surfaceOf} from './surface-of.js';

/** For URLs that wait for the person. */
export const waitingLabel = defineLabels({
  en: {
    loadFrom: 'Load from {host}',
    mediaWaits: 'Some media is on another site.',
    linkHoldsTyping: 'This link passes on what you typed.',
    continueTo: 'Continue to {host}',
    stayHere: 'Stay here',
  },
  de: {
    loadFrom: 'Von {host} laden',
    mediaWaits: 'Einige Medien liegen auf einer anderen Website.',
    linkHoldsTyping: 'Dieser Link gibt Ihre Eingabe weiter.',
    continueTo: 'Weiter zu {host}',
    stayHere: 'Hier bleiben',
  },
  es: {
    loadFrom: 'Cargar desde {host}',
    mediaWaits: 'Parte del contenido está en otro sitio.',
    linkHoldsTyping: 'Este enlace transmite lo que has escrito.',
    continueTo: 'Continuar a {host}',
    stayHere: 'Quedarse aquí',
  },
  fr: {
    loadFrom: 'Charger depuis {host}',
    mediaWaits: 'Certains médias se trouvent sur un autre site.',
    linkHoldsTyping: 'Ce lien transmet ce que vous avez saisi.',
    continueTo: 'Continuer vers {host}',
    stayHere: 'Rester ici',
  },
});

/** Gives the listener for a press that loads the media which waits for `host`. */
export function loadOnPress(element: LitElement, host: string): (event: Event) => void {
  return (event) => {
    // A component around it may raise its action at any click inside.
    event.stopPropagation();
    // The button is about to go.
    if (element.shadowRoot?.activeElement) holdFocus(element);
    surfaceOf(element)?.loadFrom(host);
  };
}

/** The words on the box that stands in for media. */
export function renderOffer(element: LitElement, host: string): TemplateResult {
  const words = waitingLabel(localeOf(element), 'loadFrom', {host});
  return html`<bdi part="waiting-host" data-host=${host}>${words}</bdi>`;
}
