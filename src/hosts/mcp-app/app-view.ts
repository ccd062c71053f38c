import {App} from '@modelcontextprotocol/ext-apps';
import type {A2uiSurface} from '../../elements/surface/surface.js';
import {Engine} from '../../engine/engine.js';
import type {SurfacesInWords} from '../../engine/surface-words.js';
import {causeOf} from '../../protocol/errors.js';
import {failureOf, type SendOutcome} from '../../protocol/outcome.js';
import type {CallParams} from '../../transports/mcp/client.js';
import {mcp} from '../../transports/mcp/mcp.js';
import type {Inbox, Turn} from '../../transports/transport.js';
import {getOwn, type Json} from '../../util/json.js';
import {type Deed, describeForModel, OUTCOME_IN_WORDS, shareableValues, withDeed} from './deeds.js';
import {FrameHeight} from './frame-height.js';
import {HostContextFollower} from './host-context.js';
import {viewLabel} from './labels.js';
import {takeOverLinks} from './links.js';
import {mediaPolicy} from './media-policy.js';
import {pageStyles} from './page.styles.js';
import {loadState, saveState} from './saved-state.js';
import {type StandingWords, WordsBox} from './words-box.js';

/** The page inside an MCP Apps host's frame: it draws one tool's result, and sends its actions. */
export class AppView {
  readonly #app = new App({name: 'a2ui-surface', version: '1'}, {}, {autoResize: false});
  readonly #surface: A2uiSurface = document.createElement('a2ui-surface');
  readonly #words: WordsBox;
  readonly #height = new FrameHeight(this.#app);
  readonly #server = mcp({
    callTool: (params, options) => this.#callTool(params, options),
    readResource: (params, options) => this.#app.readServerResource(params, options),
  });
  /** By message id, what the model may be told of each action's context. */
  readonly #values = new Map<string, Json>();
  #deeds: readonly Deed[] = [];
  /** The result that is being shown. */
  #latest = {texts: [] as string[], isError: false};
  /** They stay until there are newer ones, or their action is raised again. */
  #standing: StandingWords = {text: ''};
  readonly #inWords: SurfacesInWords;

  /** `catalogId` is that of the extended catalog. */
  constructor(catalogId: string, inWords: SurfacesInWords) {
    this.#inWords = inWords;
    const surface = this.#surface;
    const main = document.createElement('main');
    const approved = (): string[] | undefined =>
      this.#app.getHostCapabilities()?.sandbox?.csp?.resourceDomains;
    surface.engine = new Engine({urlPolicy: mediaPolicy(approved)});
    surface.transport = {
      answersByLink: false,
      open: (link) => this.#server.open?.(link),
      send: (turn, inbox) => this.#send(turn, inbox),
    };
    surface.addEventListener('a2ui-text', ({detail}) => this.#latest.texts.push(detail.text));
    surface.addEventListener('a2ui-action', ({detail, messageId}) => {
      if (this.#values.has(messageId)) return;
      this.#values.set(messageId, shareableValues(detail, surface.core));
    });
    this.#words = new WordsBox(main, surface, catalogId);
    document.adoptedStyleSheets.push(pageStyles.styleSheet!);
    document.body.appendChild(main).append(surface);
  }

  async start(): Promise<void> {
    const app = this.#app;
    const follower = new HostContextFollower(this.#surface);
    // A host may send these as soon as it is connected, and does not send them again.
    const toolEnd = new Promise<object | undefined>((resolve) => {
      app.addEventListener('toolresult', resolve);
      app.addEventListener('toolcancelled', () => resolve(undefined));
    });
    app.addEventListener('hostcontextchanged', () => {
      follower.follow(app.getHostContext());
      this.#height.update();
    });
    app.onteardown = () => ({});
    await app.connect();

    follower.follow(app.getHostContext());
    takeOverLinks((url) => this.#open(url));
    this.#words.show(viewLabel(this.#surface.locale, 'toolRuns'));
    await this.#surface.updateComplete;
    this.#height.start();
    const saved = loadState(app);
    this.#deeds = saved?.deeds ?? [];
    const result = saved?.result ?? (await toolEnd);
    if (!result) {
      this.#words.show(viewLabel(this.#surface.locale, 'toolCancelled'));
      return;
    }
    this.#latest = {texts: [], isError: getOwn(result, 'isError') === true};
    await this.#server.show(result);
    await this.#showWords(saved?.words ?? this.#latestWords);
  }

  async #callTool(params: CallParams, options?: {signal?: AbortSignal}): Promise<unknown> {
    const result = await this.#app.callServerTool(params, options);
    this.#latest.isError = result.isError === true;
    return result;
  }

  async #send(turn: Turn, inbox: Inbox): Promise<void> {
    const [reply] = turn.replies;
    // A view cannot learn whether its server takes error reports, and faults are in the console.
    if (!reply || !('action' in reply)) return;
    this.#latest = {texts: [], isError: false};
    const {name} = reply.action;
    if (this.#standing.action === name) void this.#showWords({text: ''});
    let outcome: SendOutcome = 'answered';
    try {
      await this.#server.send(turn, inbox);
    } catch (error) {
      outcome = failureOf(error);
      throw error;
    } finally {
      this.#noteDeed(turn.id, name, outcome);
      const words = {...this.#latestWords, action: name};
      // The turn must end first, since only then do its values count as sent.
      setTimeout(() => this.#afterAction(words));
    }
  }

  #noteDeed(messageId: string, action: string, outcome: SendOutcome): void {
    const {texts, isError} = this.#latest;
    this.#deeds = withDeed(this.#deeds, {
      messageId,
      action,
      values: this.#values.get(messageId) ?? {},
      outcome: OUTCOME_IN_WORDS[isError && outcome === 'answered' ? 'error' : outcome],
      answer: texts.join('\n\n') || undefined,
    });
  }

  get #latestWords(): StandingWords {
    const {texts, isError} = this.#latest;
    return {text: texts.join('\n\n'), tone: isError ? 'danger' : 'neutral'};
  }

  async #afterAction(words: StandingWords): Promise<void> {
    if (words.text) await this.#showWords(words);
    const {core} = this.#surface;
    const state = core.sentSecrets.maskIn({
      messages: core.snapshot({drafts: false}),
      deeds: this.#deeds,
      words: this.#standing,
    });
    await Promise.all([this.#tellModel(), saveState(this.#app, state)]);
  }

  /** It waits for the surfaces, since an answer may take away the dialog that the words would go in. */
  async #showWords(words: StandingWords): Promise<void> {
    this.#standing = words;
    await this.#surface.updateComplete;
    this.#words.show(words.text, words.tone);
  }

  async #tellModel(): Promise<void> {
    const {core} = this.#surface;
    const text = describeForModel(this.#deeds, core, this.#inWords(core));
    try {
      await this.#app.updateModelContext({content: [{type: 'text', text}]});
    } catch (error) {
      console.warn(
        '%s',
        `a2ui: The host did not pass the action on to its model: ${causeOf(error)}`,
      );
    }
  }

  async #open(url: string): Promise<void> {
    const {isError} = await this.#app.openLink({url}).catch(() => ({isError: true}));
    if (!isError) return;
    const address = `\`${url.replaceAll('`', '%60')}\``;
    this.#words.show(`${viewLabel(this.#surface.locale, 'linkNotOpened')} ${address}`);
  }
}
