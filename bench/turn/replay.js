import {setTimeout as sleep} from 'node:timers/promises';
import {decodeGenerator, encode} from 'gpt-tokenizer/encoding/o200k_base';

export const TOKENS_PER_SECOND = 60;

/** On the clock that the page reads too. */
const now = () => performance.timeOrigin + performance.now();

/** The text of each token. One that ends inside a character is empty, and the next has it whole. */
function tokensOf(text) {
  const texts = [];
  function* counted() {
    for (const token of encode(text)) {
      texts.push('');
      yield token;
    }
  }
  for (const piece of decodeGenerator(counted())) texts[texts.length - 1] += piece;
  return texts;
}

/** One reply, written again at a model's pace. */
export class Replay {
  /** When each token went out. */
  #times = [];
  #tokens;
  #blockStart;

  /** The block starts with the token that holds the first character that `opening` matches. */
  constructor(reply, opening) {
    this.#tokens = tokensOf(reply);
    const offset = reply.search(opening);
    let length = 0;
    this.#blockStart = this.#tokens.findIndex((token) => {
      length += token.length;
      return length > offset;
    });
  }

  get tokenCount() {
    return this.#tokens.length;
  }

  async *[Symbol.asyncIterator]() {
    const start = now();
    for (const [index, token] of this.#tokens.entries()) {
      // Each is due at a fixed time, so that a late timer does not slow the rest.
      await sleep(Math.max(0, start + ((index + 1) * 1000) / TOKENS_PER_SECOND - now()));
      this.#times.push(now());
      yield token;
    }
  }

  /** The figures of a turn, from the times that the page saw. */
  figuresOf({asked, firstContent, usable}) {
    const written = this.#times.filter((time) => time <= firstContent).length;
    const blockBegan = this.#times[this.#blockStart] - 1000 / TOKENS_PER_SECOND;
    return {
      tokensFromBlock: written - this.#blockStart,
      msFromBlock: firstContent - blockBegan,
      tokensFromRequest: written,
      msFromRequest: firstContent - asked,
      msUntilUsable: usable - asked,
    };
  }
}
