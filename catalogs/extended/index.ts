import {A2uiAlert} from '../../components/extended/alert/alert.js';
import {A2uiBadge} from '../../components/extended/badge/badge.js';
import {A2uiChart} from '../../components/extended/chart/chart.js';
import {A2uiDataTable} from '../../components/extended/data-table/data-table.js';
import {A2uiFacts} from '../../components/extended/facts/facts.js';
import {A2uiFieldset} from '../../components/extended/fieldset/fieldset.js';
import {A2uiFileUpload} from '../../components/extended/file-upload/file-upload.js';
import {A2uiGrid} from '../../components/extended/grid/grid.js';
import {A2uiNumberField} from '../../components/extended/number-field/number-field.js';
import {A2uiProgress} from '../../components/extended/progress/progress.js';
import {A2uiRating} from '../../components/extended/rating/rating.js';
import {A2uiSelect} from '../../components/extended/select/select.js';
import {A2uiStatCard} from '../../components/extended/stat-card/stat-card.js';
import {A2uiSwitch} from '../../components/extended/switch/switch.js';
import {A2uiTimelineItem} from '../../components/extended/timeline/timeline-item.js';
import {A2uiTimeline} from '../../components/extended/timeline/timeline.js';
import {A2uiAccordion} from '../../components/extended/accordion/accordion.js';
import {A2uiCarousel} from '../../components/extended/carousel/carousel.js';
import {A2uiSteps} from '../../components/extended/steps/steps.js';
import {A2uiSuggestions} from '../../components/extended/suggestions/suggestions.js';
import {Catalog} from '../../src/catalog/catalog.js';
import {builtInElements} from '../../src/catalog/element-mapping.js';
import {basicCatalog} from '../basic/index.js';
import type {ExtendedTypes} from '../types.js';
import schema from './catalog.compiled.js';
import {extendedFunctions} from './functions.js';
import {extendedTraits} from './traits.js';

export {
  A2uiAccordion,
  A2uiAlert,
  A2uiBadge,
  A2uiCarousel,
  A2uiChart,
  A2uiDataTable,
  A2uiFacts,
  A2uiFieldset,
  A2uiFileUpload,
  A2uiGrid,
  A2uiNumberField,
  A2uiProgress,
  A2uiRating,
  A2uiSelect,
  A2uiStatCard,
  A2uiSteps,
  A2uiSuggestions,
  A2uiSwitch,
  A2uiTimeline,
  A2uiTimelineItem,
};

/** The basic catalog, plus everyday inputs, status, structure, data and logic. */
export const extendedCatalog = new Catalog<ExtendedTypes>({
  schema,
  extends: basicCatalog,
  functions: extendedFunctions,
  traits: extendedTraits,
  elements: builtInElements({
    Accordion: A2uiAccordion,
    Alert: A2uiAlert,
    Badge: A2uiBadge,
    Carousel: A2uiCarousel,
    Chart: A2uiChart,
    DataTable: A2uiDataTable,
    Facts: A2uiFacts,
    Fieldset: A2uiFieldset,
    FileUpload: A2uiFileUpload,
    Grid: A2uiGrid,
    NumberField: A2uiNumberField,
    Progress: A2uiProgress,
    Rating: A2uiRating,
    Select: A2uiSelect,
    StatCard: A2uiStatCard,
    Steps: A2uiSteps,
    Suggestions: A2uiSuggestions,
    Switch: A2uiSwitch,
    Timeline: A2uiTimeline,
    TimelineItem: A2uiTimelineItem,
  }),
});
