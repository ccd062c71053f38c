#!/usr/bin/env node
import {parseArgs} from 'node:util';
import {causeOf, quote} from '../protocol/errors.js';
import {suggest} from '../protocol/suggest.js';
import {type Command, EXIT_STATUS} from './command.js';
import {COMMANDS} from './commands.js';

const COMMAND_WIDTH = 10;
const OPTION_WIDTH = 20;
const HELP_WORDS = ['--help', '-h', 'help'];

function generalHelp(): string {
  const lines = [...COMMANDS].map(
    ([name, {summary}]) => `  ${name.padEnd(COMMAND_WIDTH)}${summary}`,
  );
  return `Usage: a2ui COMMAND [options]

${lines.join('\n')}

Run "a2ui COMMAND --help" for its options.
Exit status: 0 if all is well, 1 if there are faults, 2 if the command could not run.`;
}

function commandHelp({usage, summary, options}: Command): string {
  const lines = Object.entries(options).map(([name, {valueName = '', help}]) => {
    const spelling = `--${name} ${valueName}`;
    return `  ${spelling.padEnd(OPTION_WIDTH)}${help}`;
  });
  return `Usage: a2ui ${usage}\n\n${summary}\n\n${lines.join('\n')}`;
}

/** Resolves to the exit status. */
async function main([name, ...args]: string[]): Promise<number> {
  if (name === undefined) throw new Error(`Name a command.\n\n${generalHelp()}`);
  if (HELP_WORDS.includes(name)) {
    console.log(generalHelp());
    return EXIT_STATUS.ok;
  }
  const command = COMMANDS.get(name);
  if (!command) {
    throw new Error(`${quote(name)} is not a command${suggest(name, [...COMMANDS.keys()])}`);
  }

  const {values: flags, positionals: files} = parseArgs({
    args,
    allowPositionals: true,
    options: {...command.options, help: {type: 'boolean', short: 'h'}},
  });
  if (flags.help) {
    console.log(commandHelp(command));
    return EXIT_STATUS.ok;
  }
  return command.run(files, flags);
}

// A reader such as `head` may close the pipe early.
process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  if (error.code !== 'EPIPE') throw error;
});

try {
  process.exitCode = await main(process.argv.slice(2));
} catch (error) {
  console.error(`a2ui: ${causeOf(error)}`);
  process.exitCode = EXIT_STATUS.couldNotRun;
}
