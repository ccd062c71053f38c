import {defineLabels} from '../../base/labels.js';

export const modalLabel = defineLabels({
  en: {close: 'Close'},
  de: {close: 'Schließen'},
  es: {close: 'Cerrar'},
  fr: {close: 'Fermer'},
});
