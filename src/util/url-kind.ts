/** A link waits for a click. Media is requested as soon as it shows. */
export type UrlKind = 'link' | 'media';
