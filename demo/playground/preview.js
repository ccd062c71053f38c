import {Engine} from 'a2ui-surface';
import {IncomingStream, MessageList} from './kit.js';

const REPLAY = {isReplay: true};

/** A harmless first message. A list starts over when that changes, as it must with the mode. */
const marker = (mode) => ({deleteSurface: {surfaceId: `playground-${mode}`}});

/** Drives the page's `<a2ui-surface>`, and says when its surfaces, data or faults change. */
export class Preview {
  #element;
  #onChange;
  /** It is on the same channel as a stream, so each takes over what was typed in the other. */
  #list;
  /** The last surface of each id, which holds what was typed while a step or an edit removes it. */
  #earlier = new Map();
  #unsubscribes = [];
  #faults = [];
  #frame = 0;

  constructor(element, onChange) {
    this.#element = element;
    this.#onChange = onChange;
    // The file goes nowhere: its reference is an address within this page.
    element.upload = async (file) => ({
      name: file.name,
      size: file.size,
      type: file.type,
      url: URL.createObjectURL(file),
    });
    element.addEventListener('a2ui-error', (event) => {
      event.preventDefault();
      const error = event.detail;
      const isDrawingFault = error.message.startsWith('In component');
      if (isDrawingFault) {
        this.#faults.push({error, surface: element.engine.surfaces.get(error.surfaceId)});
      }
      this.#changed();
    });
    // The list of problems has these already.
    element.addEventListener('a2ui-warning', (event) => event.preventDefault());
    this.reset();
  }

  get surfaces() {
    return [...this.#element.engine.surfaces.values()];
  }

  get showsFallback() {
    const {fallbacks} = this.#element.core;
    const {surfaces} = this;
    if (!surfaces.length) return fallbacks.absentIds.size > 0;
    return surfaces.some((surface) => fallbacks.standsInFor(surface));
  }

  /** The faults that showed while the present surfaces were drawn or used. */
  get drawingFaults() {
    const {surfaces} = this;
    this.#faults = this.#faults.filter(({surface}) => surfaces.includes(surface));
    return this.#faults.map(({error}) => error);
  }

  /** Forgets everything, what was typed included. */
  reset() {
    const engine = new Engine();
    engine.subscribe({onSurfaces: this.#changed});
    this.#element.engine = engine;
    this.#earlier.clear();
    this.#list = new MessageList(engine.core, this.#element.channel);
    this.#changed();
  }

  /** Shows `messages`, and keeps what was typed. */
  show(messages, lenient) {
    this.#element.lenient = lenient;
    const before = this.#remember();
    this.#list.assign([marker(lenient ? 'lenient' : 'strict'), ...messages]);
    for (const surface of this.surfaces) {
      const isBack = !before.has(surface.id) && this.#earlier.has(surface.id);
      if (isBack) surface.takeOver(this.#earlier.get(surface.id), REPLAY);
    }
  }

  /** Starts from nothing, as after a reconnect: what was typed comes back with its field. */
  async stream(chunks, signal) {
    const {channel, core} = this.#element;
    this.#remember();
    core.deleteForReplay(channel);
    this.#list.assign([marker('stream')]);
    await new IncomingStream(this.#element, channel, REPLAY).consume(chunks, signal);
  }

  /** Notes the present surfaces, and gives their ids. */
  #remember() {
    for (const surface of this.surfaces) this.#earlier.set(surface.id, surface);
    return new Set(this.#element.engine.surfaces.keys());
  }

  #changed = () => {
    cancelAnimationFrame(this.#frame);
    this.#frame = requestAnimationFrame(() => {
      for (const unsubscribe of this.#unsubscribes) unsubscribe();
      this.#unsubscribes = this.surfaces.map((surface) => surface.subscribe(this.#changed));
      this.#onChange();
    });
  };
}
