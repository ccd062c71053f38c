import {defineLabels} from '../../src/util/labels.js';

export {frameLabel} from '../../components/base/labels.js';

/** For what a page shows by its looks alone. */
export const readingLabel = defineLabels({
  en: {
    textEmpty: '(empty)',
    textDisabled: '(disabled)',
    textOptions: '(options: {options})',
    textMore: '… and {count} more',
    textNotShown: '({type} cannot be shown)',
  },
  de: {
    textEmpty: '(leer)',
    textDisabled: '(deaktiviert)',
    textOptions: '(Optionen: {options})',
    textMore: '… und {count} weitere',
    textNotShown: '({type} kann nicht angezeigt werden)',
  },
  es: {
    textEmpty: '(vacío)',
    textDisabled: '(desactivado)',
    textOptions: '(opciones: {options})',
    textMore: '… y {count} más',
    textNotShown: '(No se puede mostrar {type})',
  },
  fr: {
    textEmpty: '(vide)',
    textDisabled: '(désactivé)',
    textOptions: '(options : {options})',
    textMore: '… et {count} de plus',
    textNotShown: '(Impossible d’afficher {type})',
  },
});

/** Stands for the items past `maxRows`. Blank if there are none. */
export function moreThanShown(
  count: number,
  {maxRows, locale}: {maxRows: number; locale: string},
): string {
  if (count <= maxRows) return '';
  return readingLabel(locale, 'textMore', {count: (count - maxRows).toLocaleString(locale)});
}
