// node --import tsx test/fuzz/run.js [TARGET...] [--minutes N] [--seed N]
// Each file in targets/ is a target, and exports a fast-check property as its default.
import {readdirSync} from 'node:fs';
import {basename} from 'node:path';
import {parseArgs} from 'node:util';
import fc from 'fast-check';

const CASES_PER_BATCH = 2000;

const folder = new URL('targets/', import.meta.url);
const available = readdirSync(folder)
  .filter((file) => file.endsWith('.js'))
  .map((file) => basename(file, '.js'));

function refuse(reason) {
  console.error(`${reason}\nUsage: run.js [${available.join('|')}]... [--minutes N] [--seed N]`);
  process.exit(2);
}

function readArguments() {
  try {
    return parseArgs({
      allowPositionals: true,
      options: {minutes: {type: 'string', default: '1'}, seed: {type: 'string'}},
    });
  } catch (error) {
    return refuse(error.message);
  }
}

const {values, positionals} = readArguments();
const minutes = Number(values.minutes);
const firstSeed = Number(values.seed ?? Math.floor(Math.random() * 1e9));
const unknown = positionals.find((name) => !available.includes(name));
if (unknown) refuse(`There is no target named "${unknown}".`);
if (!(minutes > 0)) refuse('--minutes takes a positive number.');
if (!Number.isInteger(firstSeed)) refuse('--seed takes a whole number.');

async function fuzz(name) {
  const {default: property} = await import(new URL(`${name}.js`, folder));
  const deadline = Date.now() + minutes * 60_000;
  let cases = 0;
  for (let seed = firstSeed; Date.now() < deadline; seed++) {
    const result = await fc.check(property, {seed, numRuns: CASES_PER_BATCH});
    cases += result.numRuns;
    if (result.failed) {
      console.error(`${name}: failed after ${cases} cases. Repeat it with --seed ${seed}.`);
      console.error(fc.defaultReportMessage(result), result.errorInstance);
      process.exitCode = 1;
      return;
    }
  }
  console.log(`${name}: ${cases} cases passed in ${minutes} min, from seed ${firstSeed}.`);
}

const targets = positionals.length ? positionals : available;
for (const name of targets) await fuzz(name);
