import {
  type Button,
  type Entry,
  EntryError,
  type Field,
} from '../../../catalogs/reading/contract.js';
import type {EngineCore} from '../../engine/core.js';
import {failureMessages} from '../../engine/interaction/failure-message.js';
import {dataModelsOf} from '../../engine/metadata.js';
import type {Surface} from '../../engine/surface.js';
import type {View} from '../../markdown/view.js';
import type {A2uiError} from '../../protocol/errors.js';
import type {A2uiAction, Input} from '../../protocol/messages.js';
import {getOwn, type JsonObject} from '../../util/json.js';
import {Controls, type FieldMessage, type Offer} from '../headless/controls.js';
import {headlessEngine, type ReaderOptions, throwFaults} from '../headless/headless-engine.js';
import {HeadlessSurface} from '../headless/headless-surface.js';
import type {Pass} from '../headless/node-host.js';
import {oneAfterAnother} from '../headless/surfaces-text.js';
import {WarningLog} from '../headless/warning-log.js';
import {writeMarkdown} from '../headless/write-markdown.js';
import {EngineHands} from './engine-hands.js';
import {nameOf, whyAmbiguous, whyMissing} from './not-found.js';
import {hasLabel, inRow, type Label, type Query, type Where} from './query.js';

/** What came of a press or an entry. */
export interface Result {
  /** The action that went out, if one did. */
  action?: A2uiAction;
  /** The data that went with it, by surface id, from surfaces with `sendDataModel`. */
  dataModels?: JsonObject;
  /** The address that it opened. */
  url?: string;
  /** The messages that now show under fields. */
  messages: FieldMessage[];
}

/** Surfaces as a person has them in a page, for a test without one. */
export class Screen {
  /** Each fault that a page would have reported with `a2ui-error`. */
  readonly errors: A2uiError[] = [];
  readonly #core: EngineCore;
  readonly #locale: string;
  readonly #warnings: WarningLog;
  #shown = new Map<string, HeadlessSurface>();
  #outcome: Omit<Result, 'messages'> = {};

  /** @internal */
  constructor(options: ReaderOptions) {
    const {core, locale} = headlessEngine(options);
    this.#core = core;
    this.#locale = locale;
    this.#warnings = new WarningLog(core);
    core.subscribe({onError: (error) => this.errors.push(error)});
  }

  /** What shows now. It is laid out as by `toText`, but nothing in it is escaped. */
  get text(): string {
    // Formatted numbers and times have spaces that no keyboard types.
    return writeMarkdown(this.#read().views, {escapes: false}).replace(/\p{Zs}/gu, ' ');
  }

  /** What a page would report with `a2ui-warning`, if no more messages came. */
  get warnings(): A2uiError[] {
    return this.#warnings.read();
  }

  /** Applies more messages, such as the agent's answer. It throws if they are faulty. */
  apply(messages: Input): void {
    const faults = this.#core.process(messages);
    this.#follow();
    if (!this.#core.isLenient) throwFaults(faults);
  }

  /** What a field shows, in the form that `fill` takes. */
  value(label: Label, where?: Where): Entry {
    return (this.#find({kind: 'field', label, ...where}).control as Field).value;
  }

  /** Replaces what a field holds, and leaves the field. */
  fill(label: Label, entry: Entry, where?: Where): Result {
    const query: Query = {kind: 'field', label, ...where};
    const field = this.#findEnabled(query) as Field;
    try {
      if (entry === undefined) throw new EntryError('was given no value');
      return this.#resultOf(() => field.enter(entry));
    } catch (error) {
      if (!(error instanceof EntryError)) throw error;
      throw new Error(`The ${nameOf(query)} ${error.message}.`, {cause: error});
    }
  }

  /** Presses a button, a tab, or the title of a section. */
  press(label: Label, where?: Where): Result {
    const button = this.#findEnabled({kind: 'button', label, ...where}) as Button;
    return this.#resultOf(() => button.press());
  }

  #resultOf(act: () => void): Result {
    this.#outcome = {};
    act();
    this.#follow();
    return {...this.#outcome, messages: this.#read().controls.messages};
  }

  #noteAction(action: A2uiAction): void {
    this.#outcome.action = action;
    const metadata = Object.values(dataModelsOf(this.#core, undefined, action));
    const models = metadata.map((ofVersion) => getOwn(ofVersion, 'surfaces'));
    if (models.length) this.#outcome.dataModels = Object.assign({}, ...models);
  }

  #show(surface: Surface): HeadlessSurface {
    const onOpen = (url: string): void => {
      this.#outcome.url = url;
    };
    const shown = new HeadlessSurface(surface, {locale: this.#locale, onOpen});
    shown.hands = new EngineHands(shown.tree, (action) => this.#noteAction(action));
    return shown;
  }

  #follow(): void {
    const former = this.#shown;
    this.#shown = new Map();
    for (const [id, surface] of this.#core.surfaces) {
      const known = former.get(id);
      // A surface that was deleted and created again starts afresh.
      const shown = known?.tree.surface === surface ? known : this.#show(surface);
      this.#shown.set(id, shown);
      shown.follow(surface);
    }
    for (const [id, shown] of former) {
      if (this.#shown.get(id) !== shown) shown.tree.pause();
    }
  }

  #read(settings: Partial<Pass> = {}): {views: View[]; controls: Controls} {
    const controls = new Controls();
    const pass = {isOnPaper: false, maxRows: Infinity, controls, ...settings};
    const views = oneAfterAnother([...this.#shown.values()].map((shown) => shown.read(pass)));
    return {views, controls};
  }

  #find(query: Query): Offer {
    const keeps = (offer: Offer): boolean =>
      hasLabel(offer, query) && inRow([offer], query).length > 0;
    const {controls} = this.#read({keeps});
    const named = controls.inReach.filter((offer) => hasLabel(offer, query));
    const found = inRow(named, query);
    if (found.length === 1) return found[0];
    if (found.length) throw new Error(whyAmbiguous(query, found));
    throw new Error(whyMissing(query, controls, this.#read({isOnPaper: true}).controls));
  }

  #findEnabled(query: Query): Field | Button {
    const {control, node} = this.#find(query);
    if (!control.isDisabled) return control;
    const reasons = query.kind === 'button' ? failureMessages(node.failures, this.#locale) : [];
    throw new Error([`The ${nameOf(query)} is disabled.`, ...reasons].join(' '));
  }
}

/** Shows the surfaces of these messages to a test. It throws if the messages are faulty. */
export function render(messages: Input, options: ReaderOptions = {}): Screen {
  const screen = new Screen(options);
  screen.apply(messages);
  return screen;
}
