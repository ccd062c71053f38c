// Calls whose arguments are expressions on each item of a list, such as `filter` and `sum`.
import type {Catalog} from '../../catalog/catalog.js';
import {type JsonObject, setOwn, type Value} from '../../util/json.js';
import type {Path} from '../../util/pointer.js';
import type {Rows} from '../data/rows.js';
import type {Scope} from '../data/scope.js';
import {argumentOf, LIST, mannerOfCall} from './call-rules.js';
import {type Call, type Expression, literal} from './expression.js';
import type {WorkBudget} from './work-budget.js';

/** One call, with all that it runs in. */
export interface PlacedCall {
  readonly call: Call;
  readonly scope: Scope;
  readonly catalog: Catalog | undefined;
}

interface Computer {
  readonly budget: WorkBudget;
  evaluate(expression: Expression, scope: Scope, catalog?: Catalog): Value;
  rows(expression: Expression, scope: Scope, catalog?: Catalog): Rows;
}

/** What one item costs, apart from the expressions on it. It covers sorting. */
const STEPS_PER_ITEM = 20;

export class ItemCalls {
  readonly #computer: Computer;
  /** While it goes through a list: the absolute paths that an item has read already. */
  #readByItems: Set<Path> | undefined;

  constructor(computer: Computer) {
    this.#computer = computer;
  }

  /** Whether a read is worth noting. A list is noted as a whole, which covers its items. */
  isNewRead(path: Path): boolean {
    const known = this.#readByItems;
    if (!known) return true;
    if (!path.absolute || known.has(path)) return false;
    known.add(path);
    return true;
  }

  run(
    {call, scope, catalog}: PlacedCall,
    implementation: (args: JsonObject) => Value,
  ): Value | Rows {
    const computer = this.#computer;
    const {perItem, picksItems} = mannerOfCall(call, catalog);
    const list = computer.rows(argumentOf(call, LIST) ?? literal([]), scope, catalog);
    const indexes = list.indexes().filter((index) => list.itemAt(index) !== null);
    const rows = list.inOrder(indexes);
    computer.budget.spend(STEPS_PER_ITEM * (1 + indexes.length));
    const args: JsonObject = {[LIST]: rows.items()};
    for (const [name, argument] of call.args) {
      if (name === LIST) continue;
      const value = perItem?.includes(name)
        ? this.#forEachItem(rows, argument, catalog)
        : computer.evaluate(argument, scope, catalog);
      setOwn<Value>(args, name, value);
    }
    const result = implementation(args);
    return picksItems ? rows.inOrder((result as number[]).map((at) => indexes[at])) : result;
  }

  #forEachItem(rows: Rows, expression: Expression, catalog: Catalog | undefined): Value {
    const outer = this.#readByItems;
    this.#readByItems ??= new Set();
    try {
      return rows
        .indexes()
        .map((index) => this.#computer.evaluate(expression, rows.scopeAt(index), catalog) ?? null);
    } finally {
      this.#readByItems = outer;
    }
  }
}
