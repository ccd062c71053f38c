import {kindOf} from './places.js';

const STEP_MS = 700;

/** The controls that choose how many of the messages are applied. */
export class Player {
  #entries = [];
  #timer;
  #onStep;
  #slider = document.querySelector('#position');
  #play = document.querySelector('#play');
  #previous = document.querySelector('#previous');
  #next = document.querySelector('#next');

  constructor(onStep) {
    this.#onStep = onStep;
    const stepTo = (position) => {
      this.pause();
      this.#goTo(position);
    };
    this.#slider.addEventListener('input', () => stepTo(this.position));
    this.#previous.addEventListener('click', () => stepTo(this.position - 1));
    this.#next.addEventListener('click', () => stepTo(this.position + 1));
    this.#play.addEventListener('click', () => {
      if (this.#timer) this.pause();
      else this.#start();
    });
  }

  get position() {
    return this.#slider.valueAsNumber;
  }

  get #isAtEnd() {
    return this.position === this.#entries.length;
  }

  /** Goes to the end of the new messages. With `keepPlace`, it stays where it was stepped to. */
  load(entries, {keepPlace}) {
    const position = keepPlace && !this.#isAtEnd ? this.position : entries.length;
    this.pause();
    this.#entries = entries;
    this.#slider.max = entries.length;
    this.#draw(position);
  }

  pause() {
    clearInterval(this.#timer);
    this.#timer = undefined;
    this.#play.ariaPressed = 'false';
  }

  #start() {
    this.#play.ariaPressed = 'true';
    this.#timer = setInterval(() => this.#goTo(this.position + 1), STEP_MS);
    this.#goTo(this.#isAtEnd ? 0 : this.position + 1);
  }

  #goTo(position) {
    this.#draw(position);
    if (this.#isAtEnd) this.pause();
    this.#onStep();
  }

  #draw(position) {
    this.#slider.value = position;
    // Not `disabled`, which would drop the keyboard's focus at either end.
    this.#previous.ariaDisabled = String(this.position === 0);
    this.#next.ariaDisabled = String(this.#isAtEnd);
    const kind = kindOf(this.#entries[this.position - 1]?.message);
    const place = `${this.position} of ${this.#entries.length}`;
    document.querySelector('#step').value = kind ? `${place} · ${kind}` : place;
  }
}
