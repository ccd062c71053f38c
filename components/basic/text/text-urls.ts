import {ContextEvent} from '@lit/context';
import {holdFocus} from '../../../src/util/dom/focus.js';
import {isInControl} from '../../base/in-control.js';
import {
  surfaceContext,
  type SurfaceContext,
  type UrlKind,
  type WaitingUrl,
} from '../../contract.js';

/** What the surface said of a URL. With neither member, it is refused. */
export interface UrlAnswer {
  address?: string;
  waiting?: WaitingUrl;
}

/** A node that shows a URL, and the answer that it was made from. */
export interface DrawnUrl {
  readonly node: Node;
  /** As written, before the policy saw it. */
  readonly url: string;
  readonly kind: UrlKind;
  readonly answer: UrlAnswer;
}

/** Asks the surface about the URLs of one Text, and remembers the answers that it shows. */
export class TextUrls {
  readonly #host: HTMLElement;
  #drawn: DrawnUrl[] = [];
  #surface?: SurfaceContext;

  constructor(host: HTMLElement) {
    this.#host = host;
  }

  get locale(): string {
    return this.#surface?.locale ?? 'en';
  }

  /** Some were refused only because the host was outside a surface. */
  get lacksSurface(): boolean {
    return this.#drawn.length > 0 && !this.#surface;
  }

  /** Outside a surface there is no policy, so nothing is allowed. */
  resolve(url: string, kind: UrlKind): UrlAnswer {
    const host = this.#host;
    if (!this.#surface) {
      const request = new ContextEvent(surfaceContext, host, (surface) => {
        this.#surface = surface;
      });
      host.dispatchEvent(request);
    }
    const answer: UrlAnswer = {};
    const onWaiting = (waiting: WaitingUrl): void => {
      answer.waiting = kind === 'media' ? this.#keepingFocus(waiting) : waiting;
    };
    // A control cannot hold another, so there the surface makes the offer.
    const options = isInControl(host) ? undefined : {onWaiting};
    answer.address = this.#surface?.resolveUrl(url, kind, host, options);
    return answer;
  }

  note(drawn: DrawnUrl): void {
    this.#drawn.push(drawn);
  }

  /** Forgets the nodes that are no longer in `box`. */
  prune(box: ParentNode): void {
    if (this.#drawn.length) this.#drawn = this.#drawn.filter(({node}) => box.contains(node));
  }

  /** Asks about each URL again, and says whether one would now show in another way. */
  hasOtherAnswers(): boolean {
    const changed = this.#drawn.filter(({url, kind, answer}) => {
      const {address, waiting} = this.resolve(url, kind);
      return address !== answer.address || waiting?.host !== answer.waiting?.host;
    });
    return changed.length > 0;
  }

  /** The button goes when its picture loads. */
  #keepingFocus({host, proceed}: WaitingUrl): WaitingUrl {
    const load = (): void => {
      holdFocus(this.#host);
      proceed();
    };
    return {host, proceed: load};
  }
}
