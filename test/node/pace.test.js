import assert from 'node:assert/strict';
import {test} from 'node:test';
import {Pace} from '../../src/engine/tree/pace.ts';

test('tasks build as many nodes as fit in a turn, whatever a node costs, and a pause changes nothing', (context) => {
  let now = 1;
  context.mock.method(performance, 'now', () => now);
  for (const [msPerNode, expected] of [
    [0.001, 2500],
    [0.05, 800],
    [1, 40],
    [100, 20],
  ]) {
    const pace = new Pace();
    for (let task = 0; task < 5; task++) now += pace.next() * msPerNode;
    pace.rest();
    now += 60_000;
    assert.equal(Math.round(pace.next()), expected);
  }
});
