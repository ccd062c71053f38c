import {readFile} from 'node:fs/promises';
import {quote} from '../../protocol/errors.js';
import {DOMAINS_META} from '../../protocol/mcp-meta.js';

export const VIEW_URI = 'ui://a2ui-surface/view.html';

const VIEW_TYPE = 'text/html;profile=mcp-app';
const DOMAIN = /^https?:\/\/(\*\.)?[\w.-]+(:\d+)?$/;

export interface ViewOptions {
  /** Where pictures, video and audio may load from, such as `https://*.example.com`. */
  resourceDomains?: readonly string[];
  /** The text of `a2ui-surface/mcp-app.html`, for a bundled server that cannot read the file. */
  html?: string;
}

function checkDomains(domains: readonly string[]): void {
  const faulty = domains.filter((domain) => !DOMAIN.test(domain));
  if (!faulty.length) return;
  throw new TypeError(
    `"resourceDomains" takes origins such as "https://cdn.example" or "https://*.example.com", ` +
      `with no path. It cannot use ${faulty.map(quote).join(', ')}.`,
  );
}

/**
 * The page that hosts show, as an MCP resource.
 * @internal
 */
export class ViewResource {
  readonly description: {mimeType: string; _meta: object};
  readonly #domains: readonly string[];
  #html: string | undefined;

  constructor({resourceDomains = [], html}: ViewOptions) {
    checkDomains(resourceDomains);
    const csp = resourceDomains.length ? {csp: {resourceDomains}} : {};
    this.description = {mimeType: VIEW_TYPE, _meta: {ui: {...csp, prefersBorder: false}}};
    this.#domains = resourceDomains;
    this.#html = html;
  }

  async read(): Promise<{contents: object[]}> {
    this.#html ??= await readFile(new URL('../../../mcp-app.html', import.meta.url), 'utf8');
    // A host need not tell a view which domains it has approved.
    const meta = `<meta name="${DOMAINS_META}" content="${this.#domains.join(' ')}">`;
    const text = this.#html.replace('</head>', `${meta}</head>`);
    return {contents: [{uri: VIEW_URI, ...this.description, text}]};
  }
}
