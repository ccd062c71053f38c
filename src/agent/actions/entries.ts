import {withGivenValues} from '../../engine/data/withheld-values.js';
import {countedData, hiddenPaths} from '../../engine/records/counted-data.js';
import {GateReader, type Standing} from '../../engine/records/gates.js';
import type {Value} from '../../util/json.js';
import {type Keys, startsWith, valueAt} from '../../util/pointer.js';
import {type Scratch, withValue} from '../../util/write-json.js';
import type {EditableBinding} from '../validation/editable-bindings.js';
import type {Instance} from '../validation/instances.js';
import {PathSet} from '../validation/path-set.js';
import {CheckRunner} from './check-runner.js';
import type {ContextValue} from './context-values.js';
import type {Form} from './form.js';
import {isSame} from './same-value.js';

/** What the client says is at an editable path. */
interface Entered {
  readonly keys: Keys;
  readonly value: Value;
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
  /** What the client computes on: the same, with the agent's value for each that is withheld. */
  readonly counted: Value;
  readonly withheld: readonly Keys[];
  readonly #form: Form;
  readonly #sent: PathSet;
  readonly #withheld: PathSet;
  readonly #gates: GateReader;
  readonly #isChange: boolean;
  #setAside: ((keys: Keys) => boolean) | undefined;

  /** The action for a change leaves out the inputs that are not ready, as any does hidden ones. */
  constructor(form: Form, values: readonly ContextValue[], {isChange}: {isChange: boolean}) {
    const entered = form.editable.flatMap((keys) => enteredAt(keys, values, form.dataModel));
    const given = form.surface.data.value;
    this.#form = form;
    this.#isChange = isChange;
    this.#sent = new PathSet(entered.map(({keys}) => keys));
    this.data = withEntered(given, entered);

    const left = new PathSet(
      entered.flatMap(({keys, value}) => (value === undefined ? [keys] : [])),
    );
    const absent = form.bindings.filter(
      ({gate, keys}) => (isChange || gate) && left.overlaps(keys),
    );
    const absentPaths = absent.map(({keys}) => keys);
    // A condition on the client reads what is entered in an input that is not ready.
    const mayBeUnready = new PathSet(isChange ? absentPaths : []);
    this.#gates = new GateReader(
      new CheckRunner(form.surface, withGivenValues(this.data, given, absentPaths)),
      (read) => this.#isUnsent(read) || mayBeUnready.overlaps(read),
    );
    this.withheld = absent
      .filter(({gate}) => isChange || this.#gates.standingBehind(gate) !== 'open')
      .map(({keys}) => keys);
    this.#withheld = new PathSet(this.withheld);
    this.counted = withGivenValues(this.data, given, this.withheld);
  }

  /** Whether only the client knows the present value at a path. */
  readonly isUnknown = (read: Keys): boolean =>
    this.#isUnsent(read) || (this.#isChange && this.#withheld.overlaps(read));

  standingOf(instance: Instance): Standing {
    return this.#gates.standingOf(instance);
  }

  isWithheld(keys: Keys): boolean {
    return this.#withheld.overlaps(keys);
  }

  isChanged(keys: Keys): boolean {
    return !isSame(valueAt(this.counted, keys), valueAt(this.#form.surface.data.value, keys));
  }

  /** Whether the action holds a value of an input that, by the action itself, is hidden. */
  sendsHidden(binding: EditableBinding): boolean {
    const {gate, keys} = binding;
    if (!gate || !this.#sent.overlaps(keys) || isSame(valueAt(this.data, keys), null)) return false;
    const namesakes = this.#form.bindingIndex.overlapping(keys);
    return namesakes.every((each) => this.standingOf(each) === 'hidden') && this.#isSetAside(keys);
  }

  /** Whether the action holds an entry that fails its checks, and that the page would set aside. */
  sendsFailingDisabled(binding: EditableBinding): boolean {
    const {keys} = binding;
    return (
      this.isChanged(keys) && this.standingOf(binding) === 'disabled' && this.#isSetAside(keys)
    );
  }

  #isSetAside(keys: Keys): boolean {
    if (!this.#setAside) {
      const {surface} = this.#form;
      const entered = {value: this.counted, given: surface.data.value};
      const data = countedData(surface, entered, (root) => new CheckRunner(surface, root));
      const hiddenSet = new PathSet(hiddenPaths(surface, entered, new CheckRunner(surface, data)));
      this.#setAside = (at) =>
        hiddenSet.overlaps(at) || !isSame(valueAt(data, at), valueAt(this.counted, at));
    }
    return this.#setAside(keys);
  }

  #isUnsent(read: Keys): boolean {
    return this.#form.editableIndex.overlapping(read).some((keys) => !this.#sent.overlaps(keys));
  }
}
