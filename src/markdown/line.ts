/** A line that is indented this far is code, and starts no other block. */
export const CODE_INDENT = 4;
const TAB_WIDTH = 4;

/** What is left of a line, as markers and indentation are taken off its start. */
export class Line {
  text: string;
  /** The columns of white space that `text` starts with. */
  indent = 0;
  /** `text`, without its indentation or trailing white space. */
  content = '';
  /** The columns taken so far, which decide how wide a tab is. */
  #column = 0;

  constructor(text: string) {
    this.text = text;
    this.#measure();
  }

  get isIndentedAsCode(): boolean {
    return this.indent >= CODE_INDENT;
  }

  /** Takes columns off the start. A tab stays until the last of its columns is taken. */
  skip(columns: number): void {
    let index = 0;
    for (let taken = 0; taken < columns; taken++) {
      this.#column++;
      const isInsideTab = this.text[index] === '\t' && this.#column % TAB_WIDTH !== 0;
      if (!isInsideTab) index++;
    }
    this.text = this.text.slice(index);
    this.#measure();
  }

  /** Takes up to this many columns of indentation. */
  outdent(columns: number): void {
    this.skip(Math.min(columns, this.indent));
  }

  /** Takes a quote's marker, and returns whether there was one. */
  skipQuoteMarker(): boolean {
    if (this.isIndentedAsCode || this.content[0] !== '>') return false;
    this.skip(this.indent + 1);
    this.outdent(1);
    return true;
  }

  #measure(): void {
    const {text} = this;
    let column = this.#column;
    let index = 0;
    while (text[index] === ' ' || text[index] === '\t') {
      column += text[index] === ' ' ? 1 : TAB_WIDTH - (column % TAB_WIDTH);
      index++;
    }
    this.indent = column - this.#column;
    this.content = text.slice(index).trimEnd();
  }
}
