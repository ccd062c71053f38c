import type {Catalog} from '../catalog/catalog.js';
import {quote} from '../protocol/errors.js';
import type {AnswerOptions} from './answer.js';
import {ROOT} from './compile/components.js';
import {nameOf} from './compile/definitions.js';
import {Target} from './compile/target.js';
import {Results} from './data/results.js';
import {Client, contentOf} from './stream/client.js';
import {type BlockToRepair, repairBlocks} from './stream/repair-messages.js';
import {SurfaceScript} from './surface-script.js';
import type {Place} from './syntax/nodes.js';

/** Express's id for a block that names none. */
const FIRST_ID = 'default_surface';

function catalogFor({catalog, catalogs = [], version}: AnswerOptions): Catalog {
  const suits = (each: Catalog): boolean =>
    new Target(each).version === (version ?? new Target(catalog).version);
  if (suits(catalog)) return catalog;
  // The catalog of the other version extends this one, or is extended by it.
  const [base] = catalog.documents;
  const counterpart = catalogs.find(
    (each) =>
      suits(each) &&
      (each.documents.includes(base) || catalog.documents.includes(each.documents[0])),
  );
  if (counterpart) return counterpart;
  throw new TypeError(`The catalog ${quote(catalog.id)} is not one of version ${quote(version)}.`);
}

/** The surfaces that the notation in one answer makes, changes and deletes. */
export class AnswerSurfaces {
  readonly catalog: Catalog;
  readonly scripts: SurfaceScript[] = [];
  readonly #options: AnswerOptions;
  readonly #results: Results;
  readonly #byId = new Map<string, SurfaceScript>();
  /** The version of each surface that the answer deletes, by its id. */
  readonly deleted = new Map<string, string>();
  #client: Client | undefined;

  constructor(options: AnswerOptions) {
    this.catalog = catalogFor(options);
    this.#options = options;
    this.#results = new Results(options.data);
  }

  /** It is made on first use, so that an answer of prose costs nothing. */
  get client(): Client {
    this.#client ??= this.newClient();
    return this.#client;
  }

  get #catalogs(): Catalog[] {
    return [this.catalog, ...(this.#options.catalogs ?? [])];
  }

  newClient(): Client {
    return new Client(this.#catalogs, this.#options.sent);
  }

  /** Repairs the slips in JSON blocks, and tells whether there were any. */
  repair(blocks: readonly BlockToRepair[]): boolean {
    return repairBlocks(blocks, this.#catalogs, this.#options.sent);
  }

  findCatalog(id: string): Catalog | undefined {
    return this.#catalogs.find(({ids}) => ids.includes(id));
  }

  find(surfaceId: string): SurfaceScript | undefined {
    return this.#byId.get(surfaceId);
  }

  /** The script of the surface with this id, or without one that of a new surface. */
  open(at: Place, surfaceId = this.#newId(), pinned?: Catalog): SurfaceScript {
    const known = this.#byId.get(surfaceId);
    if (known) return known;
    const {client} = this;
    const existing = client.surfaces.get(surfaceId);
    const catalog = pinned ?? this.catalog;
    // Statements can only go on with a surface that their catalog can describe.
    const goesOn =
      existing?.catalog !== undefined &&
      !this.deleted.delete(surfaceId) &&
      existing.dialect === new Target(existing.catalog).dialect;
    const script = new SurfaceScript({
      surfaceId,
      at,
      client,
      results: this.#results,
      target: new Target((goesOn && existing.catalog) || catalog, this.#options),
      earlier: goesOn ? contentOf(existing) : undefined,
      replaces: goesOn ? undefined : existing?.settings.version,
    });
    this.#byId.set(surfaceId, script);
    this.scripts.push(script);
    return script;
  }

  /**
   * Statements that have no root, and name no surface, can only be changes to an earlier one. If
   * there is just one, this drops their script and gives its id.
   */
  surrender(script: SurfaceScript): string | undefined {
    const [surface, ...others] = this.client.surfaces.values();
    const {statements} = script;
    if (!surface || others.length || this.#byId.has(surface.id)) return undefined;
    const names = statements.flatMap((statement) => nameOf(statement) ?? []);
    const isChange = !names.length || names.some((name) => surface.records.get(name));
    if (!isChange || names.includes(ROOT) || !statements.every(({target}) => target)) {
      return undefined;
    }
    this.#byId.delete(script.surfaceId);
    this.scripts.splice(this.scripts.indexOf(script), 1);
    return surface.id;
  }

  /** False if the client has no such surface from an earlier answer. */
  delete(surfaceId: string): boolean {
    const surface = this.client.surfaces.get(surfaceId);
    if (!surface || this.#byId.has(surfaceId)) return false;
    this.deleted.set(surfaceId, surface.settings.version);
    return true;
  }

  #newId(): string {
    const isTaken = (id: string): boolean =>
      this.#byId.has(id) || this.client.surfaces.has(id) || this.#options.isTaken?.(id) === true;
    let id = FIRST_ID;
    for (let count = 2; isTaken(id); count++) id = `surface_${count}`;
    return id;
  }
}
