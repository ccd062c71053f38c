import {isWebUrl} from '../../engine/trusted-origins.js';
import type {UrlPolicy} from '../../engine/url-policy.js';
import {DOMAINS_META} from '../../protocol/mcp-meta.js';

const SOURCE = /^(?:(https?):\/\/)?(\*\.)?([^/:*]+)(?::(\d+|\*))?(\/.*)?$/i;

/** Whether a source of a Content Security Policy, such as `https://*.example.com`, covers `url`. */
function covers(source: string, url: URL): boolean {
  const [, scheme = 'https', anySubdomain, name, port = '', path = '/'] = SOURCE.exec(source) ?? [];
  if (!name || url.protocol !== `${scheme.toLowerCase()}:`) return false;
  const host = name.toLowerCase();
  const defaultPort = url.protocol === 'https:' ? '443' : '80';
  return (
    (anySubdomain ? url.hostname.endsWith(`.${host}`) : url.hostname === host) &&
    (port === '*' || (port || defaultPort) === (url.port || defaultPort)) &&
    (path.endsWith('/') ? url.pathname.startsWith(path) : url.pathname === path)
  );
}

/**
 * Media loads by itself from the domains that the server declared and the host approved. The frame
 * could load no other, so there is no button that offers to. A link gains no trust by this.
 */
export function mediaPolicy(approved: () => readonly string[] | undefined): UrlPolicy {
  const meta = document.querySelector<HTMLMetaElement>(`meta[name=${DOMAINS_META}]`);
  const declared = meta?.content.split(' ');
  const mayLoad = (url: URL): boolean => {
    const lists = [declared, approved()].filter((list) => list !== undefined);
    return lists.length > 0 && lists.every((list) => list.some((source) => covers(source, url)));
  };
  return {
    rewrite: (url, {kind}) => (kind === 'link' || !isWebUrl(url) || mayLoad(url)) && url,
    trusts: (_url, {kind}) => kind === 'media',
  };
}
