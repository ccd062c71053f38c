// Where a block starts in a model's prose. Models also put a fence or backticks around the tags,
// or leave the tags out.

export interface Opening {
  readonly kind: 'json' | 'notation';
  /** How much of the text is its tag or its fence. */
  readonly length: number;
  readonly hasTag: boolean;
  /** A fence stands in for the tags. */
  readonly isFenced: boolean;
  /** The backticks that will follow the closing tag. */
  readonly wrapping?: string;
}

/** More text is needed to tell. */
export const UNDECIDED = 'undecided';
export type Finding = Opening | typeof UNDECIDED | undefined;

/** No more than this is looked at. */
export const LOOK_AHEAD = 400;

const TAG = /^<a2ui(-json)?(?:\s[^<>]{0,200})?>/;
/** It takes no attributes, since `<A2UI messages={...}>` is someone's JSX. */
const TAG_IN_OTHER_CASE = /^<a2ui(-json)?>/i;
const PARTIAL_TAG = /^<(?:a(?:2(?:u(?:i[-json]{0,5}(?:\s[^<>]{0,200})?)?)?)?)?$/i;
const FENCE = /^```([\w-]*)[ \t]*\r?\n\s*/;
const PARTIAL_FENCE = /^(?:``?|```[\w-]*\s*)$/;
const NOTATION_LANGUAGE = /^(a2ui|express|a2ui-express)$/i;
const JSON_START = /^[[\s]*(?:\{\s*(?:"|$)|$)/;
const MESSAGE_KIND =
  /"(createSurface|updateComponents|updateDataModel|deleteSurface|surfaceUpdate|dataModelUpdate|beginRendering)"\s*:/;
/** A kind of message in another spelling, or as the value of a key such as `type`. */
const LOOSE_KIND =
  /"(create.?surface|update.?components|update.?data.?model|delete.?surface|surface.?update|data.?model.?update|begin.?rendering)"/i;
const SURFACE_ID = /"surface.?id"\s*:/i;
const COMPONENT_NAMES = /"component"\s*:\s*(?:\{\s*)?"(\w+)"/g;
const ROOT_ID = /"id"\s*:\s*"root"/;
const CHILD_ID = /"child"\s*:\s*"|"(children|explicitList)"\s*:\s*\[\s*"/;
const STATEMENT = /^(?:surface\("|\$\/[\w/]* ?=|root ?= ?\[|(\w+) ?= ?(\w+)\()/;
const PARTIAL_STATEMENT =
  /^(?:r|ro|roo|root ?(?:= ?\w*)?|s|su|sur|surf|surfa|surfac|surface\(?|\$(?:\/[\w/]* ?)?)$/;

export interface Sight {
  /** The text from the place in question on, up to `LOOK_AHEAD`. */
  readonly text: string;
  /** There will be no more of it. */
  readonly isFinal: boolean;
  /** Without it, notation is known only by its tags. */
  isComponent?(name: string): boolean;
}

function undecidedIf(isPartial: boolean, {isFinal}: Sight): Finding {
  return isPartial && !isFinal ? UNDECIDED : undefined;
}

export function findTag(sight: Sight): Finding {
  const match = TAG.exec(sight.text) ?? TAG_IN_OTHER_CASE.exec(sight.text);
  if (!match) return undecidedIf(PARTIAL_TAG.test(sight.text), sight);
  return {
    kind: match[1] ? 'json' : 'notation',
    length: match[0].length,
    hasTag: true,
    isFenced: false,
  };
}

/** A tag after one backtick. With words after its closing one, it is only being talked about. */
export function findInlineTag(sight: Sight): Finding | 'mention' {
  const text = sight.text.slice(1);
  const tag = text ? findTag({...sight, text}) : undecidedIf(true, sight);
  if (typeof tag !== 'object') return tag;
  const after = text.slice(tag.length);
  if (after.length < 2 && !sight.isFinal) return UNDECIDED;
  return /^`(?![\r\n])/.test(after) ? 'mention' : {...tag, length: tag.length + 1, wrapping: '`'};
}

export function hasEnvelope(message: unknown): boolean {
  return Object.keys(message ?? {}).some((key) => MESSAGE_KIND.test(`"${key}":`));
}

/** Its envelope may be wrong or missing. Other JSON, such as a table of routes, may show one sign. */
export function isMeantAsA2ui(code: string, isComponent: Sight['isComponent']): boolean {
  if (MESSAGE_KIND.test(code)) return true;
  if (LOOSE_KIND.test(code) && SURFACE_ID.test(code)) return true;
  const names = [...code.matchAll(COMPONENT_NAMES)].map(([, name]) => name);
  const hasKnownName = names.some((name) => isComponent?.(name));
  const signs = [hasKnownName, ROOT_ID.test(code), CHILD_ID.test(code)];
  return names.length > 0 && signs.filter(Boolean).length > 1;
}

export function findBareJson(sight: Sight): Finding {
  if (!JSON_START.test(sight.text)) return undefined;
  const [code, ...afterFence] = sight.text.split('```');
  if (isMeantAsA2ui(code, sight.isComponent)) {
    return {kind: 'json', length: 0, hasTag: false, isFenced: false};
  }
  return undecidedIf(!afterFence.length, sight);
}

function startsNotation({text, isComponent}: Sight, takesAnyName: boolean): boolean {
  const match = isComponent && STATEMENT.exec(text);
  if (!match) return false;
  const [, name, callee] = match;
  return !name || (isComponent(callee) && (takesAnyName || name === 'root'));
}

export function findBareNotation(sight: Sight): Finding {
  if (startsNotation(sight, false)) {
    return {kind: 'notation', length: 0, hasTag: false, isFenced: false};
  }
  return undecidedIf(sight.isComponent !== undefined && PARTIAL_STATEMENT.test(sight.text), sight);
}

export function findFencedBlock(sight: Sight): Finding {
  const match = FENCE.exec(sight.text);
  const text = sight.text.slice(match?.[0].length);
  if (!match || !text) return undecidedIf(PARTIAL_FENCE.test(sight.text), sight);
  const [{length}, language] = match;
  const inner = {...sight, text};

  const tag = findTag(inner);
  if (tag) return tag === UNDECIDED ? tag : {...tag, length: length + tag.length, wrapping: '```'};
  const json = findBareJson(inner);
  if (json) return json === UNDECIDED ? json : {...json, length, isFenced: true};
  if (NOTATION_LANGUAGE.test(language) || startsNotation(inner, !language)) {
    return {kind: 'notation', length, hasTag: false, isFenced: true};
  }
  return undecidedIf(/^[\w$/ =(]*$/.test(text), sight);
}
