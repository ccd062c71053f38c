import {equal, type Value} from '../util/json.js';
import {withoutSecrets} from './secrets.js';
import type {Surface} from './surface.js';
import type {UrlContent} from './url-policy.js';

/**
 * A surface's data at one moment, and as it would be without what is private. A URL holds
 * something private if it would differ without it, so no function or encoding can hide that.
 */
export class DataVersions {
  readonly shown: Value;
  readonly untyped: Value;
  readonly withoutSecrets: Value;

  constructor(surface: Surface, shown: Value) {
    this.shown = shown;
    this.untyped = surface.data.hasEdits ? surface.data.untyped : surface.data.value;
    this.withoutSecrets = withoutSecrets(surface, shown);
  }

  get hasPrivateValues(): boolean {
    return this.untyped !== this.shown || this.withoutSecrets !== this.shown;
  }

  isSameAs(other: DataVersions): boolean {
    const hasSameSecrets = equal(this.withoutSecrets, other.withoutSecrets);
    return this.shown === other.shown && equal(this.untyped, other.untyped) && hasSameSecrets;
  }

  /** `differsIn` says whether the URL would be another one, given another version of the data. */
  contentOf(differsIn: (other: Value) => boolean): UrlContent {
    const dependsOn = (other: Value): boolean => other !== this.shown && differsIn(other);
    if (dependsOn(this.withoutSecrets)) return 'obscured';
    return dependsOn(this.untyped) ? 'typed' : 'agent';
  }
}
