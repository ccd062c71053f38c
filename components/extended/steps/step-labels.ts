import {defineLabels} from '../../base/labels.js';

export const stepLabel = defineLabels({
  en: {
    stepOf: 'Step {number} of {count}',
    stepDone: 'Completed',
    back: 'Back',
    next: 'Next',
    finish: 'Finish',
  },
  de: {
    stepOf: 'Schritt {number} von {count}',
    stepDone: 'Abgeschlossen',
    back: 'Zurück',
    next: 'Weiter',
    finish: 'Abschließen',
  },
  es: {
    stepOf: 'Paso {number} de {count}',
    stepDone: 'Completado',
    back: 'Atrás',
    next: 'Siguiente',
    finish: 'Finalizar',
  },
  fr: {
    stepOf: 'Étape {number} sur {count}',
    stepDone: 'Terminée',
    back: 'Retour',
    next: 'Suivant',
    finish: 'Terminer',
  },
});
