import {equal, type Value} from '../../util/json.js';
import {type Keys, valueAt} from '../../util/pointer.js';
import type {Evaluator} from '../expressions/evaluator.js';
import {type Gate, GateReader} from '../records/gates.js';
import type {DataVersions} from '../url-content.js';
import type {UrlContent} from '../url-policy.js';

/**
 * Finds what private value made a component show. An agent could otherwise hide one picture for each
 * thing that might be typed, and learn from the one that is requested.
 */
export class GateContent {
  readonly #versions: DataVersions;
  /** To this one, whatever is obscured is unknown. */
  readonly #withoutSecrets: GateReader;
  readonly #untyped: GateReader;

  constructor(versions: DataVersions, evaluatorOn: (root: Value) => Evaluator) {
    const {shown, untyped, withoutSecrets} = versions;
    const isSecret = (keys: Keys): boolean =>
      !equal(valueAt(shown, keys), valueAt(withoutSecrets, keys));
    this.#versions = versions;
    this.#withoutSecrets = new GateReader(evaluatorOn(shown), isSecret);
    this.#untyped = new GateReader(evaluatorOn(untyped));
  }

  contentOf(gate: Gate): UrlContent {
    const {shown, untyped, withoutSecrets} = this.#versions;
    const readsSecret =
      withoutSecrets !== shown && this.#withoutSecrets.standingBehind(gate) === 'unknown';
    if (readsSecret) return 'obscured';
    const isRevealed = untyped !== shown && this.#untyped.standingBehind(gate) !== 'open';
    return isRevealed ? 'revealed' : 'agent';
  }
}
