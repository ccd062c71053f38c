import type {Catalog} from '../catalog/catalog.js';
import {validate} from '../catalog/validate.js';
import type {Dialect, Operation, SurfaceSettings} from '../protocol/dialect.js';
import {Fault, invalid, quote} from '../protocol/errors.js';
import type {Tolerate} from '../protocol/fields.js';
import type {JsonObject} from '../util/json.js';
import {isDeeperThan, overLimit} from '../protocol/limits.js';
import {parsePath} from '../util/pointer.js';
import type {Engine} from './engine.js';
import type {Origin} from './origin.js';
import {Surface, type Undo} from './surface.js';

/** The operations of one message: all of them are applied, or none. */
export class Transaction {
  readonly undos: Undo[] = [];

  constructor(
    readonly engine: Engine,
    readonly surfaceId: string,
    readonly dialect: Dialect,
    readonly origin: Origin | undefined,
    readonly tolerate: Tolerate,
  ) {}

  /** The surface that the message names, if it exists. Throws if it is another agent's. */
  get existing(): Surface | undefined {
    const surface = this.engine.surfaces.get(this.surfaceId);
    const agent = this.origin?.agent;
    if (!surface || !agent || surface.origin?.agent === agent) return surface;
    throw invalid(
      '/surfaceId',
      `The surface ${quote(this.surfaceId)} belongs to another sender; use an id of your own.`,
    );
  }

  get surface(): Surface {
    const {existing, surfaceId} = this;
    if (!existing)
      throw invalid(
        '/surfaceId',
        `There is no surface ${quote(surfaceId)}; send createSurface first.`,
      );
    if (existing.dialect !== this.dialect)
      throw invalid(
        '',
        `The surface ${quote(surfaceId)} was created in version ${existing.settings.version}; keep to that.`,
      );
    return existing;
  }

  run(operation: Operation): void {
    if (operation.kind === 'step') operation.run(this);
    else if (operation.kind === 'create') this.#create(operation.settings);
    else if (operation.kind === 'delete') this.#put(undefined);
    else if (operation.kind === 'write')
      this.undos.push(this.surface.write(operation.keys, operation.value));
    else this.undos.push(this.surface.setRecords(operation.records, this.tolerate));
  }

  rollBack(): void {
    for (const undo of this.undos.reverse()) undo();
  }

  validTheme(
    theme: JsonObject | undefined,
    catalog: Catalog | undefined,
    path = '/theme',
  ): JsonObject | undefined {
    const {limits} = this.engine;
    if (isDeeperThan(theme, limits.nesting))
      throw overLimit(limits, 'nesting', 'The theme is nested too deeply', path);
    try {
      if (theme && catalog?.theme)
        validate(catalog.theme.definition(), theme, path, 'The theme', this.dialect.syntax);
      return theme;
    } catch (fault) {
      if (!(fault instanceof Fault)) throw fault;
      this.tolerate(fault);
      const {[parsePath(fault.path).keys[1]]: dropped, ...rest} = theme!;
      return dropped === undefined ? undefined : this.validTheme(rest, catalog, path);
    }
  }

  #create(settings: SurfaceSettings): void {
    const {engine, dialect} = this;
    if (this.existing)
      throw invalid(
        '/surfaceId',
        `The surface ${quote(this.surfaceId)} exists already; update it, or delete it first.`,
      );
    if (engine.surfaces.size >= engine.limits.surfaces)
      throw overLimit(engine.limits, 'surfaces', 'There are too many surfaces');
    const catalog =
      settings.catalogId === undefined
        ? undefined
        : engine.findCatalog(settings.catalogId, dialect, '/catalogId');
    this.#put(
      new Surface(
        engine,
        {...settings, theme: this.validTheme(settings.theme, catalog)},
        catalog,
        dialect,
        this.origin,
      ),
    );
  }

  #put(surface: Surface | undefined): void {
    const {engine, surfaceId, existing} = this;
    engine.setSurface(surfaceId, surface);
    this.undos.push(() => engine.setSurface(surfaceId, existing));
  }
}
