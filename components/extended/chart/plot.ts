import type {SVGTemplateResult} from 'lit';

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
  /** What highlights it. */
  marks: SVGTemplateResult;
}

/** A chart laid out at one size. */
export interface Plot {
  drawing: SVGTemplateResult;
  stopCount: number;
  stop(index: number): Stop;
  /** The stop that a point belongs to. */
  stopAt(x: number, y: number): number | undefined;
}

/** The classes that give an element its colour. The palette has eight, and then their paler shades. */
export const colorClass = (color: number): string =>
  color < 0 ? 'color other' : `color c${color % 8}${color < 8 ? '' : ' pale'}`;
