import type {Mount} from './mount.js';

/** Follows the elements that were given something, and may take a while to show it. */
export class ElementUpdates {
  /** Those that were given something since the last flush. */
  readonly #changed: Mount[] = [];
  readonly #waiting: (() => void)[] = [];
  #pendingCount = 0;

  get isIdle(): boolean {
    return this.#pendingCount === 0;
  }

  note(mount: Mount): void {
    if (!mount.isAwaited) this.#changed.push(mount);
    mount.isAwaited = true;
  }

  /** Starts to wait for the elements that were noted. One whose update throws fails its node. */
  watch(): void {
    for (const mount of this.#changed.splice(0)) {
      const {element} = mount;
      const update = element.updateComplete;
      mount.isAwaited = false;
      // A Lit element that is not connected never finishes its first update.
      if (update && element.isConnected) this.#track(mount, update);
    }
  }

  /** Resolves when no update that is being watched is left. */
  async whenIdle(): Promise<void> {
    if (!this.isIdle) await new Promise<void>((resolve) => this.#waiting.push(resolve));
  }

  #track(mount: Mount, update: Promise<unknown>): void {
    this.#pendingCount++;
    Promise.resolve(update).then(this.#onEnd, (error: unknown) => {
      if (mount.node.view === mount) mount.tree.fail(mount.node, error);
      this.#onEnd();
    });
  }

  readonly #onEnd = (): void => {
    this.#pendingCount--;
    if (this.isIdle) this.#waiting.splice(0).forEach((resolve) => resolve());
  };
}
