import type {EngineCore} from '../../engine/core.js';
import {describeMissingRoot} from '../../lint/structure.js';
import type {A2uiError} from '../../protocol/errors.js';
import type {Input} from '../../protocol/messages.js';
import {headlessEngine, type ReaderOptions, throwFaults} from './headless-engine.js';
import {surfacesText} from './surfaces-text.js';
import {WarningLog} from './warning-log.js';

export interface TextOptions extends ReaderOptions {
  /** The most rows of one list, table or chart, and options of one choice. By default, 100. */
  maxRows?: number;
  /** Hears of what a page would report with `a2ui-warning`, such as a path that leads nowhere. */
  onWarning?(warning: A2uiError): void;
}

const DEFAULT_MAX_ROWS = 100;

/** A page would wait for the root, but here no more messages will come. */
function missingRoots({surfaces}: EngineCore): A2uiError[] {
  return [...surfaces.values()]
    .filter(({root}) => !root)
    .map((surface) => ({
      code: 'VALIDATION_FAILED',
      surfaceId: surface.id,
      path: '',
      message: describeMissingRoot(surface),
    }));
}

/** What the surfaces of these messages show, as Markdown. It throws if the messages are faulty. */
export function toText(messages: Input, options: TextOptions = {}): string {
  const {maxRows = DEFAULT_MAX_ROWS, lenient, onWarning} = options;
  const isCount = maxRows === Infinity || (Number.isInteger(maxRows) && maxRows > 0);
  if (!isCount) throw new TypeError('"maxRows" must be a whole number above 0, or Infinity.');
  const {core, locale} = headlessEngine(options);
  const log = new WarningLog(core);
  const rejected = core.process(messages);
  if (onWarning) for (const warning of log.read()) onWarning(warning);
  if (lenient) return surfacesText(core, {locale, maxRows});
  throwFaults(rejected);
  throwFaults(missingRoots(core));
  const whileReading: A2uiError[] = [];
  core.subscribe({onError: (error) => whileReading.push(error)});
  const text = surfacesText(core, {locale, maxRows});
  // A link that is refused still has its words.
  throwFaults(whileReading.filter(({code}) => code !== 'URL_REFUSED'));
  return text;
}
