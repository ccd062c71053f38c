import {clip} from '../../base/format-value.js';
import {tableLabel} from './table-labels.js';

export const actionProp = (actionIndex: number): string => `rowActions/${actionIndex}/action`;

export function nameAction(label: string | undefined, rowName: string, locale: string): string {
  return `${label || tableLabel(locale, 'rowActions')}: ${clip(rowName)}`;
}
