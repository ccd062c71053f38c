import type {ReactiveController, ReactiveElement} from 'lit';

/** Tells its host when the page is laid out for paper, and when that is over. */
export class Printing implements ReactiveController {
  readonly #onChange: () => void;
  /** A tool that makes a PDF may only switch the medium, and fire no event of printing. */
  readonly #media = matchMedia('print');
  #isAnnounced = false;
  #listening?: AbortController;

  constructor(host: ReactiveElement, onChange: () => void) {
    this.#onChange = onChange;
    host.addController(this);
  }

  get isActive(): boolean {
    return this.#isAnnounced || this.#media.matches;
  }

  hostConnected(): void {
    this.#listening = new AbortController();
    const {signal} = this.#listening;
    addEventListener('beforeprint', () => this.#announce(true), {signal});
    addEventListener('afterprint', () => this.#announce(false), {signal});
    this.#media.addEventListener('change', () => this.#isAnnounced || this.#onChange(), {signal});
  }

  hostDisconnected(): void {
    this.#listening?.abort();
    this.#isAnnounced = false;
  }

  #announce(isPrinting: boolean): void {
    this.#isAnnounced = isPrinting;
    this.#onChange();
  }
}
