import type {ReactiveController, ReactiveElement} from 'lit';
import {equal, type Value} from '../../../src/util/json.js';

/**
 * Why the last files were refused. That is over when the agent gives the field another value, or an
 * action goes out: its answer may reset the form, and a field that was empty would not notice.
 */
export class Refusals implements ReactiveController {
  #texts: readonly string[] = [];
  readonly #host: ReactiveElement & {value?: Value};
  /** The value as the person last left it. */
  #ownValue: Value;
  #surface?: EventTarget;

  constructor(host: ReactiveElement & {value?: Value}) {
    this.#host = host;
    host.addController(this);
  }

  get texts(): readonly string[] {
    return this.#texts;
  }

  hostConnected(): void {
    const root = this.#host.getRootNode();
    this.#surface = root instanceof ShadowRoot ? root.host : undefined;
    this.#surface?.addEventListener('a2ui-action', this.clear);
  }

  hostDisconnected(): void {
    this.#surface?.removeEventListener('a2ui-action', this.clear);
  }

  hostUpdate(): void {
    if (this.#texts.length && !equal(this.#host.value, this.#ownValue)) this.#texts = [];
  }

  show(texts: readonly string[]): void {
    this.#texts = texts;
    this.noteOwnValue();
    this.#host.requestUpdate();
  }

  /** The files that were picked with the refused ones change the value too, and end nothing. */
  noteOwnValue(): void {
    this.#ownValue = this.#host.value;
  }

  readonly clear = (): void => {
    if (this.#texts.length) this.show([]);
  };
}
