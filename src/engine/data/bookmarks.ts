import type {Keys} from '../../util/pointer.js';
import type {Bookmark} from './bookmark.js';
import type {RecordFinder, Sighting, Versions} from './record-finder.js';

/** The data as it is now. It is the same object until the data changes. */
export interface Moment {
  readonly versions: Versions;
  readonly finder: RecordFinder;
}

/** It looks for its record only when it is read, so a write costs nothing and needs no undoing. */
export class LazyBookmark implements Bookmark {
  readonly #owner: Bookmarks;
  #moment: Moment;
  #last: Sighting | undefined;
  #home: Sighting | undefined;

  constructor(owner: Bookmarks, keys: Keys) {
    this.#owner = owner;
    this.#moment = owner.now();
    this.#last = {versions: this.#moment.versions, keys};
  }

  get keys(): Keys | undefined {
    this.catchUp();
    return this.#last?.keys;
  }

  catchUp(): void {
    const moment = this.#owner.now();
    if (moment === this.#moment) return;
    this.#moment = moment;
    const found = moment.finder.find(this.#last, this.#home);
    if (typeof found === 'string') {
      this.#home = found === 'absent' ? (this.#home ?? this.#last) : undefined;
      this.#last = undefined;
    } else {
      this.#home = found.home;
      this.#last = {versions: moment.versions, keys: found.keys};
    }
  }

  /** It still follows its record when it is read, but no longer learns of what is sent. */
  release(): void {
    this.#owner.held.delete(this);
  }
}

/** The bookmarks of one surface, which go on in a surface that takes its place. */
export class Bookmarks {
  readonly held = new Set<LazyBookmark>();
  now: () => Moment;

  constructor(now: () => Moment) {
    this.now = now;
  }

  add(keys: Keys): Bookmark {
    if (!keys.length) return {keys, release() {}};
    const bookmark = new LazyBookmark(this, keys);
    this.held.add(bookmark);
    return bookmark;
  }

  /** Lets each one see the data as it is now. */
  catchUp(): void {
    for (const bookmark of this.held) bookmark.catchUp();
  }
}
