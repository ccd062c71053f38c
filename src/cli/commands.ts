// Each command loads its code when it runs, so that none waits for the code of another.
import type {Command, Option} from './command.js';

const standalone: Option = {
  type: 'boolean',
  help: 'The document does not extend the basic catalog.',
};

function catalogOption(help: string): Option {
  return {type: 'string', multiple: true, valueName: 'FILE', help};
}

const validate: Command = {
  usage: 'validate FILE... [--catalog FILE]... [--data FILE] [--partial] [--json]',
  summary: 'Check A2UI messages in JSON, JSON Lines or the notation. "-" is standard input.',
  options: {
    catalog: catalogOption(
      'A catalog document or module to accept beside the built-in ones. Repeat it for more. The notation is read by the first, or else by "extended".',
    ),
    data: {
      type: 'string',
      valueName: 'FILE',
      help: 'For the notation: a JSON object of tool results by name.',
    },
    standalone,
    partial: {type: 'boolean', help: 'The messages continue surfaces that were created elsewhere.'},
    json: {type: 'boolean', help: 'Print the findings as a JSON list.'},
  },
  async run(files, flags) {
    const {validateCommand} = await import('./validate-command.js');
    return validateCommand(files, flags);
  },
};

const prompt: Command = {
  usage: 'prompt [--catalog FILE] [--only NAME,NAME] [--format json]',
  summary: 'Print the system prompt that teaches a model a catalog.',
  options: {
    catalog: catalogOption(
      'A catalog document or module, or "extended". By default, the basic catalog.',
    ),
    standalone,
    only: {
      type: 'string',
      valueName: 'NAMES',
      help: 'The only components to keep, with commas between.',
    },
    format: {
      type: 'string',
      valueName: 'NAME',
      help: 'What the model is to write: "notation", by default, or "json".',
    },
  },
  async run(files, flags) {
    const {promptCommand} = await import('./prompt-command.js');
    return promptCommand(files, flags);
  },
};

const compile: Command = {
  usage: 'compile CATALOG.json|MODULE.js [--out FILE.js]',
  summary: "Write a catalog's validators and types, for pages with a strict CSP.",
  options: {
    out: {
      type: 'string',
      valueName: 'FILE.js',
      help: 'Where to write. By default, CATALOG.compiled.js.',
    },
  },
  async run(files, flags) {
    const {compileCommand} = await import('./compile-command.js');
    return compileCommand(files, flags);
  },
};

export const COMMANDS = new Map(Object.entries({validate, prompt, compile}));
