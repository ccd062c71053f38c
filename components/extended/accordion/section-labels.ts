import {defineLabels} from '../../base/labels.js';

export const sectionLabel = defineLabels({
  en: {section: 'Section {number}'},
  de: {section: 'Abschnitt {number}'},
  es: {section: 'Sección {number}'},
  fr: {section: 'Section {number}'},
});
