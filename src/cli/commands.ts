export interface Flags {
  catalog?: string[];
  only?: string;
  out?: string;
  json?: boolean;
  partial?: boolean;
  help?: boolean;
}

export interface Command {
  usage: string;
  summary: string;
  options: Record<string, {type: 'string' | 'boolean'; multiple?: boolean; value?: string; help: string}>;
  /** Resolves to the exit status. Each command loads its own code, so that none waits for another's. */
  run(files: string[], flags: Flags): Promise<number>;
}

export const COMMANDS = new Map<string, Command>([
  ['compile', {
    usage: 'compile CATALOG.json [--out FILE.js]',
    summary: "Write a catalog's validators and types, for pages with a strict CSP.",
    options: {out: {type: 'string', value: 'FILE.js', help: 'Where to write. By default, CATALOG.compiled.js.'}},
    run: async (files, flags) => (await import('./compile-command.js')).compileCommand(files, flags),
  }],
]);
