import {MARK} from '../inputs/random.js';
import {collect, find, holding, isText, parentOf} from './dom.js';

/** How many texts from the start or the end of the page a probe reads. */
const REACH = 40;

function ancestorsOf(node) {
  const parent = parentOf(node);
  return parent ? [parent, ...ancestorsOf(parent)] : [];
}

/** Tells whether a step's content has arrived, at a cost that does not grow with the page. */
export class Probes {
  #container;
  #isFinal;
  /** The ancestors, innermost first, of each mark that a step will replace. */
  #places = new Map();

  constructor(container, isFinal) {
    this.#container = container;
    this.#isFinal = isFinal;
  }

  /** Notes where the marks are now. Call it before the clock starts. */
  locateMarks() {
    for (const node of collect(this.#container, isText)) {
      for (const mark of node.data.match(MARK) ?? []) this.#places.set(mark, ancestorsOf(node));
    }
  }

  passes({first, last, gone, changes = []}) {
    return (
      (!first || this.#atEdge(first, false)) &&
      (!last || this.#atEdge(last, true)) &&
      (!gone || !this.#atEdge(gone, false)) &&
      changes.every((change) => this.#changed(change))
    );
  }

  #atEdge(text, backwards) {
    let left = REACH;
    const endsSearch = (each) => {
      if (!isText(each)) return false;
      left--;
      return each.data.includes(text) || left === 0;
    };
    const node = find(this.#container, endsSearch, backwards);
    return Boolean(node?.data.includes(text)) && this.#isFinal(node);
  }

  /** Looks outwards from the old text, since a renderer may have replaced any of its ancestors. */
  #changed({mark, from = mark, to}) {
    for (const ancestor of this.#places.get(mark).filter((each) => each.isConnected)) {
      const node = find(ancestor, holding(to));
      if (node) return this.#isFinal(node);
      if (find(ancestor, holding(from))) return false;
    }
    return false;
  }
}
