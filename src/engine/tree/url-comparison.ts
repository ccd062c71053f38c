import {maskVerbatim} from '../../markdown/verbatim.js';
import {equal, isContainer, type Value} from '../../util/json.js';
import {valueAt} from '../../util/pointer.js';
import {absoluteKeys, scopeIn} from '../data/scope.js';
import {type Reading, type TextTrace, verbatimRanges} from '../expressions/text-trace.js';
import {declaredUrls, type FoundUrl, markdownUrls, type UrlPlace} from '../find-urls.js';
import {isObscured, NONE, type Prop} from '../records/plan.js';
import type {DataVersions} from '../url-content.js';
import type {UrlContent} from '../url-policy.js';
import type {TreeNode} from './node.js';
import type {TreeState} from './tree-state.js';

/** All that an element may take from one prop as a URL: as it shows, and on other data. */
interface Candidates {
  readonly shown: readonly string[];
  readonly other: readonly string[];
}

type UrlTest = (url: string) => boolean;

function stringsIn(value: Value): string[] {
  if (typeof value === 'string') return [value];
  return isContainer(value) ? Object.values(value).flatMap(stringsIn) : [];
}

/**
 * Gives a test of whether a URL may come from where the props differ. It does not if it stands at
 * the same places in both versions. Standing anywhere would not do, since an agent could list a
 * URL for each thing that might be typed.
 */
function testForChange(props: readonly Candidates[]): UrlTest {
  const steady = new Set<string>();
  const changed = new Set<string>();
  for (const {shown, other} of props) {
    shown.forEach((url, index) => {
      if (url === other[index]) steady.add(url);
      else changed.add(url);
    });
  }
  return (url) => changed.has(url) || !steady.has(url);
}

/** Finds what went into the URLs of one node, by computing its props on each version of the data. */
export class UrlComparison<View> {
  readonly #node: TreeNode<View>;
  readonly #versions: DataVersions;
  readonly #state: TreeState<View>;
  /** By version of the data. A text may have thousands of links, and is compared once. */
  readonly #tests = new Map<Value, UrlTest>();

  constructor(node: TreeNode<View>, versions: DataVersions, state: TreeState<View>) {
    this.#node = node;
    this.#versions = versions;
    this.#state = state;
  }

  /** The content of each of the URLs that a prop's schema declares. */
  ofDeclared(prop: Prop, place: UrlPlace, urls: readonly FoundUrl[]): UrlContent[] {
    if (this.#node.local?.has(prop.name)) return urls.map(() => this.#localContent);
    const lists = new Map<Value, FoundUrl[]>();
    const listIn = (data: Value): FoundUrl[] => {
      const list = lists.get(data) ?? declaredUrls(this.#valueIn(data, prop), place);
      lists.set(data, list);
      return list;
    };
    return urls.map(({text}, index) =>
      this.#versions.contentOf((other) => listIn(other).at(index)?.text !== text),
    );
  }

  /** The content of a URL that the node's element took from its props, or made of them. */
  ofFound(url: string): UrlContent {
    const content = this.#versions.contentOf((other) => this.#testFor(other)(url));
    if (content === 'obscured' || !this.#node.local?.size) return content;
    return this.#testWithLocalValues()(url) ? this.#localContent : content;
  }

  /** What the person put into a prop that is not bound is in no version of the data. */
  get #localContent(): UrlContent {
    const {plan} = this.#node;
    return plan && isObscured(plan) ? 'obscured' : 'typed';
  }

  get #props(): readonly Prop[] {
    return this.#node.plan?.props ?? NONE;
  }

  #testWithLocalValues(): UrlTest {
    const entered = [...(this.#node.local?.values() ?? [])].flatMap(stringsIn);
    return testForChange([{shown: entered, other: []}, ...this.#candidates(this.#versions.shown)]);
  }

  #testFor(data: Value): UrlTest {
    let test = this.#tests.get(data);
    test ??= this.#isSameIn(data) ? () => false : testForChange(this.#candidates(data));
    this.#tests.set(data, test);
    return test;
  }

  #isSameIn(data: Value): boolean {
    const {evaluator} = this.#state;
    const {scope} = this.#node;
    try {
      return this.#props.every(({expression}) => {
        const shown = evaluator.evaluateOn(this.#versions.shown, expression, scope);
        return equal(shown, evaluator.evaluateOn(data, expression, scope));
      });
    } catch {
      // What cannot be compared counts as changed.
      return false;
    }
  }

  #candidates(data: Value): Candidates[] {
    return this.#props.map((prop) => ({
      shown: this.#candidatesIn(this.#versions.shown, prop),
      other: this.#candidatesIn(data, prop),
    }));
  }

  /** A text counts whole, and as Markdown in each way that a Text could read it. */
  #candidatesIn(data: Value, {expression}: Prop): string[] {
    const state = this.#state;
    const evaluator = state.newEvaluator({root: data, budget: state.evaluator.budget});
    const trace: TextTrace = [];
    const value = evaluator.attemptWithTrace(expression, scopeIn(data, this.#node.scope), trace);
    if (typeof value !== 'string') return stringsIn(value);
    const ranges = verbatimRanges({expression, trace, text: value}, (read) => this.#isTyped(read));
    const source = maskVerbatim(value, ranges);
    const urls = [...markdownUrls(source), ...markdownUrls(source, 'h1')];
    return [value, ...urls.map(({text}) => text)];
  }

  #isTyped({path, scope}: Reading): boolean {
    const {shown, untyped} = this.#versions;
    const keys = absoluteKeys(path, scope);
    return !equal(valueAt(shown, keys), valueAt(untyped, keys));
  }

  #valueIn(data: Value, {expression}: Prop): Value {
    try {
      return this.#state.evaluator.evaluateOn(data, expression, this.#node.scope);
    } catch {
      return undefined;
    }
  }
}
