/** A mark is a word that occurs once in a scenario, by which a probe knows a piece of content. */
export const MARK = /zq\d+z/g;

const SYLLABLES = 'ba con del en fi gor ha in jo ka lum mer no op pra ri sel tan ur ve wil'.split(
  ' ',
);

/** Seeded choices and words. */
export class Random {
  #state;
  #marks = 0;

  constructor(seed) {
    this.#state = seed;
    /** How long this seed's texts are, as a factor. */
    this.wordiness = 0.6 + this.fraction();
  }

  /** A Weyl sequence through MurmurHash3's finalizer, so neighbouring seeds are unrelated. */
  fraction() {
    this.#state = (this.#state + 0x9e3779b9) | 0;
    let bits = this.#state;
    bits = Math.imul(bits ^ (bits >>> 16), 0x85ebca6b);
    bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
    return ((bits ^ (bits >>> 16)) >>> 0) / 2 ** 32;
  }

  int(min, max) {
    return min + Math.floor(this.fraction() * (max - min + 1));
  }

  chance(probability) {
    return this.fraction() < probability;
  }

  pick(choices) {
    return choices[this.int(0, choices.length - 1)];
  }

  shuffle(items) {
    return items
      .map((item) => [this.fraction(), item])
      .sort(([a], [b]) => a - b)
      .map(([, item]) => item);
  }

  /** A way to pick from `choices` that favours some of them, other ones for each seed. */
  mix(choices) {
    const weighted = choices.flatMap((choice) => Array(this.int(1, 4)).fill(choice));
    return () => this.pick(weighted);
  }

  word() {
    return times(this.int(1, 3), () => this.pick(SYLLABLES)).join('');
  }

  words(min, max) {
    return times(Math.ceil(this.int(min, max) * this.wordiness), () => this.word()).join(' ');
  }

  mark() {
    return `zq${this.#marks++}z`;
  }

  picture() {
    return `/pictures/${this.int(0, 11)}.svg`;
  }
}

export const times = (count, make) => Array.from({length: count}, (_, index) => make(index));
