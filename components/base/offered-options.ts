import type {Value} from '../../src/util/json.js';
import {type Option, type OptionValue, readOptions} from '../../src/util/options.js';

/** Options that may change under a choice, as when they follow another field. */
export class OfferedOptions {
  /** Empty while the options are missing. */
  list: readonly Option[] = [];

  #source: Value;
  /** The last options that were there, by the text of their value. */
  #known: Map<string, Option> | undefined;
  /** The values that were both chosen and offered at the last update. */
  #held = new Set<string>();

  /**
   * Takes the present options, and returns `chosen` without the values that they have just stopped
   * offering. Options that are merely missing withdraw nothing. The first options may have changed while
   * the field was hidden, so they withdraw what the person picked: all but `agentChoices`.
   */
  update<Chosen extends OptionValue>(
    source: Value,
    chosen: readonly Chosen[],
    agentChoices: readonly string[] | undefined,
  ): Chosen[] {
    if (!this.#known && Array.isArray(source) && agentChoices) {
      this.#held = new Set(chosen.map(String).filter((value) => !agentChoices.includes(value)));
    }
    if (source !== this.#source) {
      this.#source = source;
      this.list = readOptions(source);
      if (Array.isArray(source)) {
        this.#known = new Map(this.list.map((option) => [String(option.value), option]));
      }
    }
    const kept = chosen.filter((value) => this.has(value) || !this.#held.has(String(value)));
    this.#held = new Set(kept.filter((value) => this.has(value)).map(String));
    return kept;
  }

  has(value: OptionValue): boolean {
    return this.#known?.has(String(value)) ?? false;
  }

  /** A value that is not offered stands for itself. */
  optionFor(value: OptionValue): Option {
    return this.#known?.get(String(value)) ?? {value, label: String(value)};
  }

  /** The options, and before them what is chosen and not offered, since that is sent too. */
  including(chosen: readonly OptionValue[]): readonly Option[] {
    const isListed = (value: OptionValue): boolean => this.list.length > 0 && this.has(value);
    const unlisted = [...new Set(chosen)].filter((value) => value !== '' && !isListed(value));
    if (!unlisted.length) return this.list;
    return [...unlisted.map((value) => this.optionFor(value)), ...this.list];
  }
}
