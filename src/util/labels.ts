/** Label texts by key. `{name}` marks a parameter. */
export type Labels<Key extends string = string> = Readonly<Record<Key, string>>;

export type LabelLookup<Key extends string> = (
  locale: string,
  key: Key,
  parameters?: Record<string, string | number>,
) => string;

const PARAMETER = /\{(\w+)\}/g;
const LAST_SUBTAG = /-?[^-]*$/;

/** The host's labels, by language tag in lower case. */
const fromHost = new Map<string, Labels>();

const broaderTag = (tag: string): string => tag.replace(LAST_SUBTAG, '') || 'en';

/**
 * Translates or rewords built-in labels for a language (`pt`) or a region (`pt-BR`). Call it before
 * surfaces are shown.
 */
export function registerLabels(lang: string, labels: Labels): void {
  const tag = lang.toLowerCase();
  fromHost.set(tag, {...fromHost.get(tag), ...labels});
}

/**
 * Declares one component's labels, so that a build carries only those that it shows. Keys share one
 * namespace. The lookup tries `pt-br`, then `pt`, then English. At each step the host's text comes
 * before ours.
 */
export function defineLabels<Key extends string>(
  builtIn: {en: Labels<Key>} & Record<string, Labels<NoInfer<Key>>>,
): LabelLookup<Key> {
  const find = (tag: string, key: Key): string =>
    fromHost.get(tag)?.[key] ?? builtIn[tag]?.[key] ?? find(broaderTag(tag), key);
  return (locale, key, parameters) => {
    const text = find(locale.toLowerCase(), key);
    return text.replace(PARAMETER, (mark, name: string) => String(parameters?.[name] ?? mark));
  };
}
