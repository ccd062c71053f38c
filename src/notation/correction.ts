import {ModelOutputReader} from '../protocol/framing/model-output.js';
import type {AnswerSurfaces} from './answer-surfaces.js';
import {JsonBlock} from './json-block.js';
import {commandIn, type NotationBlock, SURFACE, textArgument} from './notation-block.js';
import type {SurfaceScript} from './surface-script.js';
import type {Statement} from './syntax/nodes.js';
import {StatementReader} from './syntax/statement-reader.js';

/** What a model answers when it is asked to mend its faults. */
export interface Correction {
  /** Each with the id that a `surface(...)` before it names. */
  readonly statements: {statement: Statement; surfaceId: string | undefined}[];
  readonly deletions: Statement[];
  readonly jsonBlocks: JsonBlock[];
}

const TAG = /<a2ui[\s>-]/i;
/** From the first line that starts a statement, up to a fence. */
const STATEMENTS =
  /^[ \t]*(?:(?:[\p{L}_$][\p{L}\p{N}_/-]*) *=|(?:deleteS|s)urface\()[^]*?(?=^```|(?![^]))/mu;

/** Its prose is dropped. Its statements need no tags. */
export function readCorrection(text: string): Correction {
  const correction: Correction = {statements: [], deletions: [], jsonBlocks: []};
  let surfaceId: string | undefined;
  const onStatement = (statement: Statement): void => {
    const command = commandIn(statement);
    if (command?.name === SURFACE) surfaceId = textArgument(command, 0, 'surfaceId');
    else if (command) correction.deletions.push(statement);
    else if (statement.target) correction.statements.push({statement, surfaceId});
  };
  const reader = new ModelOutputReader({
    onText() {},
    openJson({line}) {
      const block = new JsonBlock(line);
      correction.jsonBlocks.push(block);
      return block;
    },
    openNotation: ({line, isFenced}) => new StatementReader({line, isFenced, onStatement}),
  });
  const bare = TAG.test(text) ? undefined : STATEMENTS.exec(text)?.[0];
  reader.push(bare ? `<a2ui>${bare}` : text);
  reader.end();
  return correction;
}

interface Corrected {
  readonly blocks: readonly NotationBlock[];
  readonly surfaces: AnswerSurfaces;
  isFaulty(script: SurfaceScript): boolean;
}

/** A statement goes to the surface that it names, or that has its name, or else that has a fault. */
export function applyCorrection(
  {statements, deletions}: Omit<Correction, 'jsonBlocks'>,
  {blocks, surfaces, isFaulty}: Corrected,
): void {
  const {scripts} = surfaces;
  const faulty = scripts.filter(isFaulty);
  const emptyBlock = blocks.find((block) => block.faults.length && !block.scripts.length);
  const begun = statements.length ? emptyBlock?.begin() : undefined;
  const candidates = [...faulty, ...[...scripts].reverse()];

  const byScript = new Map(scripts.map((script): [SurfaceScript, Statement[]] => [script, []]));
  for (const {statement, surfaceId = ''} of statements) {
    const script =
      surfaces.find(surfaceId) ?? begun ?? candidates.find((each) => each.has(statement));
    byScript.get(script ?? candidates[0])?.push(statement);
  }
  for (const [script, own] of byScript) {
    if (own.length || faulty.includes(script)) script.correct(own);
  }
  if (statements.length || deletions.length) for (const block of blocks) block.faults = [];
  for (const deletion of deletions) blocks.at(0)?.add(deletion);
}
