// ajv, set up for schemas in the normal form.
import ajv2020, {type KeywordCxt} from 'ajv/dist/2020.js';
import formats from 'ajv-formats/dist/formats.js';
import {isObject} from '../../util/json.js';
import {runtime} from '../runtime.js';

export type Ajv = InstanceType<typeof ajv2020.Ajv2020>;

/** The formats that a regular expression checks, by name. Generated code can carry these itself. */
export const FORMAT_PATTERNS = findFormatPatterns();

function findFormatPatterns(): Record<string, RegExp> {
  const patterns: Record<string, RegExp> = {};
  // The full check replaces the fast one, where it is a regular expression too.
  for (const table of [formats.fastFormats, formats.fullFormats]) {
    for (const [name, format] of Object.entries<unknown>(table)) {
      const check = isObject(format) && 'validate' in format ? format.validate : format;
      if (check instanceof RegExp && !(name in runtime.formats)) patterns[name] = check;
    }
  }
  return patterns;
}

/** The code for our `expression` keyword. A validator's `this` is the syntax of a version. */
function writeExpressionCheck(context: KeywordCxt): void {
  const {_: code} = ajv2020;
  const isBinding = code`this.isBinding(${context.data})`;
  const isCall = code`this.isCall(${context.data})`;
  if (context.schema === 'binding') context.pass(isBinding);
  else if (context.schema === 'call') context.pass(isCall);
  else context.pass(code`(${isBinding} || ${isCall})`);
}

/**
 * With `keepSource`, validators keep their code, which reaches its helpers through a variable
 * named `runtime`.
 */
export function createAjv({keepSource = false} = {}): Ajv {
  const {Ajv2020, _: code} = ajv2020;
  return new Ajv2020({
    strict: false,
    meta: false,
    validateSchema: false,
    messages: false,
    logger: false,
    passContext: true,
    ownProperties: true,
    formats: {...FORMAT_PATTERNS, ...runtime.formats},
    code: {
      source: keepSource,
      formats: code`runtime.formats`,
      regExp: Object.assign(runtime.pattern.bind(runtime), {code: 'runtime.pattern'}),
    },
    keywords: [{keyword: 'expression', code: writeExpressionCheck}],
  });
}
