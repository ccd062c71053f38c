import type {Links} from '../../../src/markdown/links.js';
import {plainViews} from '../../../src/markdown/long-text.js';
import {
  linksIn,
  sectionsOf,
  viewsOf,
  type HeadingTag,
  type Section,
} from '../../../src/markdown/sections.js';
import {countNodes, type View} from '../../../src/markdown/view.js';
import {equal} from '../../../src/util/json.js';
import type {Slice} from '../../../src/util/scheduler.js';
import {URLS_CHANGED} from '../../contract.js';
import {DrawTask} from './draw-task.js';
import {estimateLayoutTime} from './layout-cost.js';
import {TextUrls} from './text-urls.js';
import {ViewWriter} from './view-writer.js';

// Past this many nodes in a section, or in the whole text, a section shows as written.
const MOST_SECTION_NODES = 30_000;
const MOST_NODES = 100_000;

export interface MarkdownContent {
  /** Where the nodes go. */
  readonly box: ParentNode;
  readonly text: string;
  readonly heading?: HeadingTag;
}

interface ShownSection extends Section {
  readonly views: readonly View[];
  /** The link definitions that it was read with. */
  readonly links: Links | undefined;
  /** The nodes that its Markdown needs, even if there was no room for them. */
  readonly nodeCount: number;
  /** Whether there was room. If not, it shows as written. */
  readonly fits: boolean;
}

/** One walk over the sections from first to last, which may take several slices of time. */
interface Pass {
  readonly box: ParentNode;
  readonly sections: readonly Section[];
  /** What the box holds, section by section. */
  readonly shown: ShownSection[];
  /** The next section, and the first node that shows it so far. */
  index: number;
  node: ChildNode | null;
  nodesLeft: number;
}

function hasRoom(nodeCount: number, {nodesLeft}: Pass): boolean {
  return nodeCount <= nodesLeft && nodeCount <= MOST_SECTION_NODES;
}

/**
 * Keeps one element's DOM equal to its Markdown, and reads again only the sections that changed.
 */
export class MarkdownRenderer {
  readonly #task: DrawTask;
  readonly #urls: TextUrls;
  readonly #writer: ViewWriter;
  /** Undefined while the host shows plain words. */
  #content?: MarkdownContent;
  #sections: Section[] = [];
  /** Stays the same object while the definitions are equal, so sections compare it by identity. */
  #links?: Links;
  /** Undefined while the box holds nodes that must all go. */
  #shown?: ShownSection[];
  /** Undefined if the next draw must start from the first section. */
  #pass?: Pass;
  /** The surface may now give other answers for the URLs that are drawn. */
  #mustReviewUrls = false;

  constructor(host: HTMLElement) {
    this.#urls = new TextUrls(host);
    this.#writer = new ViewWriter(this.#urls);
    host.addEventListener(URLS_CHANGED, this);
    this.#task = new DrawTask(host, (slice) => this.#draw(slice));
  }

  /** Resolves once the drawing is finished or paused. Undefined if none is under way. */
  get pending(): Promise<void> | undefined {
    return this.#task.pending;
  }

  show(content: MarkdownContent): void {
    if (content.box !== this.#content?.box) this.#shown = undefined;
    this.#content = content;
    this.#restart();
  }

  /** Stops drawing, and leaves the box to the host. */
  release(): void {
    this.#content = undefined;
    this.#sections = [];
    this.#shown = undefined;
    this.#pass = undefined;
    this.#task.cancel();
  }

  /** Draws again if URLs were refused only because the host was outside a surface. */
  hostReconnected(): void {
    if (!this.#content || !this.#urls.lacksSurface) return;
    this.#shown = undefined;
    this.#restart();
  }

  /** Hears that the answers for URLs may have changed. */
  handleEvent(): void {
    if (!this.#content) return;
    this.#mustReviewUrls = true;
    this.#restart();
  }

  #restart(): void {
    this.#pass = undefined;
    this.#task.request();
  }

  /** Returns whether all is drawn. */
  #draw(slice: Slice): boolean {
    if (!this.#content) return true;
    this.#pass ??= this.#startPass(this.#content);
    const pass = this.#pass;
    const isFinished = this.#drawSections(pass, slice);
    if (isFinished) {
      this.#removeSurplus(pass);
      this.#reviewUrls(pass);
    }
    // The URL policy runs the page's code, which may have changed the text in the meantime.
    return isFinished && pass === this.#pass;
  }

  /** It waits for the end of a pass, so that it asks only about the URLs of the newest text. */
  #reviewUrls({box}: Pass): void {
    this.#urls.prune(box);
    const isOutdated = this.#mustReviewUrls && this.#urls.hasOtherAnswers();
    this.#mustReviewUrls = false;
    if (!isOutdated) return;
    this.#shown = undefined;
    this.#pass = undefined;
  }

  #startPass({box, text, heading}: MarkdownContent): Pass {
    if (!this.#shown) {
      box.replaceChildren();
      this.#shown = [];
    }
    const sections = sectionsOf(text, heading, this.#sections);
    this.#sections = sections;
    const links = linksIn(sections);
    if (!equal(links, this.#links)) this.#links = links;
    const shown = this.#shown;
    return {box, sections, shown, index: 0, node: box.firstChild, nodesLeft: MOST_NODES};
  }

  /** Draws at least one section that has changed. Returns whether it reached the end. */
  #drawSections(pass: Pass, slice: Slice): boolean {
    let hasDrawn = false;
    for (; pass.index < pass.sections.length; pass.index++) {
      const section = pass.sections[pass.index];
      const before = pass.shown.at(pass.index);
      let after = before;
      if (!after || this.#isOutdated(after, section, pass)) {
        if (hasDrawn && slice.isOver) return false;
        hasDrawn = true;
        after = this.#read(section, pass);
        pass.shown[pass.index] = after;
        // Text that shows as written is laid out only when it comes near the view.
        const isLaidOut = after.fits && after.kind !== 'plain';
        if (isLaidOut) slice.charge(estimateLayoutTime(after.nodeCount, after.source));
      }
      if (after.fits) pass.nodesLeft -= after.nodeCount;
      pass.node = this.#writer.patch(pass.box, pass.node, before?.views ?? [], after.views);
    }
    return true;
  }

  #removeSurplus(pass: Pass): void {
    for (const {views} of pass.shown.splice(pass.index)) {
      pass.node = this.#writer.patch(pass.box, pass.node, views, []);
    }
  }

  /**
   * A section with no bracket uses no definition, so it need not be read again when they change.
   */
  #linksFor({source}: Section): Links | undefined {
    return this.#links && source.includes('[') ? this.#links : undefined;
  }

  #isOutdated(shown: ShownSection, section: Section, pass: Pass): boolean {
    return (
      shown.source !== section.source ||
      shown.kind !== section.kind ||
      shown.links !== this.#linksFor(section) ||
      shown.fits !== hasRoom(shown.nodeCount, pass)
    );
  }

  #read(section: Section, pass: Pass): ShownSection {
    const {kind, source} = section;
    const links = this.#linksFor(section);
    const views = viewsOf(section, links);
    const nodeCount = countNodes(views);
    const fits = hasRoom(nodeCount, pass);
    return {kind, source, links, nodeCount, fits, views: fits ? views : plainViews(source)};
  }
}
