import {defineLabels} from '../../base/labels.js';

export const tabLabel = defineLabels({
  en: {tab: 'Tab {number}'},
  de: {tab: 'Tab {number}'},
  es: {tab: 'Pestaña {number}'},
  fr: {tab: 'Onglet {number}'},
});
