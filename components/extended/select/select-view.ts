import type {Option} from '../../../src/util/options.js';
import type {Attributes} from '../../base/attributes.js';

/** What either form of a Select shows, and how it answers. */
export interface SelectView {
  readonly options: readonly Option[];
  readonly chosen: readonly Option[];
  readonly isMultiple: boolean;
  /** There are enough options to be worth a phone's keyboard. */
  readonly isLong: boolean;
  readonly isDisabled: boolean;
  readonly name: string | undefined;
  readonly placeholder: string;
  readonly locale: string;
  readonly controlAttributes: Attributes;
  choose(chosen: readonly Option[]): void;
}

export const CHEVRON = 'm6 9 6 6 6-6';
