import {isError} from '../agent/validation/finding.js';
import {builtInCatalogs} from '../agent/validation/client-mirror.js';
import {MessageValidator} from '../agent/validation/message-validator.js';
import type {ValidateOptions} from '../agent/validation/options.js';
import {Fault} from '../protocol/errors.js';
import {MessageSplitter} from '../protocol/framing/message-splitter.js';
import {unwrap} from '../protocol/framing/read-input.js';
import {EXIT_STATUS, type Flags} from './command.js';
import {loadCatalog} from './load-catalog.js';
import {nameOf, readChunks, readData} from './read-file.js';
import {type LineFinding, validateAnswer} from './validate-answer.js';

/** One in the notation is of no message. */
type FileFinding = LineFinding & {file: string; messageNumber?: number};
type FileOptions = ValidateOptions & Parameters<typeof validateAnswer>[1];

const CONTROL_CHARACTERS = /\p{Cc}+/gu;
const JSON_START = /^\s*[[{]/;
const FENCE_START = /^\s*(```|~~~)/;
const FENCE_LINE = /^[ \t]*(```|~~~).*/gm;

function counted(count: number, noun: string): string {
  return count === 1 ? `1 ${noun}` : `${count} ${noun}s`;
}

function formatFinding({file, line, severity, messageNumber, path, message}: FileFinding): string {
  const place = path ? `message ${messageNumber} at ${path}` : `message ${messageNumber}`;
  const text = `${file}:${line}: ${severity}: ${messageNumber ? `${place}: ` : ''}${message}`;
  // A file's text must not steer the terminal, or forge a line of the report.
  return text.replace(CONTROL_CHARACTERS, ' ');
}

function formatSummary(findings: FileFinding[], messageCount: number): string {
  const errorCount = findings.filter(isError).length;
  const errors = counted(errorCount, 'error');
  const warnings = counted(findings.length - errorCount, 'warning');
  return `${errors} and ${warnings} in ${counted(messageCount, 'message')}.`;
}

async function validateFile(
  file: string,
  options: FileOptions,
): Promise<{findings: FileFinding[]; messageCount: number}> {
  const validator = new MessageValidator(options);
  // The line on which each message starts.
  const lines: number[] = [];
  const splitter = new MessageSplitter(validator.limits, (part, line) => {
    for (const message of unwrap(part)) {
      lines.push(line);
      validator.add(message);
    }
  });
  try {
    // JSON is checked as it is read. Any other text is kept, since it may be a model's answer.
    let kept = '';
    let isJson = false;
    for await (const chunk of readChunks(file)) {
      isJson ||= JSON_START.test(chunk) && !kept.trim();
      kept += chunk;
      if (!isJson) continue;
      splitter.push(kept);
      kept = '';
    }
    const answer = validateAnswer(kept, options);
    if (answer) {
      return {...answer, findings: answer.findings.map((each) => ({file: nameOf(file), ...each}))};
    }
    // No message was found in its fence, so the faults of what is there are the ones to tell.
    splitter.push(FENCE_START.test(kept) ? kept.replace(FENCE_LINE, '') : kept);
    splitter.end();
    if (!validator.count) throw new Fault('INVALID_JSON', 'There are no messages.');
  } catch (fault) {
    if (!(fault instanceof Fault)) throw fault;
    validator.add(fault);
  }
  const findings = validator.end().map(({index, ...finding}) => ({
    file: nameOf(file),
    // A fault of the whole file has no message of its own.
    line: lines[index] ?? lines.at(-1) ?? 1,
    messageNumber: index + 1,
    ...finding,
  }));
  return {findings, messageCount: lines.length};
}

export async function validateCommand(files: string[], flags: Flags): Promise<number> {
  if (!files.length) {
    throw new Error('Name the files to check, or "-" for standard input: a2ui validate FILE...');
  }
  const {catalog: catalogFiles = [], json, partial} = flags;
  const ownCatalogs = await Promise.all(catalogFiles.map((file) => loadCatalog(file, flags)));
  const catalogs = [...ownCatalogs, ...builtInCatalogs()];
  const data = flags.data === undefined ? undefined : await readData(flags.data);

  const findings: FileFinding[] = [];
  let messageCount = 0;
  for (const file of files) {
    const result = await validateFile(file, {catalog: catalogs[0], catalogs, data, partial});
    messageCount += result.messageCount;
    for (const finding of result.findings) {
      findings.push(finding);
      if (!json) console.log(formatFinding(finding));
    }
  }
  if (json) console.log(JSON.stringify(findings, undefined, 2));
  else console.log(formatSummary(findings, messageCount));
  return findings.some(isError) ? EXIT_STATUS.foundFaults : EXIT_STATUS.ok;
}
