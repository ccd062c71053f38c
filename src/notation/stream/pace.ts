const FREE_STEPS = 300_000;
const STEPS_PER_CHARACTER = 3;
const FREE_BYTES = 32_000;
const BYTES_PER_CHARACTER = 16;

/**
 * Keeps streaming linear. Each draft compiles its whole surface, and sends the records that have
 * grown once more. An everyday answer never uses up what is free; in a longer one each character
 * earns a share, so the drafts come in proportionate steps.
 */
export class Pace {
  #steps = FREE_STEPS;
  #bytes = FREE_BYTES;

  get allowsDraft(): boolean {
    return this.#steps > 0 && this.#bytes > 0;
  }

  earn(characters: number): void {
    this.#steps += characters * STEPS_PER_CHARACTER;
    this.#bytes += characters * BYTES_PER_CHARACTER;
  }

  spend({steps, bytes}: {steps: number; bytes: number}): void {
    this.#steps -= steps;
    this.#bytes -= bytes;
  }
}
