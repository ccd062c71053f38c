/** One run of prose between blocks. It passes its text on without the space around it. */
export class Prose {
  source = '';
  #space = '';
  #hasWords = false;
  readonly #separator: string;

  /** `followsProse` starts it as a new paragraph, for those who join all the text of an answer. */
  constructor(followsProse: boolean) {
    this.#separator = followsProse ? '\n\n' : '';
  }

  get text(): string {
    return this.source.trim();
  }

  /** Gives what can go out now. */
  push(text: string): string {
    this.source += text;
    const words = text.trimEnd();
    if (!words) {
      this.#space += text;
      return '';
    }
    const delta = this.#hasWords ? this.#space + words : this.#separator + words.trimStart();
    this.#hasWords = true;
    this.#space = text.slice(words.length);
    return delta;
  }
}
