// A component that is written again keeps its id, and with that its element, focus and caret.
import {bindingOf} from '../../engine/expressions/expression.js';
import type {Plan} from '../../engine/records/plan.js';
import {enteredProps} from '../../lint/survey/survey.js';

export interface Rewrite {
  readonly rootId: string;
  readonly earlier: ReadonlyMap<string, Plan>;
  /** The records of the answer. Those without a name have the id of their place. */
  readonly own: ReadonlyMap<string, Plan>;
  isNamed(id: string): boolean;
}

type Likeness = (plan: Plan) => string | undefined;

const childrenOf = (plan: Plan | undefined): string[] => plan?.edges.flatMap(({ids}) => ids) ?? [];

/** What a person does with it: the paths that it edits, or else the actions that it raises. */
const purposeOf: Likeness = (plan) => {
  const paths = enteredProps(plan).flatMap(({expression}) => bindingOf(expression) ?? []);
  const actions = [...(plan.actions?.values() ?? [])].map((action) =>
    'call' in action ? action.call.name : action.name,
  );
  const purpose = paths.length ? paths : actions;
  return purpose.length ? JSON.stringify([plan.type, purpose]) : undefined;
};

const contentOf: Likeness = ({edges, source}) =>
  edges.length ? undefined : JSON.stringify({...source, id: undefined});

/** Pairs the unnamed records of an answer with the earlier ones that they take the place of. */
class Pairing {
  readonly ids = new Map<string, string>();
  readonly #rewrite: Rewrite;
  /** Parents come before their children. */
  readonly #unnamed: Plan[] = [];
  /** The parent of each record that showed before, in reading order at each level. */
  readonly #earlierParents = new Map<string, string | undefined>();
  readonly #taken = new Set<string>();

  constructor(rewrite: Rewrite) {
    this.#rewrite = rewrite;
    this.#earlierParents.set(rewrite.rootId, undefined);
    for (const id of this.#earlierParents.keys()) {
      for (const child of childrenOf(rewrite.earlier.get(id))) {
        if (!this.#earlierParents.has(child)) this.#earlierParents.set(child, id);
      }
    }
    this.#findUnnamed();
    // What can have the focus goes first, and takes its containers along.
    this.#pairAlike((plan) => purposeOf(plan) && contentOf(plan));
    this.#pairAlike(purposeOf);
    this.#pairParents();
    this.#pairAlike(contentOf);
    this.#pairParents();
    for (const plan of this.#unpaired) this.#pair(plan, this.#spareIdFor(plan));
  }

  get #unpaired(): Plan[] {
    return this.#unnamed.filter(({id}) => !this.ids.has(id));
  }

  #findUnnamed(): void {
    const {earlier, own, isNamed} = this.#rewrite;
    const plans = new Set([...own.values()].filter(({id}) => isNamed(id)));
    const root = own.get(this.#rewrite.rootId) ?? earlier.get(this.#rewrite.rootId);
    if (root) plans.add(root);
    for (const plan of plans) {
      const isOwn = own.get(plan.id) === plan;
      if (isOwn && !isNamed(plan.id)) this.#unnamed.push(plan);
      else this.#taken.add(plan.id);
      for (const id of childrenOf(plan)) {
        const child = ((isOwn || isNamed(id)) && own.get(id)) || earlier.get(id);
        if (child) plans.add(child);
      }
    }
  }

  #pair({id}: Plan, earlierId: string): void {
    this.ids.set(id, earlierId);
    this.#taken.add(earlierId);
  }

  #pairAlike(likenessOf: Likeness): void {
    const candidates = new Map<string | undefined, string[]>();
    for (const id of [...this.#earlierParents.keys()].reverse()) {
      const plan = this.#rewrite.earlier.get(id);
      const likeness = plan && !this.#taken.has(id) && likenessOf(plan);
      if (!likeness) continue;
      if (!candidates.get(likeness)?.push(id)) candidates.set(likeness, [id]);
    }
    for (const plan of this.#unpaired) {
      const id = candidates.get(likenessOf(plan))?.pop();
      if (id !== undefined) this.#pair(plan, id);
    }
  }

  /** A container is the one that held its children. */
  #pairParents(): void {
    for (const plan of this.#unpaired.reverse()) {
      const id = childrenOf(plan)
        .map((child) => this.#earlierParents.get(this.ids.get(child) ?? this.#keptId(child)))
        .find((parent = '') => {
          const before = this.#rewrite.earlier.get(parent);
          const isAlike = before?.type === plan.type && purposeOf(before) === purposeOf(plan);
          return isAlike && !this.#taken.has(parent);
        });
      if (id !== undefined) this.#pair(plan, id);
    }
  }

  /** Blank for an unnamed record, whose id says nothing yet. */
  #keptId(id: string): string {
    const {own, isNamed} = this.#rewrite;
    return own.has(id) && !isNamed(id) ? '' : id;
  }

  /** The id of its place, unless that would hand it the element of another input or button. */
  #spareIdFor({id: wanted}: Plan): string {
    const {earlier, isNamed} = this.#rewrite;
    const isSpare = (id: string): boolean => {
      const shown = this.#earlierParents.has(id) ? earlier.get(id) : undefined;
      return !this.#taken.has(id) && !isNamed(id) && !(shown && purposeOf(shown));
    };
    let id = wanted;
    while (!isSpare(id)) id += '_';
    return id;
  }
}

/** By the id of each unnamed record of an answer, the id that it is to have. */
export function idsAfter(rewrite: Rewrite): ReadonlyMap<string, string> {
  return new Pairing(rewrite).ids;
}
