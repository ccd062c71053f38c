#!/usr/bin/env node
import {parseArgs} from 'node:util';
import {causeOf, quote} from '../protocol/errors.js';
import {suggest} from '../protocol/suggest.js';
import {type Command, COMMANDS} from './commands.js';

const HELP = `Usage: a2ui COMMAND [options]

${[...COMMANDS].map(([name, {summary}]) => `  ${name.padEnd(10)}${summary}`).join('\n')}

Run "a2ui COMMAND --help" for its options.
Exit status: 0 if all is well, 1 if there are faults, 2 if the command could not run.`;

function helpOf({usage, summary, options}: Command): string {
  const lines = Object.entries(options).map(
    ([name, {value = '', help}]) => `  ${`--${name} ${value}`.padEnd(20)}${help}`,
  );
  return `Usage: a2ui ${usage}\n\n${summary}\n\n${lines.join('\n')}`;
}

async function main([name, ...args]: string[]): Promise<number> {
  if (name === undefined) throw new Error(`Name a command.\n\n${HELP}`);
  if (['--help', '-h', 'help'].includes(name)) return (console.log(HELP), 0);
  const command = COMMANDS.get(name);
  if (!command)
    throw new Error(`${quote(name)} is not a command${suggest(name, [...COMMANDS.keys()])}`);
  const {values, positionals} = parseArgs({
    args,
    allowPositionals: true,
    options: {...command.options, help: {type: 'boolean', short: 'h'}},
  });
  if (values.help) return (console.log(helpOf(command)), 0);
  return command.run(positionals, values);
}

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  process.exitCode = await main(process.argv.slice(2));
} catch (error) {
  console.error(`a2ui: ${causeOf(error)}`);
  process.exitCode = 2;
}
