import {summarize} from './statistics.js';

/**
 * Measures `entries`, each `{name, contender, scenario, meter, figure}`, in turn for `runs` rounds.
 * Returns for each name a summary, or the `error` that stopped it.
 *
 * `wantsMore(tally, tallies)` may excuse an entry from the later rounds, and
 * `timeLimitS(tally, tallies)` may cut a run short.
 */
export async function sampleInTurn(lab, entries, runs, {wantsMore = () => true, timeLimitS} = {}) {
  const tallies = entries.map((entry) => ({...entry, samples: [], spentMs: 0}));
  for (let round = 0; round < runs; round++) {
    // A different one goes first each round, so that none always follows the same neighbour.
    const order = tallies.map((_, index) => tallies[(index + round) % tallies.length]);
    for (const tally of order) {
      if (tally.failure) continue;
      if (round > 0 && !wantsMore(tally, tallies)) continue;
      const start = performance.now();
      try {
        const figures = await lab.measure(
          tally.contender,
          tally.scenario,
          tally.meter,
          timeLimitS?.(tally, tallies),
        );
        tally.samples.push(figures[tally.figure]);
      } catch (error) {
        tally.failure = {error: error.message.split('\n')[0], timeLimitS: error.timeLimitS};
      }
      tally.spentMs += performance.now() - start;
    }
  }
  return Object.fromEntries(
    tallies.map(({name, samples, failure}) => [name, failure ?? summarize(samples)]),
  );
}
