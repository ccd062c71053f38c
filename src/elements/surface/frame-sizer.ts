const FRAMES_AT_ONCE = 10;

const nextFrame = (): Promise<number> => new Promise(requestAnimationFrame);

/**
 * Lays out, while the page is idle, the frames that are skipped out of view. The browser then keeps
 * their real heights, so that the scroll bar is true and tools do not find them overlapping.
 */
export class FrameSizer {
  readonly #sized = new WeakSet<Element>();
  #stack: Element | undefined;

  request(stack: Element): void {
    if (!this.#stack) globalThis.requestIdleCallback?.(() => void this.#sizeSome());
    this.#stack = stack;
  }

  async #sizeSome(): Promise<void> {
    const stack = this.#stack;
    const unsized = [...(stack?.children ?? [])].filter((frame) => !this.#sized.has(frame));
    const frames = unsized.slice(0, FRAMES_AT_ONCE);
    for (const frame of frames) frame.classList.add('sizing');
    // A size is remembered after a frame's callbacks have run.
    await nextFrame();
    await nextFrame();
    for (const frame of frames) {
      frame.classList.remove('sizing');
      this.#sized.add(frame);
    }
    this.#stack = undefined;
    if (stack?.isConnected && frames.length) this.request(stack);
  }
}
