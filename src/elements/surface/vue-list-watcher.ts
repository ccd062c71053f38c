const CHECK_MS = 50;
/** Where Vue's proxy keeps the array behind it. */
const VUE_RAW = '__v_raw';

/**
 * Notices that a list of Vue's was changed in place. Vue assigns a property again only when it is
 * another object, and tells no one else, so the element has to look. A plain array is not watched.
 */
export class VueListWatcher {
  readonly #element: Element;
  readonly #onChange: () => void;
  #watched: {readonly list: unknown[]; readonly seen: unknown[]} | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(element: Element, onChange: () => void) {
    this.#element = element;
    this.#onChange = onChange;
  }

  follow(value: unknown): void {
    const list: unknown = Array.isArray(value) ? Reflect.get(value, VUE_RAW) : undefined;
    this.#watched = Array.isArray(list) ? {list, seen: list.slice()} : undefined;
  }

  /** Looks now, and goes on looking for as long as the element is on the page. */
  check(): void {
    clearTimeout(this.#timer);
    if (!this.#watched || !this.#element.isConnected) return;
    this.#timer = setTimeout(() => this.check(), CHECK_MS);
    const {list, seen} = this.#watched;
    const isSame = list.length === seen.length && list.every((item, index) => item === seen[index]);
    if (!isSame) this.#onChange();
  }
}
