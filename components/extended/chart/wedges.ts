// Which slices a pie has.
import {RELIABLE_DIGITS, type Numeric} from '../../../src/util/rounding.js';
import type {ChartData} from './chart-data.js';
import {chartLabel} from './chart-labels.js';
import {OTHER_COLOR} from './plot.js';

export interface Wedge {
  label: string;
  color: number;
  value: Numeric;
  /** Of the whole, from 0 to 1. */
  share: number;
}

export interface Pie {
  wedges: Wedge[];
  /** Of all values, also the negative ones, which have no wedge. */
  total: Numeric;
}

const MOST_WEDGES = 12;
const INTEGER = /^-?\d+$/;
const MOST_FIXED_DECIMALS = 100;

/** Integers are added exactly. Other sums lose the digits that are only floating point's noise. */
function sum(values: Numeric[]): Numeric {
  if (values.every((value) => INTEGER.test(String(value)))) {
    return String(values.reduce((total, value) => total + BigInt(value), 0n)) as Numeric;
  }
  const total = values.reduce<number>((sofar, value) => sofar + Number(value), 0);
  const size = values.reduce<number>((sofar, value) => sofar + Math.abs(Number(value)), 0);
  const decimals = RELIABLE_DIGITS - Math.ceil(Math.log10(size));
  return decimals < 0 || decimals > MOST_FIXED_DECIMALS ? total : Number(total.toFixed(decimals));
}

/** Whether the data itself calls a row "Other" or "Others", in English or as the page would. */
function isCalledOther(name: string, locale: string): boolean {
  const stemOf = (text: string): string => text.trim().toLowerCase().replace(/s$/, '');
  return [locale, 'en'].some((tag) => stemOf(chartLabel(tag, 'otherSlices')) === stemOf(name));
}

/**
 * The first series' positive values, in order. Of too many, the smallest become one wedge, which
 * also takes in the data's own "Other".
 */
export function toPie({series: [series], nameOf}: ChartData, locale: string): Pie {
  if (!series) return {wedges: [], total: 0};
  const {values, exactAt} = series;
  const sumAt = (indexes: number[]): Numeric => sum(indexes.map(exactAt));
  const present = [...values.keys()].filter((index) => !Number.isNaN(values[index]));
  const positive = present.filter((index) => values[index] > 0);

  const named = new Set<number>();
  const areTooMany = positive.length > MOST_WEDGES;
  for (const index of areTooMany ? positive.toSorted((a, b) => values[b] - values[a]) : positive) {
    if (areTooMany && named.size === MOST_WEDGES - 1) break;
    if (!areTooMany || !isCalledOther(nameOf(index), locale)) named.add(index);
  }

  const whole = Number(sumAt(positive));
  const toWedge = (label: string, color: number, value: Numeric): Wedge => ({
    label,
    color,
    value,
    share: Number(value) / whole,
  });
  const wedges = [...named].map((index, color) => toWedge(nameOf(index), color, exactAt(index)));
  if (areTooMany) {
    const rest = sumAt(positive.filter((index) => !named.has(index)));
    wedges.push(toWedge(chartLabel(locale, 'otherSlices'), OTHER_COLOR, rest));
  }
  return {wedges, total: sumAt(present)};
}
