import {type ResolveUrlOptions, URLS_CHANGED} from '../../../components/contract.js';
import type {FoundUrl} from '../../engine/find-urls.js';
import type {TreeNode} from '../../engine/tree/node.js';
import type {Tree} from '../../engine/tree/tree.js';
import type {DataVersions} from '../../engine/url-content.js';
import type {HeldUrl} from '../../engine/url-policy.js';
import {equal} from '../../util/json.js';
import type {Mount} from './mount.js';
import {explainWaiting, type UrlGate} from './url-gate.js';
import {type Offer, UrlNotices} from './url-notices.js';

/** What one element was not given. */
interface Withheld {
  /** By prop, the URLs that wait. */
  readonly inProps: Map<string, readonly HeldUrl[]>;
  /** By their text, those that it asked for with `resolveUrl`. */
  readonly asked: Map<string, HeldUrl & {hasOwnButton: boolean}>;
  /** It, or the elements inside it, that asked in vain. */
  readonly askers: Set<Element>;
  /** It asked for a URL that holds something of the person's, which an echo would change. */
  hasPrivateUrl: boolean;
}

interface HeldUrlOptions {
  readonly gate: UrlGate;
  readonly frame: HTMLElement;
  open(address: string): void;
  /** Its element is about to draw again. */
  willChange(mount: Mount): void;
}

/** By prop, the host that its media waits for. */
function waitingHostsOf({inProps}: Withheld): Record<string, string> {
  const entries = [...inProps].flatMap(([prop, urls]) => {
    const media = urls.find(({kind}) => kind === 'media');
    return media ? [[prop, media.host]] : [];
  });
  return Object.fromEntries(entries);
}

function offersOf({element}: Mount, {inProps, asked}: Withheld): Offer[] {
  const lacksButton = ({kind, host}: HeldUrl): boolean =>
    kind === 'link' || host !== element.offeredHost;
  const declared = [...inProps.values()].flat().filter(lacksButton);
  const found = [...asked.values()].filter(({hasOwnButton}) => !hasOwnButton);
  return [...declared, ...found].map((url) => ({url, element}));
}

/**
 * The URLs of one surface that wait for the person. Each has a button: its element's own, or else
 * one in a notice, so an element need know nothing of this.
 */
export class HeldUrls {
  readonly #tree: Tree<Mount>;
  readonly #options: HeldUrlOptions;
  readonly #withheld = new Map<Mount, Withheld>();
  /** Those that have called `resolveUrl`. */
  readonly #resolvers = new WeakSet<Mount>();
  /** Those that are to ask for their URLs again at the end of the flush. */
  readonly #outdated = new Set<Mount>();
  #icon: HeldUrl | undefined;
  #notices: UrlNotices | undefined;
  /** The data that the private URLs were last judged on. */
  #versions: DataVersions | undefined;
  #isShowScheduled = false;

  constructor(tree: Tree<Mount>, options: HeldUrlOptions) {
    this.#tree = tree;
    this.#options = options;
  }

  /** The address to use for a URL that `asker`, which is or is inside the mount's element, found. */
  resolve(mount: Mount, asker: Element, url: FoundUrl & ResolveUrlOptions): string | undefined {
    const {urls} = this.#tree;
    const content = urls.contentOf(mount.node, url.text);
    const {address, held} = urls.judge(mount.node, url, content);
    this.#resolvers.add(mount);
    const isWithheldForNow = held !== undefined || (!address && content !== 'agent');
    if (!isWithheldForNow) return address;

    const withheld = this.#withheldFrom(mount);
    withheld.askers.add(asker);
    withheld.hasPrivateUrl ||= content !== 'agent';
    if (!held) return undefined;
    if (held.kind === 'media') explainWaiting(held);
    withheld.asked.set(url.text, {...held, hasOwnButton: url.onWaiting !== undefined});
    url.onWaiting?.({host: held.host, proceed: () => this.#proceed(held, asker)});
    this.#scheduleShow();
    return undefined;
  }

  /** These, and no others, wait in one of the mount's props. */
  setInProp(mount: Mount, prop: string, urls: readonly HeldUrl[]): void {
    if (!urls.length && !this.#withheld.get(mount)?.inProps.has(prop)) return;
    const withheld = this.#withheldFrom(mount);
    const before = waitingHostsOf(withheld);
    if (urls.length) withheld.inProps.set(prop, urls);
    else withheld.inProps.delete(prop);
    const hosts = waitingHostsOf(withheld);
    if (!equal(hosts, before)) mount.offer('waitingHosts', hosts);
    urls.filter(({kind}) => kind === 'media').forEach(explainWaiting);
  }

  setIcon(icon: HeldUrl | undefined): void {
    this.#icon = icon;
    if (icon) explainWaiting(icon);
  }

  /** The mount is about to be given a prop, so what it asked for may no longer be in it. */
  noteProp(mount: Mount, prop: string, value: unknown): void {
    const withheld = this.#withheld.size ? this.#withheld.get(mount) : undefined;
    if (!withheld) return;
    if (value === undefined) this.setInProp(mount, prop, []);
    if (withheld.askers.size) this.#outdated.add(mount);
  }

  /** Has each element that has called `resolveUrl` do so again, after the next flush. */
  markAllOutdated(): void {
    this.#tree.root?.visit(({view}) => {
      if (view && this.#resolvers.has(view)) this.#outdated.add(view);
    });
  }

  ask(link: HeldUrl, element: Element | undefined): void {
    this.#openNotices().ask({url: link, element});
  }

  get media(): HeldUrl[] {
    const asked = [...this.#withheld.values()].flatMap((withheld) => [...withheld.asked.values()]);
    const all = this.#icon ? [this.#icon, ...asked] : asked;
    return all.filter(({kind}) => kind === 'media');
  }

  flushed(): void {
    const isIdle = !this.#withheld.size && !this.#outdated.size && !this.#icon && !this.#notices;
    if (isIdle) return;
    this.#followData();
    const outdated = [...this.#outdated];
    this.#outdated.clear();
    for (const mount of outdated) this.#askAgain(mount);
    this.#scheduleShow();
  }

  #followData(): void {
    const withPrivateUrls = [...this.#withheld].filter(([, {hasPrivateUrl}]) => hasPrivateUrl);
    if (!withPrivateUrls.length) return;
    const {versions} = this.#tree.urls;
    const isSame = this.#versions !== undefined && versions.isSameAs(this.#versions);
    this.#versions = versions;
    if (isSame) return;
    for (const [mount] of withPrivateUrls) this.#outdated.add(mount);
  }

  /** An element that knows nothing of waiting asks again when it gets its props, or renders. */
  #askAgain(mount: Mount): void {
    const {node, element} = mount;
    if (!isShown(node, mount)) return;
    const withheld = this.#withheldFrom(mount);
    const askers = new Set([element, ...withheld.askers]);
    withheld.askers.clear();
    withheld.asked.clear();
    withheld.hasPrivateUrl = false;
    this.#options.willChange(mount);
    this.#tree.guard(node, () => {
      node.plan?.props.forEach(({name}, index) => mount.set(name, node.values?.[index]));
      for (const asker of askers) {
        asker.dispatchEvent(new Event(URLS_CHANGED));
        (asker as {requestUpdate?(): void}).requestUpdate?.();
      }
    });
  }

  #proceed(url: HeldUrl, element: Element): void {
    if (url.kind === 'link') this.ask(url, element);
    else this.#options.gate.loadFrom(url.host);
  }

  #withheldFrom(mount: Mount): Withheld {
    const known = this.#withheld.get(mount);
    if (known) return known;
    const withheld: Withheld = {
      inProps: new Map(),
      asked: new Map(),
      askers: new Set(),
      hasPrivateUrl: false,
    };
    this.#withheld.set(mount, withheld);
    return withheld;
  }

  #scheduleShow(): void {
    if (this.#isShowScheduled) return;
    this.#isShowScheduled = true;
    queueMicrotask(() => this.#show());
  }

  #show(): void {
    this.#isShowScheduled = false;
    for (const [mount, {inProps, askers}] of this.#withheld) {
      const isEmpty = !inProps.size && !askers.size;
      if (isEmpty || !isShown(mount.node, mount)) this.#withheld.delete(mount);
    }
    const offers = [...this.#withheld].flatMap(([mount, withheld]) => offersOf(mount, withheld));
    // The icon shows only above a root.
    if (this.#icon && this.#tree.root?.view) offers.push({url: this.#icon, element: undefined});
    if (offers.length || this.#notices) this.#openNotices().offer(offers);
  }

  #openNotices(): UrlNotices {
    const {frame, gate, open} = this.#options;
    const locale = (): string => this.#tree.state.locale;
    this.#notices ??= new UrlNotices({frame, locale, loadFrom: gate.loadFrom, open});
    return this.#notices;
  }
}

function isShown(node: TreeNode<Mount>, mount: Mount): boolean {
  return !node.isRemoved && node.view === mount;
}
