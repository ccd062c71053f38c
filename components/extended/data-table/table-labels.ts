import {defineLabels} from '../../base/labels.js';

export const tableLabel = defineLabels({
  en: {
    table: 'Table',
    noRows: 'No rows',
    rowActions: 'Actions',
    yes: 'Yes',
    no: 'No',
    someColumns: 'Showing {shown} of {total} columns',
    someRows: 'Showing {shown} of {total} rows',
  },
  de: {
    table: 'Tabelle',
    noRows: 'Keine Zeilen',
    rowActions: 'Aktionen',
    yes: 'Ja',
    no: 'Nein',
    someColumns: '{shown} von {total} Spalten',
    someRows: '{shown} von {total} Zeilen',
  },
  es: {
    table: 'Tabla',
    noRows: 'No hay filas',
    rowActions: 'Acciones',
    yes: 'Sí',
    no: 'No',
    someColumns: '{shown} de {total} columnas',
    someRows: '{shown} de {total} filas',
  },
  fr: {
    table: 'Tableau',
    noRows: 'Aucune ligne',
    rowActions: 'Actions',
    yes: 'Oui',
    no: 'Non',
    someColumns: '{shown} colonnes sur {total}',
    someRows: '{shown} lignes sur {total}',
  },
});
