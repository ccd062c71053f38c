/** Runs the jobs of each key one after another, in the order in which they came. */
export class Lanes {
  readonly #lastJobs = new Map<string, Promise<unknown>>();

  async run<Result>(key: string, job: () => Promise<Result>): Promise<Result> {
    const result = Promise.allSettled([this.#lastJobs.get(key)]).then(job);
    this.#lastJobs.set(key, result);
    try {
      return await result;
    } finally {
      if (this.#lastJobs.get(key) === result) this.#lastJobs.delete(key);
    }
  }
}
