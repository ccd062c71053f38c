import {quote} from '../protocol/errors.js';
import type {BlockStart} from '../protocol/framing/model-output.js';
import {suggest} from '../protocol/suggest.js';
import type {JsonObject} from '../util/json.js';
import type {AnswerSurfaces} from './answer-surfaces.js';
import {deletion} from './stream/surface-messages.js';
import type {SurfaceScript} from './surface-script.js';
import type {CallNode, Place, Remark, Statement} from './syntax/nodes.js';
import {StatementReader} from './syntax/statement-reader.js';

export const SURFACE = 'surface';
const DELETE_SURFACE = 'deleteSurface';

const LONGEST_BLOCK = 4_000_000;
const MOST_SURFACES = 50;
const CUT_OFF = 'The answer was cut off inside this block; write what is missing, and less of it.';

/** The place of a fault that belongs to no one statement. */
const lineOf = (line: number): Place => ({line, statement: {line, source: ''}});

/** A statement that is `surface(...)` or `deleteSurface(...)`. */
export function commandIn({target, value}: Statement): CallNode | undefined {
  const isCall = !target && value.kind === 'call';
  return isCall && (value.name === SURFACE || value.name === DELETE_SURFACE) ? value : undefined;
}

/** The text of a command's argument, by its place or its name. */
export function textArgument({args}: CallNode, place: number, name: string): string | undefined {
  const argument =
    args.find((each) => each.name === name) ?? (args[place]?.name ? undefined : args[place]);
  return argument?.value.kind === 'string' ? argument.value.value : undefined;
}

/** One `<a2ui>` block. It hands each statement to the script of its surface. */
export class NotationBlock {
  /** Those that it has begun. A later block may add to them. */
  readonly scripts: SurfaceScript[] = [];
  /** Those of the block itself and of its commands. A correction clears them. */
  faults: Remark[] = [];
  readonly slips: Remark[] = [];
  readonly at: Place;
  readonly #surfaces: AnswerSurfaces;
  readonly #start: BlockStart;
  readonly #reader: StatementReader;
  readonly #deletedIds: string[] = [];
  /** The scripts that it has named with `surface(...)`. */
  readonly #named = new Set<SurfaceScript>();
  #current: SurfaceScript | undefined;
  #isEmpty = true;
  #length = 0;
  #cut: Remark | undefined;

  constructor(start: BlockStart, surfaces: AnswerSurfaces) {
    const {line, isFenced} = start;
    this.#start = start;
    this.#surfaces = surfaces;
    this.at = lineOf(line);
    this.#reader = new StatementReader({line, isFenced, onStatement: (each) => this.add(each)});
    if (!start.hasTag) this.slips.push({at: this.at, message: 'Put the <a2ui> tags in.'});
  }

  get deletions(): JsonObject[] {
    return this.#deletedIds.flatMap((id) => {
      const version = this.#surfaces.deleted.get(id);
      return version === undefined ? [] : [deletion(id, version)];
    });
  }

  /** `blameCut` has found it cut off, and no correction has come since. */
  get isCutOff(): boolean {
    return this.#cut !== undefined && this.faults.includes(this.#cut);
  }

  /** Written again from its statements, with any corrections in them. */
  get source(): string {
    const command = (name: string, id: string): string => `${name}(${JSON.stringify(id)})`;
    const lines = [
      ...this.#deletedIds.map((id) => command(DELETE_SURFACE, id)),
      ...this.scripts.flatMap((script) =>
        this.#named.has(script)
          ? [command(SURFACE, script.surfaceId), script.source]
          : script.source,
      ),
    ];
    return lines.length ? `<a2ui>\n${lines.join('\n')}\n</a2ui>` : '';
  }

  /** Gives what follows the block, once that is closed. */
  push(chunk: string): string | undefined {
    const room = Math.max(0, LONGEST_BLOCK - this.#length);
    const rest = this.#reader.push(chunk.slice(0, room));
    this.#length += chunk.length;
    if (rest === undefined) return undefined;
    this.#close();
    return rest + chunk.slice(room);
  }

  /** The answer has ended inside the block. */
  end(isCutOff: boolean): void {
    this.#reader.end();
    if (this.#length > LONGEST_BLOCK) {
      this.#fail(
        this.at,
        `A block has at most ${LONGEST_BLOCK} characters; bind to results, and write less.`,
      );
    } else if (isCutOff && !this.#reader.isClosed) {
      this.#fail(this.at, CUT_OFF);
    } else if (this.#start.hasTag && !this.#reader.isClosed) {
      this.slips.push({at: this.at, message: 'Put the closing </a2ui> in.'});
    }
    this.#close();
  }

  /** If it has no end, stops in the middle of a statement and has faults, the cut is their cause. */
  blameCut(): void {
    const {hasTag, isFenced} = this.#start;
    const isOpen = (hasTag || isFenced) && !this.#reader.isClosed && this.#length <= LONGEST_BLOCK;
    const hasFaults = [this, ...this.#surfaces.scripts].some(({faults}) => faults.length);
    if (!isOpen || !hasFaults || !(this.#reader.endsMidStatement || this.#isEmpty)) return;
    this.#cut = {at: this.at, message: CUT_OFF};
    this.faults = [this.#cut];
  }

  /** Shows the statement that is being written to its script, if there is more of it to show. */
  peek(): void {
    if (!this.#reader.hasNews) return;
    const statement = this.#reader.peek();
    const isAboutSurface = statement?.target ?? statement?.value.kind === 'call';
    if (!statement || !isAboutSurface || commandIn(statement)) return;
    const script = this.#scriptFor(statement);
    if (!script) return;
    script.unfinished = statement;
    script.hasNews = true;
  }

  /** For a correction to a block that had no surface. */
  begin(): SurfaceScript | undefined {
    this.#open(this.at);
    const script = this.#current;
    this.#leave();
    return script;
  }

  add(statement: Statement): void {
    this.#isEmpty = false;
    const command = commandIn(statement);
    if (!command) return this.#scriptFor(statement)?.add(statement);
    const {at, fault} = statement;
    const id = textArgument(command, 0, 'surfaceId');
    if (fault || !id) return this.#fail(at, `It is ${command.name}("id").`);
    if (command.name === SURFACE) return this.#openNamed(id, command);
    if (this.#surfaces.deleted.has(id)) return;
    if (this.#surfaces.delete(id)) {
      this.#deletedIds.push(id);
    } else {
      const hint = suggest(id, [...this.#surfaces.client.surfaces.keys()]);
      this.#fail(at, `No earlier answer has the surface ${quote(id)}${hint}`);
    }
  }

  #openNamed(id: string, command: CallNode): void {
    const catalogId = textArgument(command, 1, 'catalogId');
    const catalog = catalogId === undefined ? undefined : this.#surfaces.findCatalog(catalogId);
    if (catalogId !== undefined && !catalog) {
      this.#fail(command.at, `The client has no catalog ${quote(catalogId)}; leave it out.`);
    }
    this.#open(command.at, id, catalog);
    if (this.#current) this.#named.add(this.#current);
  }

  #scriptFor({at}: Statement): SurfaceScript | undefined {
    if (!this.#current) this.#open(lineOf(at.line));
    return this.#current;
  }

  #open(...args: Parameters<AnswerSurfaces['open']>): void {
    this.#leave();
    const {scripts} = this.#surfaces;
    const count = scripts.length;
    if (count >= MOST_SURFACES) {
      return this.#fail(this.at, `An answer has at most ${MOST_SURFACES} surfaces.`);
    }
    this.#current = this.#surfaces.open(...args);
    this.#current.isOpen = true;
    if (scripts.length > count) this.scripts.push(this.#current);
  }

  #leave(): void {
    if (this.#current) {
      Object.assign(this.#current, {isOpen: false, hasNews: true, unfinished: undefined});
    }
    this.#current = undefined;
  }

  /** For a block that changes an earlier surface, and does not say so. */
  #findSurface(script: SurfaceScript): void {
    const id = this.#named.has(script) ? undefined : this.#surfaces.surrender(script);
    if (id === undefined) return;
    this.scripts.pop();
    this.#open(this.at, id);
    this.slips.push({at: this.at, message: `Put surface(${quote(id)}) in.`});
    for (const statement of script.statements) this.#current?.add(statement);
    if (this.#current) this.#named.add(this.#current);
  }

  #close(): void {
    if (this.#current) this.#findSurface(this.#current);
    this.#leave();
    if (this.#isEmpty && !this.faults.length) {
      this.#fail(this.at, 'The <a2ui> block is empty; write root = ...');
    }
  }

  #fail(at: Place, message: string): void {
    if (this.faults.at(-1)?.message !== message) this.faults.push({at, message});
  }
}
