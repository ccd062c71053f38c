/** From one task to the next, with all that the elements and the browser do in between. */
const TURN_MS = 40;
const [FIRST_NODES, LEAST_NODES, MOST_NODES] = [500, 20, 2500];

/** How many nodes a task builds, so that it stays short on a slow device or with costly elements, and gets on with it otherwise. */
export class Pace {
  #nodes = FIRST_NODES;
  #started: number | undefined;

  next(): number {
    const now = performance.now();
    if (this.#started)
      this.#nodes = Math.max(
        LEAST_NODES,
        Math.min(this.#nodes * Math.min(2, TURN_MS / (now - this.#started)), MOST_NODES),
      );
    this.#started = now;
    return this.#nodes;
  }

  /** There is nothing left to build, so the wait for the next task says nothing. */
  rest(): void {
    this.#started = undefined;
  }
}
