// How a component reads, and is used, where there is no DOM. A reader is to `toText` and to
// `a2ui-surface/testing` what an element is to a page.
import type {Traits} from '../../src/catalog/traits.js';
import type {HeadingTag} from '../../src/markdown/sections.js';
import type {View} from '../../src/markdown/view.js';
import type {DateReader} from '../../src/util/dates/format-date.js';
import type {Value} from '../../src/util/json.js';

/** What a person puts in a field: text, a number, a tick, or the labels of options. */
export type Entry = string | number | boolean | null | readonly string[];

interface Named {
  readonly label: string;
  /** What a screen reader calls it, if that is not its label. */
  readonly name?: string;
  readonly isDisabled?: boolean;
}

export interface Field extends Named {
  /** What it shows, in the form that `enter` takes. */
  readonly value: Entry;
  /** Throws an `EntryError` for what no person could enter. */
  enter(entry: Entry): void;
}

export interface Button extends Named {
  /** Returns false if the press was held back. */
  press(): boolean;
}

/** Its message goes on from the field's label, as in "takes true or false". */
export class EntryError extends Error {}

/** One component's place in a surface. Its members are always up to date. */
export interface Host<Props = Record<string, Value>> extends DateReader {
  readonly props: Props;
  readonly traits: Traits;
  /** Its `accessibility` label. */
  readonly name: string | undefined;
  readonly isDisabled: boolean;
  readonly isObscured: boolean;
  /** It is read as on paper, with every panel open and nothing to use. */
  readonly isOnPaper: boolean;
  readonly maxRows: number;
  /** The agent's own value. Undefined if its value is not bound. */
  readonly given: {readonly value: Value} | undefined;
  /** As in the elements' contract. */
  readonly agentChoices: readonly string[] | undefined;
  readonly hasBoundOptions: boolean;
  readonly hiddenSlots: readonly string[];
  /** Its default slot holds the rows of a template. */
  readonly hasTemplate: boolean;

  /** The blocks of each child in a slot that has any. */
  children(slot?: string): View[][];
  /** The blocks of its `markdownProperty`. */
  markdown(heading?: HeadingTag): View[];
  /** A link, or only its words if the page would refuse its address or ask first. */
  link(url: string, words: readonly View[]): View[];
  /** The `spokenName` of the first component inside it that has one. */
  findSpokenName(): string | undefined;

  /** Lets a test use a control. */
  offer(control: Field | Button): void;
  /** The controls that `read` offers are in the row at this position, counted from 0. */
  row(position: number, read: () => View[]): View[];
  /** Reads a slot whose buttons also call `onPress`. If it has none, all of it is one. */
  trigger(slot: string, onPress: () => void): View[];
  /** Only the controls that `read` offers can be used, as in a modal dialog. */
  inFront(read: () => View[]): View[];

  /** The person has entered these values, by prop name. */
  enter(values: Record<string, Value>): void;
  /** It changes its own values, as a Select does when its options go. */
  adjust(values: Record<string, Value>): void;
  /** As `a2ui-activate`. Returns false if the action was held back. */
  activate(prop?: string, item?: readonly (string | number)[]): boolean;
  /** As `a2ui-check`. */
  passes(slot: string): boolean;
}

/** One component, for as long as it shows. */
export interface Reading {
  read(): View[];
  /** The prop that it reads as Markdown. */
  readonly markdownProperty?: string;
  /** Its words tell the controls in it from others of the same label. */
  readonly isGroup?: boolean;
  /** Its props have changed. */
  update?(): void;
  /** As in the elements' contract. */
  reveal?(slot: string): void;
  dismiss?(): void;
  /** The message for a fault that no check can see. */
  ownFault?(): string | undefined;
  /** What names a button that has no words. */
  spokenName?(): string;
}

/** A record is validated before it is read, so a reader may declare the types of its props. */
export type Reader = (host: Host<never>) => Reading;

/** For a component that only shows its props. */
export function showing<Props>(
  read: (host: Host<Props>) => View[],
  facts: Omit<Reading, 'read'> = {},
): Reader {
  return (host) => ({...facts, read: () => read(host)});
}
