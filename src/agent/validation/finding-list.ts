import type {Finding, Severity} from './finding.js';

const MOST_FINDINGS = 500;

/** The findings of one validation, without repeats and bounded in number. */
export class FindingList {
  readonly #findings = new Map<string, Finding>();
  /** The first error past the limit. Warnings must not crowd out what decides the verdict. */
  #lastError: Finding | undefined;

  get isFull(): boolean {
    return this.#findings.size >= MOST_FINDINGS;
  }

  hasRoomFor(severity: Severity): boolean {
    return !this.isFull || (severity === 'error' && !this.#lastError);
  }

  add(finding: Finding): void {
    const {index, path, message, severity} = finding;
    if (!this.isFull) {
      this.#findings.set(`${index} ${path} ${message}`, finding);
    } else if (this.hasRoomFor(severity)) {
      const note = `(After ${MOST_FINDINGS} findings, no more are listed.)`;
      this.#lastError = {...finding, message: `${message} ${note}`};
    }
  }

  /** In the order of the messages. */
  sorted(): Finding[] {
    const findings = [...this.#findings.values()];
    if (this.#lastError) findings.push(this.#lastError);
    return findings.sort((a, b) => a.index - b.index);
  }
}
