import {GateReader, type Standing} from '../../engine/records/gates.js';
import {equal, type Value} from '../../util/json.js';
import {type Keys, startsWith, valueAt} from '../../util/pointer.js';
import {type Scratch, withValue} from '../../util/write-json.js';
import type {EditableBinding} from '../validation/editable-bindings.js';
import type {Instance} from '../validation/instances.js';
import {PathSet} from '../validation/path-set.js';
import {CheckRunner} from './check-runner.js';
import type {ContextValue} from './context-values.js';
import type {Form} from './form.js';

/** What the client says is at an editable path. */
interface Entered {
  readonly keys: Keys;
  readonly value: Value;
}

/** JSON carries a missing value as `null`, so the two count as the same. */
export function isSame(a: Value, b: Value): boolean {
  return equal(a ?? null, b ?? null);
}

/** What the client tells of one editable path. A later entry overrides an earlier one. */
function enteredAt(editable: Keys, values: readonly ContextValue[], dataModel: Value): Entered[] {
  const hasDataModel = dataModel !== undefined;
  const entered: Entered[] = [];
  if (hasDataModel) entered.push({keys: editable, value: valueAt(dataModel, editable)});
  for (const {keys, value} of values) {
    if (!keys) continue;
    if (startsWith(editable, keys)) {
      // The context has the whole of it, maybe inside an object.
      entered.push({keys: editable, value: valueAt(value, editable.slice(keys.length))});
    } else if (!hasDataModel && startsWith(keys, editable)) {
      // The context has only a part of it.
      entered.push({keys, value});
    }
  }
  return entered;
}

function withEntered(given: Value, entered: readonly Entered[]): Value {
  const scratch: Scratch = {owned: new WeakSet()};
  const write = (data: Value, {keys, value}: Entered): Value =>
    isSame(valueAt(data, keys), value) ? data : withValue(data, keys, value, scratch);
  return entered.reduce(write, given);
}

/** What an action tells of the person's entries, and what follows from them. */
export class Entries {
  /** The agent's data, with what was entered. */
  readonly data: Value;
  readonly #form: Form;
  readonly #sent: PathSet;
  readonly #withheld: PathSet;
  readonly #gates: GateReader;

  /** The action for a change leaves out the inputs that are not ready, as any does hidden ones. */
  constructor(form: Form, values: readonly ContextValue[], {isChange}: {isChange: boolean}) {
    const entered = form.editable.flatMap((keys) => enteredAt(keys, values, form.dataModel));
    this.#form = form;
    this.#sent = new PathSet(entered.map(({keys}) => keys));
    this.data = withEntered(form.surface.data.value, entered);

    const left = new PathSet(
      entered.flatMap(({keys, value}) => (value === undefined ? [keys] : [])),
    );
    const absent = form.bindings.filter(
      ({gate, keys}) => (isChange || gate) && left.overlaps(keys),
    );
    // A condition on the client also reads the values that it withholds.
    const mayBeWithheld = new PathSet(absent.map(({keys}) => keys));
    this.#gates = new GateReader(
      new CheckRunner(form.surface, this.data),
      (read) => this.#isUnsent(read) || mayBeWithheld.overlaps(read),
    );
    const withheld = absent.filter(
      ({gate}) => isChange || this.#gates.standingBehind(gate) !== 'open',
    );
    this.#withheld = new PathSet(withheld.map(({keys}) => keys));
  }

  /** Whether only the client knows the present value at a path. */
  readonly isUnknown = (read: Keys): boolean =>
    this.#isUnsent(read) || this.#withheld.overlaps(read);

  standingOf(instance: Instance): Standing {
    return this.#gates.standingOf(instance);
  }

  isWithheld(keys: Keys): boolean {
    return this.#withheld.overlaps(keys);
  }

  isChanged(keys: Keys): boolean {
    return !isSame(valueAt(this.data, keys), valueAt(this.#form.surface.data.value, keys));
  }

  /** Whether the action holds a value of an input that, by the action itself, is hidden. */
  sendsHidden(binding: EditableBinding): boolean {
    const {gate, keys} = binding;
    if (!gate || !this.#sent.overlaps(keys) || isSame(valueAt(this.data, keys), null)) return false;
    const namesakes = this.#form.bindingIndex.overlapping(keys);
    return namesakes.every((each) => this.standingOf(each) === 'hidden');
  }

  #isUnsent(read: Keys): boolean {
    return this.#form.editableIndex.overlapping(read).some((keys) => !this.#sent.overlaps(keys));
  }
}
