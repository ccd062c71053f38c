import {defineLabels} from '../../../components/base/labels.js';

export const viewLabel = defineLabels({
  en: {
    toolRuns: 'Loading…',
    toolCancelled: 'This was cancelled.',
    linkNotOpened: 'The link was not opened. This is its address:',
  },
  de: {
    toolRuns: 'Wird geladen …',
    toolCancelled: 'Das wurde abgebrochen.',
    linkNotOpened: 'Der Link wurde nicht geöffnet. Das ist seine Adresse:',
  },
  es: {
    toolRuns: 'Cargando…',
    toolCancelled: 'Se ha cancelado.',
    linkNotOpened: 'No se ha abierto el enlace. Esta es su dirección:',
  },
  fr: {
    toolRuns: 'Chargement…',
    toolCancelled: 'L’opération a été annulée.',
    linkNotOpened: 'Le lien n’a pas été ouvert. Voici son adresse :',
  },
});
