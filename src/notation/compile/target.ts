import type {Catalog} from '../../catalog/catalog.js';
import {templateParser} from '../../engine/expressions/expression-parser.js';
import type {ReadContext} from '../../engine/records/read-context.js';
import type {Dialect} from '../../protocol/dialect.js';
import {DEFAULT_LIMITS} from '../../protocol/limits.js';
import {dialectV09} from '../../protocol/v0-9/dialect.js';
import {dialectV10} from '../../protocol/v1-0/dialect.js';
import {KEYS} from '../../protocol/v1-0/syntax.js';
import {toText} from '../../util/coerce.js';
import {isContainer, isObject, type JsonObject, type Value} from '../../util/json.js';
import {type Path, toPointer} from '../../util/pointer.js';
import {type Additions, additionsOf} from '../operators.js';
import {CHECKS} from '../signature.js';

export function pathText({absolute, keys}: Path): string {
  const pointer = toPointer(keys);
  return absolute ? pointer || '/' : pointer.slice(1) || '.';
}

/** A catalog, and how its version of the protocol spells things. */
export class Target implements ReadContext {
  readonly catalogs: readonly Catalog[] | undefined;
  readonly dialect: Dialect;
  readonly syntax: Dialect['syntax'];
  readonly additions: Additions;
  readonly template = templateParser(DEFAULT_LIMITS);
  readonly isV1: boolean;
  readonly isForOurRenderer: boolean;

  constructor(
    readonly catalog: Catalog,
    {isOwnClient = false, catalogs}: {isOwnClient?: boolean; catalogs?: readonly Catalog[]} = {},
  ) {
    this.catalogs = catalogs;
    this.isV1 = catalog.protocolVersion === KEYS.version;
    this.dialect = this.isV1 ? dialectV10 : dialectV09;
    this.syntax = this.dialect.syntax;
    this.additions = additionsOf(catalog);
    // No other renderer has our logic.
    this.isForOurRenderer = isOwnClient || this.additions.visible;
  }

  get version(): string {
    return this.dialect.versions[0];
  }

  get checksKey(): string {
    return this.isV1 ? KEYS.checks : CHECKS;
  }

  catalogFor(): Catalog {
    return this.catalog;
  }

  binding(path: Path): JsonObject {
    return {[this.syntax.keys.path]: pathText(path)};
  }

  call(name: string, args: JsonObject): JsonObject {
    return {[this.syntax.keys.call]: name, args};
  }

  /** The path of a binding. */
  pathOf(value: Value): string | undefined {
    return this.syntax.isBinding(value) ? toText(value[this.syntax.keys.path]) : undefined;
  }

  callOf(value: Value): {name: string; args: JsonObject} | undefined {
    if (!this.syntax.isCall(value)) return undefined;
    return {
      name: toText(value[this.syntax.keys.call]),
      args: isObject(value.args) ? value.args : {},
    };
  }

  isExpression(value: Value): boolean {
    return this.syntax.isBinding(value) || this.syntax.isCall(value);
  }

  holdsExpression(value: Value): boolean {
    if (this.isExpression(value)) return true;
    return isContainer(value) && Object.values(value).some((inner) => this.holdsExpression(inner));
  }

  /** An action that changes nothing and sends nothing, if the catalog has the means. */
  idleAction(): JsonObject | undefined {
    return this.additions.not ? {functionCall: this.call('not', {value: true})} : undefined;
  }
}
