import {ContextEvent} from '@lit/context';
import {equal} from '../../../src/util/json.js';
import {surfaceContext, type SurfaceContext, type UrlKind} from '../../contract.js';
import {layoutTime, plainViews} from './layout-cost.js';
import type {Links} from './links.js';
import {cancel, schedule, type Slice} from './scheduler.js';
import {linksIn, sectionsOf, viewsOf, type HeadingTag, type Section} from './sections.js';
import {ViewWriter} from './view-writer.js';
import {countNodes, type View} from './view.js';

interface ShownSection extends Section {
  readonly views: readonly View[];
  readonly links: Links | undefined;
  /** The nodes that its markdown needs, even if there was no room for them. */
  readonly size: number;
  readonly fits: boolean;
}

/** Past this many nodes in a section, or in all, text shows as written. */
const MOST_SECTION_NODES = 30_000;
const MOST_NODES = 100_000;

/** Keeps one element's DOM equal to its markdown, and reads again only the sections that changed. */
export class MarkdownRenderer {
  readonly #host: HTMLElement;
  readonly #writer = new ViewWriter((url, kind) => this.#resolveUrl(url, kind));
  /** The text, until it has been cut into sections. */
  #unread?: string;
  #heading?: HeadingTag;
  /** Where the nodes go. Undefined while the host shows plain words. */
  #box?: ParentNode;
  /** Undefined until the box has been emptied of what was there before. */
  #shown?: ShownSection[];
  #sections: Section[] = [];
  #links?: Links;
  #hasUrls = false;
  #resolver?: SurfaceContext;

  constructor(host: HTMLElement) {
    this.#host = host;
  }

  show(box: ParentNode, text: string, heading?: HeadingTag): void {
    if (box !== this.#box) this.#shown = undefined;
    this.#box = box;
    this.#unread = text;
    this.#heading = heading;
    schedule(this.#host, this.#work);
  }

  /** Leaves the box to the host. */
  release(): void {
    this.#box = this.#shown = this.#unread = undefined;
    this.#sections = [];
    cancel(this.#host);
  }

  /** URLs that were refused because it was off the page get their turn now. */
  connect(): void {
    if (!this.#hasUrls || this.#resolver || !this.#box) return;
    this.#shown = undefined;
    schedule(this.#host, this.#work);
  }

  /** Outside a surface there is no policy, so nothing is allowed. */
  #resolveUrl(url: string, kind: UrlKind): string | undefined {
    if (!this.#resolver)
      this.#host.dispatchEvent(
        new ContextEvent(surfaceContext, this.#host, (context) => void (this.#resolver = context)),
      );
    this.#hasUrls = true;
    return this.#resolver?.resolveUrl(url, kind, this.#host);
  }

  readonly #work = (slice: Slice): boolean => {
    const box = this.#box!;
    if (!this.#shown) box.replaceChildren();
    const shown = (this.#shown ??= []);
    if (this.#unread) {
      const links = linksIn(
        (this.#sections = sectionsOf(this.#unread, this.#heading, this.#sections)),
      );
      if (!equal(links, this.#links)) this.#links = links;
      this.#unread = undefined;
    }
    const sections = this.#sections;
    let node = box.firstChild;
    let room = MOST_NODES;
    let hasWorked = false;
    let index = 0;

    for (; index < sections.length; index++) {
      const {kind, source} = sections[index];
      const links = source.includes('[') ? this.#links : undefined;
      let section = shown[index] as ShownSection | undefined;
      const before = section?.views ?? [];
      const fits = (size: number): boolean => size <= room && size <= MOST_SECTION_NODES;
      if (
        section?.source !== source ||
        section.kind !== kind ||
        section.links !== links ||
        section.fits !== fits(section.size)
      ) {
        if (hasWorked && performance.now() > slice.deadline) break;
        hasWorked = true;
        const views = viewsOf(sections[index], links);
        const size = countNodes(views);
        section = shown[index] = {
          kind,
          source,
          links,
          size,
          fits: fits(size),
          views: fits(size) ? views : plainViews(source),
        };
        if (section.fits && kind !== 'plain') slice.deadline -= layoutTime(size, source);
      }
      if (section.fits) room -= section.size;
      node = this.#writer.patch(box, node, before, section.views);
    }

    const isFinished = index === sections.length;
    if (isFinished)
      for (const {views} of shown.splice(index)) node = this.#writer.patch(box, node, views, []);
    this.#writer.restoreImages(box);
    return isFinished;
  };
}
