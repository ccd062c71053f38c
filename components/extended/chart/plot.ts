import type {SVGTemplateResult} from 'lit';
import {formatValue, type ValueFormat} from '../../base/format-value.js';
import type {Series} from './chart-data.js';
import type {Measure} from './measure-text.js';

/** In pixels. */
export interface Size {
  width: number;
  height: number;
}

/** What a plot needs in order to write its values and to fit its labels. */
export interface TextOptions {
  format: ValueFormat;
  locale: string;
  measure: Measure;
}

/** One line of a tooltip. */
export interface Reading {
  label: string;
  color: number;
  text: string;
}

/** One of the places that the pointer or the arrow keys can rest on. */
export interface Stop {
  name: string;
  readings: Reading[];
  /** Where its tooltip points. */
  x: number;
  y: number;
  highlight: SVGTemplateResult;
}

/** A chart laid out at one size. */
export interface Plot {
  drawing: SVGTemplateResult;
  /** Set if it chose its own. */
  height?: number;
  stopCount: number;
  stop(index: number): Stop;
  /** The stop that a point belongs to. */
  stopAt(x: number, y: number): number | undefined;
}

const PALETTE_SIZE = 8;
/** In place of a number in the palette: the colour of the wedge that gathers the small values. */
export const OTHER_COLOR = -1;

/** The classes that give an element its colour. After the palette come its paler shades. */
export function colorClass(color: number): string {
  if (color === OTHER_COLOR) return 'color other';
  const classes = `color c${color % PALETTE_SIZE}`;
  return color < PALETTE_SIZE ? classes : `${classes} pale`;
}

export function readingOf(
  {label, color, exactAt}: Series,
  index: number,
  {format, locale}: TextOptions,
): Reading {
  return {label, color, text: formatValue(exactAt(index), format, locale) || '–'};
}

/** A tenth of a pixel is as fine as anyone sees, and keeps paths short. */
export function round(pixels: number): number {
  return Math.round(pixels * 10) / 10;
}
