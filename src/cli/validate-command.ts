import {text} from 'node:stream/consumers';
import {isError} from '../agent/validation/finding.js';
import {builtInCatalogs} from '../agent/validation/client-mirror.js';
import {Fault} from '../protocol/errors.js';
import {EXIT_STATUS, type Flags} from './command.js';
import {loadCatalog} from './load-catalog.js';
import {nameOf, readChunks, readData} from './read-file.js';
import {
  type LineFinding,
  unreadable,
  validateReply,
  type ValidateReplyOptions,
} from './validate-reply.js';

/** One in the notation is of no message. */
type FileFinding = LineFinding & {file: string; messageNumber?: number};

const CONTROL_CHARACTERS = /\p{Cc}+/gu;
/** What a server labels as JSON. */
const JSON_FILE = /\.(json|jsonl|ndjson)$/i;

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
  options: ValidateReplyOptions,
): Promise<{findings: FileFinding[]; messageCount: number}> {
  const name = nameOf(file);
  try {
    const isLabelledJson = JSON_FILE.test(file);
    const reply = validateReply(await text(readChunks(file)), {...options, isLabelledJson});
    const findings = reply.findings.map(({line, index, ...finding}) => {
      const messageNumber = index === undefined ? undefined : index + 1;
      return {file: name, line, messageNumber, ...finding};
    });
    return {findings, messageCount: reply.entries.length};
  } catch (fault) {
    if (!(fault instanceof Fault)) throw fault;
    return {findings: [{file: name, ...unreadable(fault.message)}], messageCount: 0};
  }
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
