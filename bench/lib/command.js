import {writeFileSync} from 'node:fs';
import {parseArgs} from 'node:util';
import {Lab} from './lab.js';
import {failures} from './report.js';

const SHARED_OPTIONS = {
  seed: {type: 'string', default: '1'},
  runs: {type: 'string'},
  only: {type: 'string', default: ''},
  script: {type: 'string'},
  json: {type: 'string'},
  help: {type: 'boolean'},
};

function wholeNumber(name, text, min) {
  if (/^\d+$/.test(text) && Number(text) >= min) return Number(text);
  throw new Error(`--${name} takes a whole number from ${min} up, not "${text}".`);
}

/** The lines whose title holds one of the texts that `only` separates with `|`. */
function select(lines, only) {
  const texts = only.toLowerCase().split('|');
  const selected = lines.filter(({title}) =>
    texts.some((text) => title.toLowerCase().includes(text)),
  );
  if (selected.length) return selected;
  throw new Error(
    `No line matches "${only}". The lines are:\n${lines.map(({title}) => `  ${title}`).join('\n')}`,
  );
}

async function measureAndReport({lines, start}, values) {
  const settings = {
    ...values,
    seed: wholeNumber('seed', values.seed, 0),
    runs: values.runs && wholeNumber('runs', values.runs, 1),
  };
  const selected = select(lines, settings.only);
  const {measureLine, render} = await start(settings);
  const lab = await Lab.open();
  const report = {environment: lab.environment, seed: settings.seed, lines: []};
  try {
    for (const line of selected) {
      const began = performance.now();
      report.lines.push(await measureLine(lab, line));
      console.error(`${line.title}: done in ${Math.round((performance.now() - began) / 1000)} s`);
    }
  } finally {
    await lab.close();
  }
  const failed = failures(report.lines);
  const method = `Seed ${report.seed}. Medians, with the range and the number of runs if over one. ${report.environment}.`;
  console.log([render(report.lines), method, failed.join('\n')].filter(Boolean).join('\n\n'));
  if (settings.json) writeFileSync(settings.json, `${JSON.stringify(report, null, 2)}\n`);
  if (failed.length) process.exitCode = 1;
}

/**
 * Runs a benchmark command. A failed measurement fails the command; a missed goal does not.
 *
 * `start(settings)` returns two functions: `measureLine(lab, line)` gives `{title, results}` for
 * one of the `lines`, and `render(measured)` gives the Markdown for all of them.
 */
export async function runCommand(command) {
  try {
    const {values} = parseArgs({options: {...SHARED_OPTIONS, ...command.options}});
    if (values.help) console.log(command.usage);
    else await measureAndReport(command, values);
  } catch (error) {
    console.error(error.message);
    process.exitCode = 1;
  }
}
