import {wordsOf} from '../../../catalogs/reading/blocks.js';
import type {Button, Field} from '../../../catalogs/reading/contract.js';
import type {TreeNode} from '../../engine/tree/node.js';
import type {View} from '../../markdown/view.js';

/** A row of a template or of a table, or else a group such as a Card, which has no position. */
export interface Row {
  readonly position?: number;
  readonly views: readonly View[];
}

export interface Offer {
  control: Field | Button;
  readonly node: TreeNode<unknown>;
  /** The rows that it is in, innermost first. */
  readonly rows: Row[];
}

/** A message that shows under a field. */
export interface FieldMessage {
  label: string;
  text: string;
}

export const isField = (control: Field | Button): control is Field => 'enter' in control;

/** The controls and messages that one reading comes across. */
export class Controls {
  readonly offers: Offer[] = [];
  readonly messages: FieldMessage[] = [];
  /** Those of the foremost open dialog. */
  inFront: readonly Offer[] | undefined;

  /** The offers that a person can get at. */
  get inReach(): readonly Offer[] {
    return this.inFront ?? this.offers;
  }

  /** What `read` gives, and the offers that it makes. */
  during(read: () => View[]): {views: View[]; offers: Offer[]} {
    const start = this.offers.length;
    const views = read();
    return {views, offers: this.offers.slice(start)};
  }

  row(position: number, read: () => View[]): View[] {
    const {views, offers} = this.during(read);
    const row = {position, views};
    for (const {rows} of offers) rows.push(row);
    return views;
  }

  /** Only a control's nearest group counts, since one further out holds its neighbours too. */
  group(read: () => View[]): View[] {
    const {views, offers} = this.during(read);
    const labels = offers.map(({control}) => control.label).join('');
    const letters = (text: string): number => text.replace(/[^\p{L}\p{N}]/gu, '').length;
    if (!offers.length || letters(wordsOf(views)) <= letters(labels)) return views;
    const row = {views};
    for (const {rows} of offers) {
      if (!rows.length) rows.push(row);
    }
    return views;
  }

  dialog(read: () => View[]): View[] {
    const before = this.inFront;
    const {views, offers} = this.during(read);
    // One that was opened from this one is in front of it.
    if (this.inFront === before) this.inFront = offers;
    return views;
  }
}
