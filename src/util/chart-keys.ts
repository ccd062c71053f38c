// Fills in from a chart's rows the x key and the series, where its props leave them out.
import {toNumber} from './coerce.js';
import type {Value} from './json.js';
import {isIdName} from './row-ids.js';
import {readAmounts} from './amounts.js';
import {cellOf, keyOfEntry, keysOfRows, sampleOf} from './row-cells.js';

export interface ChosenKeys {
  xKey?: string;
  seriesEntries: readonly Value[];
  /** In a scatter plot, the key whose text says what each point is. */
  nameKey?: string;
}

const MOST_X_CANDIDATES = 100;
const MOST_INSPECTED_SERIES = 1000;

export function holdsNumbers(cells: Value[], locale: string): boolean {
  if (cells.some((cell) => toNumber(cell) !== undefined)) return true;
  const texts = cells.filter((cell) => typeof cell === 'string').filter(Boolean);
  const {values, hasUnit} = readAmounts(texts, {locale, isDeclared: true});
  const count = values.filter((value) => value !== undefined).length;
  return !hasUnit && count > 0 && count >= texts.length / 2;
}

function holdsText(cells: Value[], locale: string): boolean {
  return cells.some((cell) => typeof cell === 'string') && !holdsNumbers(cells, locale);
}

/** Whether the cells are numbers that only rise or only fall, as years do. */
function isSequence(cells: Value[]): boolean {
  const numbers = cells.map((cell) => toNumber(cell) ?? NaN);
  const steps = numbers.slice(1).map((number, index) => number - numbers[index]);
  return steps.every((step) => step > 0) || steps.every((step) => step < 0);
}

/** The index of the column that best tells the points apart. */
function findXColumn(columns: Value[][], locale: string): number | undefined {
  const preferences: ((cells: Value[], index: number) => boolean)[] = [
    (cells) => holdsText(cells, locale) && new Set(cells).size === cells.length,
    (cells, index) => index === 0 && isSequence(cells),
    (cells) => holdsText(cells, locale) && new Set(cells).size > 1,
    (cells) => holdsText(columns[0], locale) && isSequence(cells),
  ];
  return preferences.map((suits) => columns.findIndex(suits)).find((index) => index >= 0);
}

export function chooseKeys(
  props: {xKey?: string; series?: Value},
  rows: readonly Value[],
  {locale, isScatter}: {locale: string; isScatter: boolean},
): ChosenKeys {
  const sample = sampleOf(rows);
  const cellsOf = (key: string): Value[] => sample.map((row) => cellOf(row, key));
  const declared = Array.isArray(props.series) ? props.series : [];
  const inspected = declared.slice(0, MOST_INSPECTED_SERIES);
  const takenKeys = new Set(inspected.map(keyOfEntry));
  const freeKeys = keysOfRows(rows).filter((key) => !takenKeys.has(key));
  const numberKeys = declared.length
    ? []
    : freeKeys.filter((key) => key !== 'id' && holdsNumbers(cellsOf(key), locale));

  function guessXKey(): string | undefined {
    // The last key with numbers must be left for a series.
    const spareKeys = freeKeys.filter((key) => key !== numberKeys.at(-1));
    const candidates = spareKeys.filter((key) => key !== 'id').slice(0, MOST_X_CANDIDATES);
    const measure = isScatter && candidates.find((key) => holdsNumbers(cellsOf(key), locale));
    if (measure) return measure;
    const index = findXColumn(candidates.map(cellsOf), locale);
    return index === undefined ? spareKeys[0] : candidates[index];
  }

  const xKey = props.xKey || guessXKey();
  const findNameKey = (): string | undefined => {
    const keys = freeKeys.filter((key) => key !== xKey).slice(0, MOST_X_CANDIDATES);
    const textKeys = keys.filter((key) => holdsText(cellsOf(key), locale));
    return textKeys.find((key) => !isIdName(key)) ?? textKeys[0];
  };
  return {
    xKey,
    nameKey: isScatter ? findNameKey() : undefined,
    seriesEntries: declared.length ? declared : numberKeys.filter((key) => key !== xKey),
  };
}
