import {defineLabels} from '../../base/labels.js';

export const selectLabel = defineLabels({
  en: {
    selectPrompt: 'Select…',
    noSelection: 'No selection',
    clearSelection: 'Clear',
    removeSelected: 'Remove {name}',
    showOptions: 'Show options',
    noMatches: 'No matches',
    nothingOffered: 'No options',
  },
  de: {
    selectPrompt: 'Auswählen …',
    noSelection: 'Keine Auswahl',
    clearSelection: 'Leeren',
    removeSelected: '{name} entfernen',
    showOptions: 'Optionen anzeigen',
    noMatches: 'Keine Treffer',
    nothingOffered: 'Keine Optionen',
  },
  es: {
    selectPrompt: 'Seleccionar…',
    noSelection: 'Sin selección',
    clearSelection: 'Borrar',
    removeSelected: 'Quitar {name}',
    showOptions: 'Mostrar opciones',
    noMatches: 'Sin resultados',
    nothingOffered: 'Sin opciones',
  },
  fr: {
    selectPrompt: 'Sélectionner…',
    noSelection: 'Aucune sélection',
    clearSelection: 'Effacer',
    removeSelected: 'Retirer {name}',
    showOptions: 'Afficher les options',
    noMatches: 'Aucun résultat',
    nothingOffered: 'Aucune option',
  },
});
