export * from '../../catalogs/extended/index.js';
