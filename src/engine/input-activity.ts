/** Follows the input of an engine, to tell when that has settled. */
export interface ActivityListener {
  /** A message for this surface has come. The id is empty if none could be read. */
  onMessage(surfaceId: string, isRejected: boolean): void;
  /** The last open stream has ended. */
  onStreamsEnded(): void;
}

/** What comes into an engine, and whether more is known to be on its way. */
export class InputActivity {
  listener: ActivityListener | undefined;
  #openStreams = 0;

  get isStreaming(): boolean {
    return this.#openStreams > 0;
  }

  /** Counts a stream or an answer as open, until the returned function is first called. */
  openStream(): () => void {
    let isOpen = true;
    this.#openStreams++;
    return () => {
      if (!isOpen) return;
      isOpen = false;
      this.#openStreams--;
      if (!this.#openStreams) this.listener?.onStreamsEnded();
    };
  }
}
