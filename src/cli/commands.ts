export interface Flags {
  catalog?: string[];
  only?: string;
  out?: string;
  json?: boolean;
  partial?: boolean;
  standalone?: boolean;
  help?: boolean;
}

export interface Command {
  usage: string;
  summary: string;
  options: Record<
    string,
    {type: 'string' | 'boolean'; multiple?: boolean; value?: string; help: string}
  >;
  /** Resolves to the exit status. Each command loads its own code, so that none waits for another's. */
  run(files: string[], flags: Flags): Promise<number>;
}

const STANDALONE = 'The document does not extend the basic catalog.';
const catalog = {type: 'string', multiple: true, value: 'FILE'} as const;

export const COMMANDS = new Map<string, Command>([
  [
    'validate',
    {
      usage: 'validate FILE... [--catalog FILE]... [--partial] [--json]',
      summary: 'Check A2UI messages in JSON or JSON Lines files. "-" is standard input.',
      options: {
        catalog: {
          ...catalog,
          help: 'A catalog document to accept beside the built-in ones. Repeat it for more.',
        },
        standalone: {type: 'boolean', help: STANDALONE},
        partial: {
          type: 'boolean',
          help: 'The messages continue surfaces that were created elsewhere.',
        },
        json: {type: 'boolean', help: 'Print the findings as a JSON list.'},
      },
      run: async (files, flags) =>
        (await import('./validate-command.js')).validateCommand(files, flags),
    },
  ],
  [
    'prompt',
    {
      usage: 'prompt [--catalog FILE] [--only NAME,NAME]',
      summary: 'Print the system prompt that teaches a model a catalog.',
      options: {
        catalog: {
          ...catalog,
          help: 'A catalog document, or "extended". By default, the basic catalog.',
        },
        standalone: {type: 'boolean', help: STANDALONE},
        only: {
          type: 'string',
          value: 'NAMES',
          help: 'The only components to keep, with commas between.',
        },
      },
      run: async (files, flags) =>
        (await import('./prompt-command.js')).promptCommand(files, flags),
    },
  ],
  [
    'compile',
    {
      usage: 'compile CATALOG.json [--out FILE.js]',
      summary: "Write a catalog's validators and types, for pages with a strict CSP.",
      options: {
        out: {
          type: 'string',
          value: 'FILE.js',
          help: 'Where to write. By default, CATALOG.compiled.js.',
        },
      },
      run: async (files, flags) =>
        (await import('./compile-command.js')).compileCommand(files, flags),
    },
  ],
]);
