import {type Finding, isError} from '../agent/validation/finding.js';
import {builtInCatalogs} from '../agent/validation/ledger.js';
import {type ValidateOptions, Validator} from '../agent/validation/validator.js';
import {Fault} from '../protocol/errors.js';
import {MessageSplitter} from '../protocol/framing/message-splitter.js';
import {unwrap} from '../protocol/framing/read-input.js';
import type {Flags} from './commands.js';
import {loadCatalog} from './load-catalog.js';
import {nameOf, readChunks} from './read-file.js';

type FileFinding = Omit<Finding, 'index'> & {file: string; line: number; messageNumber: number};

const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;
/** A file's text must not steer the terminal, or forge a line of the report. */
const printable = (text: string): string => text.replace(/\p{Cc}+/gu, ' ');

async function validateFile(
  file: string,
  options: ValidateOptions,
): Promise<{findings: FileFinding[]; count: number}> {
  const validator = new Validator(options);
  const lines: number[] = [];
  const splitter = new MessageSplitter(validator.ledger.engine.limits, (part, line) => {
    for (const message of unwrap(part)) {
      lines.push(line);
      validator.add(message);
    }
  });
  try {
    for await (const chunk of readChunks(file)) splitter.push(chunk);
    splitter.end();
    if (!validator.count) throw new Fault('INVALID_JSON', 'There are no messages.');
  } catch (fault) {
    if (!(fault instanceof Fault)) throw fault;
    validator.add(fault);
  }
  const count = lines.length;
  return {
    count,
    findings: validator.end().map(({index, ...finding}) => ({
      file: nameOf(file),
      line: lines[index] ?? lines.at(-1) ?? 1,
      messageNumber: index + 1,
      ...finding,
    })),
  };
}

export async function validateCommand(
  files: string[],
  {catalog = [], json, partial, standalone}: Flags,
): Promise<number> {
  if (!files.length)
    throw new Error('Name the files to check, or "-" for standard input: a2ui validate FILE...');
  const catalogs = [
    ...(await Promise.all(catalog.map((file) => loadCatalog(file, standalone)))),
    ...builtInCatalogs(),
  ];
  const all: FileFinding[] = [];
  let messages = 0;
  for (const file of files) {
    const {findings, count} = await validateFile(file, {catalogs, partial});
    all.push(...findings);
    messages += count;
    for (const {file: name, line, messageNumber, path, severity, message} of json ? [] : findings) {
      console.log(
        printable(
          `${name}:${line}: ${severity}: message ${messageNumber}${path && ` at ${path}`}: ${message}`,
        ),
      );
    }
  }
  const errors = all.filter(isError).length;
  const summary = `${counted(errors, 'error')} and ${counted(all.length - errors, 'warning')} in ${counted(messages, 'message')}.`;
  console.log(json ? JSON.stringify(all, undefined, 2) : summary);
  return errors ? 1 : 0;
}
