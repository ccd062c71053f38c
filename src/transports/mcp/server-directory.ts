import type {JsonObject} from '../../util/json.js';
import {objectsAt} from '../wire.js';
import {listAllTools, type McpClient} from './client.js';
import {a2uiTextsOf} from './content.js';

/** Reads a server's tools and A2UI resources, and remembers those that seldom change. */
export class ServerDirectory {
  readonly #client: McpClient;
  /** The A2UI of each template that has been read, by its URI. */
  readonly #templates = new Map<string, string[]>();
  #tools: JsonObject[] = [];

  constructor(client: McpClient) {
    this.#client = client;
  }

  async readA2ui(uri: string, signal: AbortSignal): Promise<string[]> {
    return a2uiTextsOf(objectsAt(await this.#client.readResource({uri}, {signal}), 'contents'));
  }

  async readTemplate(uri: string, signal: AbortSignal): Promise<string[]> {
    const texts = this.#templates.get(uri) ?? (await this.readA2ui(uri, signal));
    this.#templates.set(uri, texts);
    return texts;
  }

  /** A tool that is not known may be new, so the server is then asked again. */
  async findTool(name: string, signal: AbortSignal): Promise<JsonObject | undefined> {
    const find = (): JsonObject | undefined => this.#tools.find((tool) => tool.name === name);
    if (!find()) this.#tools = await listAllTools(this.#client, signal).catch(() => this.#tools);
    return find();
  }

  /** A server whose tools cannot be listed may still have this one. */
  async lacksTool(name: string, signal: AbortSignal): Promise<boolean> {
    return !(await this.findTool(name, signal)) && this.#tools.length > 0;
  }
}
