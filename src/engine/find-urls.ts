import {propShape, type Shape} from '../catalog/definition.js';
import {type HeadingTag, linksIn, sectionsOf, viewsOf} from '../markdown/sections.js';
import type {View} from '../markdown/view.js';
import {isObject, type Json, type Value} from '../util/json.js';
import type {UrlKind} from '../util/url-kind.js';

/** A URL as it is written. */
export interface FoundUrl {
  readonly text: string;
  readonly kind: UrlKind;
}

/** A prop, or a value inside one. */
export interface UrlPlace {
  readonly name: string;
  readonly shape: Shape | undefined;
  /** The `links` trait of its component. */
  readonly links: readonly string[];
}

/** Nothing can be loaded from these. */
const LINK_SCHEME = /^(mailto|tel):/i;

/** A copy of a prop's value, with each URL that its schema declares replaced. */
export function mapUrls(value: Json, place: UrlPlace, replace: (url: FoundUrl) => string): Json {
  const {name, shape, links} = place;
  if (!shape?.hasUrls) return value;
  if (typeof value === 'string' && shape.url) {
    const isLink = links.includes(name) || LINK_SCHEME.test(value);
    return replace({text: value, kind: isLink ? 'link' : 'media'});
  }
  if (Array.isArray(value)) {
    const itemPlace = shape.items?.hasUrls ? {name, shape: shape.items, links} : place;
    return value.map((item) => mapUrls(item, itemPlace, replace));
  }
  if (!isObject(value)) return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [
      key,
      mapUrls(inner, {name: key, shape: propShape(shape, key), links}, replace),
    ]),
  );
}

/** The URLs that a prop's schema declares, in the order in which `mapUrls` meets them. */
export function declaredUrls(value: Value, place: UrlPlace): FoundUrl[] {
  const urls: FoundUrl[] = [];
  mapUrls(value ?? null, place, (url) => {
    urls.push(url);
    return url.text;
  });
  return urls;
}

function urlsInView(item: View): FoundUrl[] {
  if (typeof item === 'string') return [];
  const {href, src} = item.attributes ?? {};
  if (src !== undefined) return [{text: src, kind: 'media'}];
  const inner = item.children.flatMap(urlsInView);
  return href === undefined ? inner : [{text: href, kind: 'link'}, ...inner];
}

/** The links and pictures of a Markdown text, in reading order. */
export function markdownUrls(source: string, heading?: HeadingTag): FoundUrl[] {
  const sections = sectionsOf(source, heading);
  const links = linksIn(sections);
  return sections.flatMap((section) => viewsOf(section, links)).flatMap(urlsInView);
}

export function markdownPictures(text: string): FoundUrl[] {
  return text.includes('![') ? markdownUrls(text).filter(({kind}) => kind === 'media') : [];
}
