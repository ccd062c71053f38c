// The block structure of a text. The lines in it have not been read for inline Markdown yet.
import type {LinkDefinition} from './links.js';

export interface Paragraph {
  readonly kind: 'paragraph';
  readonly lines: string[];
}

export interface Heading {
  readonly kind: 'heading';
  readonly level: number;
  readonly lines: string[];
}

export interface Table {
  readonly kind: 'table';
  /** The lines of a paragraph that ran into the table with no blank line between them. */
  readonly lead: string[];
  /** The header, the rule under it, and then the rows. */
  readonly lines: string[];
}

export interface Code {
  readonly kind: 'code';
  /** The backticks or tildes that opened it. Indented code has none. */
  readonly fence?: string;
  /** The columns to take off each line. */
  readonly indent: number;
  readonly lines: string[];
}

export interface Quote {
  readonly kind: 'quote';
  readonly children: Block[];
}

export interface List {
  readonly kind: 'list';
  /** That of its first item, such as `-` or `3.`. */
  readonly marker: string;
  readonly items: Item[];
  /** A blank line within a list makes it loose: its items then hold paragraphs, not bare lines. */
  isLoose: boolean;
}

export interface Item {
  readonly kind: 'item';
  readonly list: List;
  /** The columns by which a line must be indented to belong to it. */
  readonly indent: number;
  readonly children: Block[];
}

export type Block =
  | Paragraph
  | Heading
  | Table
  | Code
  | Quote
  | List
  | {readonly kind: 'rule'}
  | {readonly kind: 'definition'};

export interface Outline {
  /** The top-level blocks. */
  readonly blocks: readonly Block[];
  /** Where each of them starts in the text. */
  readonly starts: readonly number[];
  /** The link definitions anywhere within each of them. */
  readonly definitions: readonly (LinkDefinition[] | undefined)[];
}
