import type {TraitOverrides} from '../../src/catalog/traits.js';

/** By its schema alone, a component could write back any plain value that it is bound to. */
const DISPLAY: TraitOverrides = {edits: []};
const INPUT: TraitOverrides = {edits: ['value'], change: 'onChange'};

export const extendedTraits: Record<string, TraitOverrides> = {
  Icon: DISPLAY,
  Card: DISPLAY,
  Steps: DISPLAY,
  Button: DISPLAY,
  Suggestions: {...DISPLAY, rows: 'texts'},
  Fieldset: DISPLAY,
  TextField: INPUT,
  NumberField: {...INPUT, kind: 'number', step: 'step'},
  CheckBox: INPUT,
  Switch: INPUT,
  Select: {...INPUT, choices: ['value'], multiple: 'multiple'},
  ChoicePicker: INPUT,
  Slider: {...INPUT, step: 'step'},
  Rating: {...INPUT, inputIf: 'label', neverEmpty: true},
  DateTimeInput: INPUT,
  FileUpload: INPUT,
  Badge: DISPLAY,
  Alert: DISPLAY,
  Progress: DISPLAY,
  TimelineItem: DISPLAY,
  StatCard: DISPLAY,
  Chart: {...DISPLAY, rows: 'data', columns: 'series'},
  DataTable: {
    ...INPUT,
    value: 'selection',
    rows: 'rows',
    edits: ['selection', 'sortBy', 'sortDirection'],
  },
};
