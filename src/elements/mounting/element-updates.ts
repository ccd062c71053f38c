import type {Mount} from './mount.js';

/** Follows the elements that were given something, and may take a while to show it. */
export class ElementUpdates {
  /** Those that were given something since the last flush. */
  readonly #changed: Mount[] = [];
  readonly #pending = new Set<Promise<unknown>>();

  get isIdle(): boolean {
    return this.#pending.size === 0;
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

  /** Resolves when the updates that are being watched now have ended. */
  async all(): Promise<void> {
    await Promise.all(this.#pending);
  }

  #track(mount: Mount, update: Promise<unknown>): void {
    const onEnd = (): void => {
      this.#pending.delete(tracked);
    };
    const tracked = Promise.resolve(update).then(onEnd, (error: unknown) => {
      onEnd();
      if (mount.node.view === mount) mount.tree.fail(mount.node, error);
    });
    this.#pending.add(tracked);
  }
}
