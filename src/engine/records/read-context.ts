import type {Catalog} from '../../catalog/catalog.js';
import type {Syntax} from '../../protocol/syntax.js';
import type {Value} from '../../util/json.js';
import type {TemplateParser} from '../expressions/expression-parser.js';

/** What reading a record needs to know of its surface. */
export interface ReadContext {
  readonly catalog: Catalog | undefined;
  /** All that the client has, one of which may have a name that this one lacks. */
  readonly catalogs?: readonly Catalog[];
  readonly syntax: Syntax;
  readonly template: TemplateParser;
  /** The catalog that a record or a call names at `path`, or without an id the surface's own. */
  catalogFor(id: Value, path: string): Catalog;
}
