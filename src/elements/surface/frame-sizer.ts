const FRAMES_AT_ONCE = 25;

const nextPaint = (): Promise<void> =>
  new Promise((resolve) => requestAnimationFrame(() => setTimeout(resolve)));

/**
 * Lays out the frames that are skipped out of view, once, after what is in view has been painted.
 * The browser then keeps their heights, so the scroll bar is true and tools find no overlap.
 */
export class FrameSizer {
  readonly #sized = new WeakSet<Element>();
  #isRunning = false;

  async sizeFramesIn(stack: Element): Promise<void> {
    if (this.#isRunning) return;
    this.#isRunning = true;
    await nextPaint();
    for (let frames = this.#next(stack); frames.length; frames = this.#next(stack)) {
      for (const frame of frames) frame.classList.add('sizing');
      await nextPaint();
      for (const frame of frames) {
        frame.classList.remove('sizing');
        this.#sized.add(frame);
      }
    }
    this.#isRunning = false;
  }

  #next(stack: Element): Element[] {
    return [...stack.children].filter((frame) => !this.#sized.has(frame)).slice(0, FRAMES_AT_ONCE);
  }
}
