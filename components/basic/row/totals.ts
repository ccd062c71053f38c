// A line that lacks cells does not say which columns its figures belong to, so the figures have to.
import {isFigure} from './room.js';
import type {Line} from './table-line.js';

/** Half a cent. */
const TOLERANCE = 0.005;

export interface FigureColumn {
  readonly index: number;
  readonly units: ReadonlySet<string>;
  readonly sum: number;
}

/** What is left of "$1,200.00" without its number. */
export const unitOf = (words: string): string => words.replace(/[\p{Nd}\s.,()+−-]/gu, '');

/** In any language, one or two digits after the last separator are decimals. */
function amountOf(words: string): number {
  const [whole, decimals = ''] = words.split(/[.,](\d\d?)\D*$/);
  const amount = Number(`${whole.replace(/\D/g, '')}.${decimals}`);
  return /[(−-]/.test(words) ? -amount : amount;
}

const isSame = (one: number, other: number): boolean => Math.abs(one - other) < TOLERANCE;

export function figureColumnsOf(lines: readonly Line[]): FigureColumn[] {
  return lines[0].cells.flatMap((_, index) => {
    const figures = lines.map(({cells}) => cells[index].words).filter(isFigure);
    const sum = figures.reduce((all, figure) => all + amountOf(figure), 0);
    return figures.length ? {index, units: new Set(figures.map(unitOf)), sum} : [];
  });
}

/** Whether the last figures are a quantity times a price, so that every sum belongs under them. */
export function isBill(lines: readonly Line[], columns: readonly FigureColumn[]): boolean {
  return lines.some(({cells}) => {
    const [one, other, amount] = columns.slice(-3).map(({index}) => amountOf(cells[index].words));
    return amount > 0 && isSame(one * other, amount);
  });
}

/**
 * The column of each cell, or undefined if one cannot be told. A figure belongs to the column that
 * adds up to it, or to the only one left with its unit. Failing that, a closing figure may belong
 * to the `usual` column.
 */
export function placeTotal(
  {cells}: Line,
  columns: readonly FigureColumn[],
  labelColumn: number,
  usual: number | undefined,
): number[] | undefined {
  const places = [labelColumn];
  for (let position = 1; position < cells.length; position++) {
    const [words, ...rest] = cells.slice(position).map((cell) => cell.words);
    const next = places[position - 1] + 1;
    const unit = unitOf(words);
    const open = columns.filter(({index}) => index >= next);
    const summed = open.filter(({sum}) => isSame(sum, amountOf(words)));
    const alike = open.filter(({units}) => !unit || units.has(unit));
    const rivals = rest.filter((other) => isFigure(other) && unitOf(other) === unit);
    let place: number | undefined;
    if (!isFigure(words)) place = next;
    else if (summed.length) place = summed.at(rest.length ? 0 : -1)?.index;
    else if (alike.length === rivals.length + 1) place = alike[0].index;
    else if (!rest.some(isFigure)) place = usual;
    // Such as the rate in "VAT, 19%, $38.00", which no column could be taken to hold.
    else if (!alike.length) place = next;
    if (place === undefined || place < next) return undefined;
    places.push(place);
  }
  return places;
}
