/** The options of all commands, as they are parsed. */
export interface Flags {
  catalog?: string[];
  data?: string;
  only?: string;
  format?: string;
  out?: string;
  json?: boolean;
  partial?: boolean;
  standalone?: boolean;
  help?: boolean;
}

export interface Option {
  type: 'string' | 'boolean';
  multiple?: boolean;
  /** What the help calls its value, such as `FILE`. */
  valueName?: string;
  help: string;
}

export const EXIT_STATUS = {ok: 0, foundFaults: 1, couldNotRun: 2} as const;

export interface Command {
  usage: string;
  summary: string;
  options: Record<string, Option>;
  /** Resolves to the exit status. */
  run(files: string[], flags: Flags): Promise<number>;
}
