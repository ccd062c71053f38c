import {Engine} from 'a2ui-surface';

/** Drives the page's `<a2ui-surface>`, and says when its surfaces, data or faults change. */
export class Preview {
  #element;
  #onChange;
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
    this.reset();
  }

  get surfaces() {
    return [...this.#element.engine.surfaces.values()];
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
    Object.assign(this.#element, {messages: [], engine, inert: false});
    this.#changed();
  }

  /** Shows `messages`, and keeps what was typed. */
  show(messages, lenient) {
    // The element starts over when its list starts differently. It must when the mode changes,
    // so the list starts with a harmless message that names the mode.
    const modeMarker = {deleteSurface: {surfaceId: `playground-lenient-${lenient}`}};
    Object.assign(this.#element, {lenient, messages: [modeMarker, ...messages]});
  }

  /** A replay that is only for watching, since `show` replaces it. */
  async stream(chunks, signal) {
    this.reset();
    this.#element.inert = true;
    await this.#element.consume(chunks, {signal});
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
