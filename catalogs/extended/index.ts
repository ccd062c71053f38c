import {A2uiChart} from '../../components/extended/chart/chart.js';
import {A2uiDataTable} from '../../components/extended/data-table/data-table.js';
import {A2uiFileUpload} from '../../components/extended/file-upload/file-upload.js';
import {A2uiStatCard} from '../../components/extended/stat-card/stat-card.js';
import {Catalog} from '../../src/catalog/catalog.js';
import {builtInElements} from '../../src/catalog/element-mapping.js';
import {basicCatalog} from '../basic/index.js';
import schema from './catalog.compiled.js';
import {extendedFunctions} from './functions.js';
import {extendedTraits} from './traits.js';

export {A2uiChart, A2uiDataTable, A2uiFileUpload, A2uiStatCard};

/** The basic catalog, plus StatCard, Chart, DataTable and FileUpload. */
export const extendedCatalog = new Catalog({
  schema,
  extends: basicCatalog,
  functions: extendedFunctions,
  traits: extendedTraits,
  elements: builtInElements({
    StatCard: A2uiStatCard,
    Chart: A2uiChart,
    DataTable: A2uiDataTable,
    FileUpload: A2uiFileUpload,
  }),
});
