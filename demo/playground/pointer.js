const OUTLINE = {outline: '2px solid var(--accent)', outlineOffset: '1px'};
const HOVER_OUTLINE = {...OUTLINE, outline: '2px dashed var(--accent)'};
/** What would work a control, and must not while it is only being pointed at. */
const PRESS_EVENTS = ['pointerdown', 'pointerup', 'mousedown', 'click', 'dblclick'];

/** The elements inside `parent`, through shadow roots and slots, in the order in which they show. */
function* elementsIn(parent) {
  const assigned = parent.assignedElements?.() ?? [];
  for (const child of assigned.length ? assigned : (parent.shadowRoot ?? parent).children) {
    yield child;
    yield* elementsIn(child);
  }
}

/** An outline on one element at a time. An animation draws it, so the element is not changed. */
class Outline {
  #style;
  #animation;

  constructor(style) {
    this.#style = style;
  }

  moveTo(element) {
    this.#animation?.cancel();
    this.#animation = element?.animate([this.#style, this.#style], {fill: 'forwards'});
  }
}

/** Inspect: while it is on, the pointer and the arrow keys pick a component of the preview. */
export class Pointer {
  #surface;
  #onPick;
  #element;
  #button = document.querySelector('#inspect');
  #canvas = document.querySelector('#canvas');
  #outline = new Outline(OUTLINE);
  #hoverOutline = new Outline(HOVER_OUTLINE);

  constructor(surface, onPick) {
    this.#surface = surface;
    this.#onPick = onPick;
    this.#button.addEventListener('click', () => {
      this.#turn(!this.isOn);
      if (this.isOn) this.#canvas.focus();
    });
    const listen = (type, listener) =>
      this.#canvas.addEventListener(type, (event) => this.isOn && listener(event), {capture: true});
    for (const type of PRESS_EVENTS) listen(type, (event) => this.#onPress(event));
    listen('pointermove', (event) => this.#hoverOutline.moveTo(this.#componentAt(event)));
    listen('pointerleave', () => this.#hoverOutline.moveTo());
    listen('keydown', (event) => this.#onKey(event));
    listen('focusin', (event) => this.#pick(this.#componentAt(event) ?? this.#element));
  }

  get isOn() {
    return this.#button.ariaPressed === 'true';
  }

  /** What `inspect` says of the picked component now, if that is still there. */
  get picked() {
    return this.#element?.isConnected ? this.#surface.inspect(this.#element) : undefined;
  }

  #turn(isOn) {
    this.#button.ariaPressed = String(isOn);
    document.body.classList.toggle('inspecting', isOn);
    this.#hoverOutline.moveTo();
    this.#pick(undefined);
  }

  #pick(element) {
    this.#element = element;
    this.#outline.moveTo(element);
    this.#onPick();
  }

  #componentAt(event) {
    return this.#surface.inspect(event.composedPath()[0])?.element;
  }

  #onPress(event) {
    const element = this.#componentAt(event);
    if (!element) return;
    event.preventDefault();
    event.stopPropagation();
    // A disabled control has no click, and a touch that scrolls has no pointerup.
    if (event.type !== 'pointerup') return;
    this.#canvas.focus({preventScroll: true});
    this.#pick(element);
  }

  #onKey(event) {
    const {key, ctrlKey, metaKey, altKey} = event;
    if (key === 'Tab' || ctrlKey || metaKey || altKey || /^F\d/.test(key)) return;
    event.preventDefault();
    event.stopPropagation();
    if (key === 'Escape') {
      this.#turn(false);
      this.#button.focus();
      return;
    }
    const all = [...elementsIn(this.#surface)].filter(
      (element) => this.#surface.inspect(element)?.element === element && element.checkVisibility(),
    );
    const at = all.indexOf(this.#element);
    const steps = {ArrowDown: at + 1, ArrowRight: at + 1, ArrowUp: at - 1, ArrowLeft: at - 1};
    const next = all[{...steps, Home: 0, End: all.length - 1}[key]];
    if (!next) return;
    this.#pick(next);
    next.scrollIntoView({block: 'nearest', inline: 'nearest'});
  }
}
