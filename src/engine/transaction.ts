import type {Catalog} from '../catalog/catalog.js';
import {validate} from '../catalog/validate.js';
import type {DataWrite, Dialect, SurfaceSettings} from '../protocol/dialect.js';
import {Fault, invalid, quote} from '../protocol/errors.js';
import type {Tolerate} from '../protocol/fields.js';
import {isDeeperThan, type Limits, overLimit} from '../protocol/limits.js';
import type {OnRepair} from '../protocol/slips.js';
import type {Json, JsonObject} from '../util/json.js';
import {parsePath} from '../util/pointer.js';
import type {Channel} from './channel.js';
import type {Undo} from './data/data-model.js';
import type {WriteCause} from './data/typing-rules.js';
import {Surface, type SurfaceOwner} from './surface.js';

export interface TransactionOptions {
  readonly owner: SurfaceOwner;
  readonly surfaceId: string;
  readonly dialect: Dialect;
  readonly channel: Channel | undefined;
  readonly tolerate: Tolerate;
  /** With this, slips that have one meaning are repaired, in the message itself too. */
  readonly onRepair?: OnRepair;
  readonly cause: WriteCause;
}

/** The changes that one message makes to its surface: all of them are kept, or none. */
export class Transaction {
  readonly owner: SurfaceOwner;
  readonly surfaceId: string;
  readonly dialect: Dialect;
  readonly channel: Channel | undefined;
  readonly tolerate: Tolerate;
  readonly onRepair: OnRepair | undefined;
  readonly #cause: WriteCause;
  readonly #undos: Undo[] = [];

  constructor({owner, surfaceId, dialect, channel, tolerate, onRepair, cause}: TransactionOptions) {
    this.owner = owner;
    this.surfaceId = surfaceId;
    this.dialect = dialect;
    this.channel = channel;
    this.tolerate = tolerate;
    this.onRepair = onRepair;
    this.#cause = cause;
  }

  get limits(): Limits {
    return this.owner.settings.limits;
  }

  /** The surface that the message names, if it exists. Throws if it is another agent's. */
  get existing(): Surface | undefined {
    const surface = this.owner.surfaces.get(this.surfaceId);
    const agent = this.channel?.agent;
    if (!surface || !agent || surface.agent === agent) return surface;
    throw invalid(
      '/surfaceId',
      `The surface ${quote(this.surfaceId)} belongs to another sender; use an id of your own.`,
    );
  }

  /** The surface that the message names. Throws if there is none in the message's version. */
  get surface(): Surface {
    const {existing, surfaceId} = this;
    if (!existing) {
      throw invalid('/surfaceId', `There is no surface ${quote(surfaceId)}${this.#hintForId()}`);
    }
    if (existing.dialect === this.dialect) return existing;
    const {version} = existing.settings;
    throw invalid(
      '',
      `The surface ${quote(surfaceId)} was created in version ${version}; keep to that.`,
    );
  }

  create(settings: SurfaceSettings): void {
    const {owner, dialect, channel, limits} = this;
    if (this.existing) {
      throw invalid(
        '/surfaceId',
        `The surface ${quote(this.surfaceId)} exists already; update it, or delete it first.`,
      );
    }
    if (owner.surfaces.size >= limits.surfaces) {
      throw overLimit(limits, 'surfaces', 'There are too many surfaces');
    }
    const {catalogId} = settings;
    const catalog =
      catalogId === undefined ? undefined : owner.findCatalog(catalogId, dialect, '/catalogId');
    const theme = this.validTheme(settings.theme, catalog, '/theme');
    this.#put(new Surface({owner, settings: {...settings, theme}, catalog, dialect, channel}));
  }

  delete(): void {
    this.#put(undefined);
  }

  setRecords(records: readonly Json[], tolerate: Tolerate): void {
    this.onRollBack(this.surface.setRecords(records, tolerate));
  }

  write({keys, value}: DataWrite): void {
    this.onRollBack(this.surface.write(keys, value, this.#cause));
  }

  /** Like `write`, for a message that has its value at `path`. Any fault points there. */
  writeFrom(path: string, write: () => DataWrite): void {
    try {
      this.write(write());
    } catch (fault) {
      if (fault instanceof Fault) fault.path = path;
      throw fault;
    }
  }

  onRollBack(undo: Undo): void {
    this.#undos.push(undo);
  }

  /** Takes back all changes, or all but the first `kept`. */
  rollBack(kept = 0): void {
    for (const undo of this.#undos.splice(kept).reverse()) undo();
  }

  /** Tells whether `change` went through. If it threw a `Fault`, nothing of it stays. */
  attempt(change: () => void): boolean {
    const kept = this.#undos.length;
    try {
      change();
      return true;
    } catch (fault) {
      if (!(fault instanceof Fault)) throw fault;
      this.rollBack(kept);
      return false;
    }
  }

  /** Throws if a value of the message, called `what`, is nested past the limit. */
  checkNesting(value: unknown, what: string, path?: string): void {
    if (!isDeeperThan(value, this.limits.nesting)) return;
    throw overLimit(this.limits, 'nesting', `${what} is nested too deeply`, path);
  }

  /** The theme, without the keys whose faults were tolerated. */
  validTheme(
    theme: JsonObject | undefined,
    catalog: Catalog | undefined,
    path: string,
  ): JsonObject | undefined {
    this.checkNesting(theme, 'The theme', path);
    if (!theme || !catalog?.theme) return theme;
    try {
      validate(catalog.theme.definition(), theme, path, 'The theme', this.dialect.syntax);
      return theme;
    } catch (fault) {
      if (!(fault instanceof Fault)) throw fault;
      this.tolerate(fault);
      const [, faultyKey] = parsePath(fault.path).keys;
      const {[faultyKey]: dropped, ...rest} = theme;
      return dropped === undefined ? undefined : this.validTheme(rest, catalog, path);
    }
  }

  /** A surface of the sender's own that has no components yet was probably meant. */
  #hintForId(): string {
    const own = [...this.owner.surfaces.values()].filter(
      ({agent}) => agent === this.channel?.agent,
    );
    const meant = own.findLast(({records}) => !records.size) ?? own.at(-1);
    if (!meant) return '; send createSurface first.';
    return `; send createSurface first, or use the id that it gave, such as ${quote(meant.id)}.`;
  }

  #put(surface: Surface | undefined): void {
    const {owner, surfaceId, existing} = this;
    owner.setSurface(surfaceId, surface);
    this.onRollBack(() => owner.setSurface(surfaceId, existing));
  }
}
