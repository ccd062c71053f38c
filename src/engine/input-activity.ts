/** Follows the input of an engine, to tell when that has settled. */
export interface ActivityListener {
  /** A message for this surface has come. The id is empty if none could be read. */
  onMessage(surfaceId: string, isRejected: boolean): void;
  /** The last open stream has ended. */
  onStreamsEnded(): void;
}

/** A stream may never end. */
const MOST_TASKS_WAITING = 500;

/** What comes into an engine, and whether more is known to be on its way. */
export class InputActivity {
  listener: ActivityListener | undefined;
  #openStreams = 0;
  readonly #waiting: (() => void)[] = [];

  get isStreaming(): boolean {
    return this.#openStreams > 0;
  }

  /** Runs a task once no stream is open, which may be at once. */
  afterStreams(task: () => void): void {
    if (this.isStreaming && this.#waiting.length < MOST_TASKS_WAITING) this.#waiting.push(task);
    else task();
  }

  /** Counts a stream or an answer as open, until the returned function is first called. */
  openStream(): () => void {
    let isOpen = true;
    this.#openStreams++;
    return () => {
      if (!isOpen) return;
      isOpen = false;
      this.#openStreams--;
      if (this.#openStreams) return;
      for (const task of this.#waiting.splice(0)) task();
      this.listener?.onStreamsEnded();
    };
  }
}
