import {button, line, wordsOf} from '../../../catalogs/reading/blocks.js';
import type {Button, Field, Host, Reading} from '../../../catalogs/reading/contract.js';
import {moreThanShown, readingLabel} from '../../../catalogs/reading/labels.js';
import type {Traits} from '../../catalog/traits.js';
import {
  agentChoicesOf,
  agentValueOf,
  hasBoundOptions,
} from '../../engine/interaction/agent-values.js';
import {failureMessages} from '../../engine/interaction/failure-message.js';
import {hasError} from '../../engine/records/checks.js';
import {isObscured, traitsOf} from '../../engine/records/plan.js';
import type {Group, TreeNode} from '../../engine/tree/node.js';
import {RowGroup} from '../../engine/tree/row-group.js';
import type {Tree} from '../../engine/tree/tree.js';
import type {HeadingTag} from '../../markdown/sections.js';
import type {TextRange} from '../../markdown/verbatim.js';
import {view, type View} from '../../markdown/view.js';
import {toText} from '../../util/coerce.js';
import {getOwn, type Value} from '../../util/json.js';
import {type Controls, isField, type Offer} from './controls.js';
import {findReader} from './find-reader.js';
import {markdownBlocks} from './markdown-blocks.js';

export type HeadlessNode = TreeNode<NodeHost>;

/** What takes a person's doings to the engine. */
export interface Hands {
  enter(node: HeadlessNode, values: Record<string, Value>): void;
  adjust(node: HeadlessNode, values: Record<string, Value>): void;
  activate(node: HeadlessNode, prop?: string, item?: readonly (string | number)[]): boolean;
  passes(node: HeadlessNode, slot: string): boolean;
}

/** One reading of a surface, from top to bottom. */
export interface Pass {
  readonly isOnPaper: boolean;
  readonly maxRows: number;
  readonly controls: Controls;
  /** Whether a control must outlast the reading, although a long list builds few rows at a time. */
  keeps?(offer: Offer): boolean;
}

/** The surface, as its nodes see it. */
export interface Stage {
  readonly tree: Tree<NodeHost>;
  readonly pass: Pass;
  /** A surface that is only read has none. */
  readonly hands?: Hands;
  /** The rows of a template that show, up to a number. */
  rowsOf(node: HeadlessNode, group: RowGroup<NodeHost>, most: number): Iterable<HeadlessNode>;
}

/** Stands where a page has an element: it holds a node's props, and serves its reader. */
export class NodeHost implements Host {
  readonly props: Record<string, Value> = {};
  readonly reading: Reading;
  showsOwnFault = false;
  readonly #node: HeadlessNode;
  readonly #stage: Stage;

  constructor(node: HeadlessNode, stage: Stage) {
    this.#node = node;
    this.#stage = stage;
    const {entry, type = ''} = node.plan ?? {};
    const {catalogs} = stage.tree.surface.owner.settings;
    this.reading =
      entry && !node.placeholder
        ? findReader(entry, catalogs)(this, () => node.plan!)
        : {read: () => line(readingLabel(this.locale, 'textNotShown', {type}))};
  }

  get locale(): string {
    return this.#stage.tree.state.locale;
  }

  get timeZone(): string | undefined {
    return this.#stage.tree.surface.timeZone;
  }

  get traits(): Traits {
    return traitsOf(this.#node.plan)!;
  }

  get name(): string | undefined {
    return toText(getOwn(this.#node.accessibility, 'label')) || undefined;
  }

  get isDisabled(): boolean {
    const {plan, failures} = this.#node;
    return this.props.disabled === true || (plan?.role === 'button' && hasError(failures));
  }

  get isObscured(): boolean {
    return isObscured(this.#node.plan!);
  }

  get isOnPaper(): boolean {
    return this.#stage.pass.isOnPaper;
  }

  get maxRows(): number {
    return this.#stage.pass.maxRows;
  }

  get given(): {value: Value} | undefined {
    return agentValueOf(this.#stage.tree, this.#node);
  }

  get agentChoices(): string[] | undefined {
    return agentChoicesOf(this.#stage.tree, this.#node);
  }

  get hasBoundOptions(): boolean {
    return hasBoundOptions(this.#node);
  }

  get hiddenSlots(): string[] {
    const isHidden = ({nodes}: Group<NodeHost>): boolean => nodes.length === 1 && nodes[0].isHidden;
    return this.#node.groups.filter(isHidden).map(({slot}) => slot);
  }

  get hasTemplate(): boolean {
    return this.#node.groups.some((group) => group.slot === '' && group instanceof RowGroup);
  }

  get #controls(): Controls {
    return this.#stage.pass.controls;
  }

  /** Its blocks, and under them the messages that show. */
  read(): View[] {
    const {reading} = this;
    const controls = this.#controls;
    const read = (): View[] =>
      reading.isGroup ? controls.group(() => reading.read()) : reading.read();
    const messages = this.#messages();
    if (!messages.length) return read();
    const {views, offers} = controls.during(read);
    const own = offers.find(({node}) => node === this.#node)?.control.label;
    const label = own ?? toText(this.props.label);
    controls.messages.push(...messages.map((text) => ({label, text})));
    return [...views, ...messages.flatMap((text) => line('⚠', text))];
  }

  children(slot = ''): View[][] {
    return this.#node.groups
      .filter((group) => group.slot === slot)
      .flatMap((group) =>
        group instanceof RowGroup
          ? this.#readRows(group as RowGroup<NodeHost>)
          : group.nodes.map((child) => child.view?.read() ?? []),
      )
      .filter(({length}) => length > 0);
  }

  markdown(heading?: HeadingTag): View[] {
    const text = toText(this.props[this.reading.markdownProperty ?? '']);
    const verbatim = this.props.verbatim as TextRange[] | undefined;
    return markdownBlocks({text, verbatim, heading}, this);
  }

  link(text: string, words: readonly View[]): View[] {
    const {urls} = this.#stage.tree;
    const node = this.#node;
    const {address} = urls.judge(node, {text, kind: 'link'}, urls.contentOf(node, text));
    return address ? [view('a', words, {href: address})] : [...words];
  }

  findSpokenName(): string | undefined {
    const [named] = this.#node.filter((node) => node.view?.reading.spokenName !== undefined);
    return named?.view?.reading.spokenName?.();
  }

  offer(control: Field | Button): void {
    this.#controls.offers.push({control, node: this.#node, rows: []});
  }

  row(position: number, read: () => View[]): View[] {
    return this.#controls.row(position, read);
  }

  trigger(slot: string, onPress: () => void): View[] {
    const {views, offers} = this.#controls.during(() => this.children(slot).flat());
    const passOn = (wentThrough: boolean): boolean => {
      if (wentThrough) onPress();
      return wentThrough;
    };
    for (const offer of offers) {
      const {control} = offer;
      if (!isField(control)) offer.control = {...control, press: () => passOn(control.press())};
    }
    if (offers.length) return views;
    const label = wordsOf(views) || this.findSpokenName() || '';
    return line(button(this, {label, press: () => passOn(true)}));
  }

  inFront(read: () => View[]): View[] {
    return this.#controls.dialog(read);
  }

  enter(values: Record<string, Value>): void {
    this.#stage.hands?.enter(this.#node, values);
  }

  adjust(values: Record<string, Value>): void {
    this.#stage.hands?.adjust(this.#node, values);
  }

  activate(prop?: string, item?: readonly (string | number)[]): boolean {
    return this.#stage.hands?.activate(this.#node, prop, item) ?? false;
  }

  passes(slot: string): boolean {
    return this.#stage.hands?.passes(this.#node, slot) ?? false;
  }

  #messages(): string[] {
    const {isTouched, failures} = this.#node;
    const fault = this.showsOwnFault ? this.reading.ownFault?.() : undefined;
    if (fault) return [fault];
    return isTouched ? failureMessages(failures, this.locale) : [];
  }

  #readRows(group: RowGroup<NodeHost>): View[][] {
    const {pass} = this.#stage;
    const rows: View[][] = [];
    for (const row of this.#stage.rowsOf(this.#node, group, pass.maxRows)) {
      const read = (): View[] => this.row(rows.length, () => row.view?.read() ?? []);
      const {views, offers} = pass.controls.during(read);
      rows.push(views);
      const isKept = group.windowedCount && offers.some((offer) => pass.keeps?.(offer));
      if (isKept) row.markInput();
    }
    const count = group.windowedCount ?? group.nodes.filter(({isHidden}) => !isHidden).length;
    return [...rows, line(moreThanShown(count, this))];
  }
}
