import {defineLabels} from '../../util/labels.js';

export const a2aLabel = defineLabels({
  en: {signInNeeded: 'The agent needs you to sign in before it can go on.'},
  de: {signInNeeded: 'Sie müssen sich anmelden, damit der Agent fortfahren kann.'},
  es: {signInNeeded: 'El agente necesita que inicies sesión para continuar.'},
  fr: {signInNeeded: 'L’agent a besoin que vous vous connectiez pour continuer.'},
});
