import {withReview} from '../agent/read-output.js';
import type {Finding} from '../agent/validation/finding.js';
import {validateMessages} from '../agent/validation/validate-messages.js';
import type {AnswerOptions} from '../notation/answer.js';
import {AnswerReader} from '../notation/answer-reader.js';

export type LineFinding = Omit<Finding, 'index'> & {line: number};

/** A file of statements, which may start with comments, needs no tags. */
const BARE_STATEMENTS = /^(?:\s*(?:#|\/\/).*\r?\n)*\s*(?:[\p{L}_$][\p{L}\p{N}_/-]*\s*=|surface\()/u;

/** Checks a model's answer. Undefined if the text has no block at all. */
export function validateAnswer(
  text: string,
  options: Pick<Partial<AnswerOptions>, 'catalog' | 'catalogs' | 'data'>,
): {findings: LineFinding[]; messageCount: number} | undefined {
  const warnings = new Set<string>();
  let messageCount = 0;
  const review: AnswerOptions['review'] = (messages) => {
    const findings = validateMessages(messages, options);
    messageCount = messages.length;
    for (const {severity, message} of findings) {
      if (severity === 'warning') warnings.add(message);
    }
    return findings;
  };
  const isBare = !text.includes('<a2ui') && BARE_STATEMENTS.test(text);
  const answer = isBare ? `<a2ui>${text}\n</a2ui>` : text;
  const {faults, slips} = AnswerReader.read(answer, {...withReview(options), review});
  if (!faults.length && !messageCount) return undefined;

  const findings = [
    ...faults.map(({code, surfaceId, line, message}): LineFinding => {
      const isWarning = [...warnings].some((warning) => message.endsWith(warning));
      return {line, code, surfaceId, path: '', message, severity: isWarning ? 'warning' : 'error'};
    }),
    ...slips.map(({line, message}): LineFinding => {
      return {
        line,
        code: 'VALIDATION_FAILED',
        surfaceId: '',
        path: '',
        message,
        severity: 'warning',
      };
    }),
  ];
  return {findings: findings.sort((a, b) => a.line - b.line), messageCount};
}
