import type {ReactiveController, ReactiveElement} from 'lit';

const CHECK_MS = 50;

/**
 * Notices that a list of Vue's was changed in place. Vue assigns a property again only when it is another object, and
 * tells no one else, so the element has to look. A plain array is never looked at again.
 */
export class ReactiveListController implements ReactiveController {
  readonly #host: ReactiveElement;
  readonly #onChange: () => void;
  #list: unknown[] | undefined;
  #seen: unknown[] | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(host: ReactiveElement, onChange: () => void) {
    this.#host = host;
    this.#onChange = onChange;
    host.addController(this);
  }

  follow(value: unknown): void {
    this.#list = Array.isArray(value)
      ? (Reflect.get(value, '__v_raw') as unknown[] | undefined)
      : undefined;
    this.#seen = this.#list?.slice();
  }

  hostUpdated(): void {
    const list = this.#list;
    clearTimeout(this.#timer);
    if (!list || !this.#host.isConnected) return;
    this.#timer = setTimeout(() => this.hostUpdated(), CHECK_MS);
    if (
      list.length !== this.#seen!.length ||
      list.some((message, index) => message !== this.#seen![index])
    )
      this.#onChange();
  }
}
