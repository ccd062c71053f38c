// Runs in a page: an MCP Apps host, on that package's own bridge.
import {Client, StreamableHTTPClientTransport} from '@modelcontextprotocol/client';
import {
  AppBridge,
  getToolUiResourceUri,
  PostMessageTransport,
} from '@modelcontextprotocol/ext-apps/app-bridge';

const INFO = {name: 'host', version: '1'};
/** A violation that a script catches, as a test for `eval` does, is in no console by itself. */
const REPORTER =
  '<script>addEventListener("securitypolicyviolation", (e) => console.error(e.blockedURI))</script>';

/** What the view has asked for, and what tests use to change how the host behaves. */
export const host = {links: [], modelContext: '', viewState: null, lostAnswers: 0};

/** The specification's default, with the resource's domains for media. */
function policyFor({resourceDomains = []} = {}) {
  const media = `'self' data: ${resourceDomains.join(' ')}`;
  const inline = "'self' 'unsafe-inline'";
  return `default-src 'none'; script-src ${inline}; style-src ${inline}; img-src ${media}; media-src ${media}; connect-src 'none'`;
}

function createBridge(client, frame, {hostContext, capabilities, dropsMeta}) {
  const offers = {openLinks: {}, serverTools: {}, updateModelContext: {text: {}}, ...capabilities};
  const context = {...hostContext, viewState: host.viewState};
  const bridge = new AppBridge(null, INFO, offers, {hostContext: context});
  bridge.oncalltool = async ({_meta, ...params}) => {
    const result = await client.callTool(dropsMeta ? params : {...params, _meta});
    if (host.lostAnswers-- > 0) throw new Error('The connection dropped.');
    return dropsMeta ? {content: result.content, isError: result.isError} : result;
  };
  bridge.onopenlink = async ({url}) => {
    host.links.push(url);
    return {isError: host.refusesLinks};
  };
  bridge.onupdatemodelcontext = async ({content}) => {
    host.modelContext = content[0].text;
    return {};
  };
  bridge.onsetviewstate = async ({state}) => {
    host.viewState = state;
    return {};
  };
  bridge.onsizechange = ({height}) => {
    frame.style.height = `${height}px`;
  };
  return bridge;
}

/** Shows the view of the tool `show`. A second call shows the same result again, as after a reload. */
export async function showTool(options = {}) {
  const client = new Client(INFO);
  await client.connect(new StreamableHTTPClientTransport(new URL('/mcp', location.href)));
  const {tools} = await client.listTools();
  const uri = getToolUiResourceUri(tools.find(({name}) => name === 'show'));
  const [view] = (await client.readResource({uri})).contents;
  host.result ??= await client.callTool({name: 'show'});

  const frame = document.createElement('iframe');
  frame.title = 'View';
  frame.sandbox = 'allow-scripts';
  frame.style = 'display: block; width: 100%; height: 0; border: 0';
  document.querySelector('main').replaceChildren(frame);
  const bridge = createBridge(client, frame, options);
  host.bridge = bridge;
  bridge.oninitialized = async () => {
    await bridge.sendToolInput({arguments: {}});
    if (options.cancels) await bridge.sendToolCancelled({});
    else {
      await bridge.sendToolResult(options.dropsMeta ? {content: host.result.content} : host.result);
    }
  };
  await bridge.connect(new PostMessageTransport(frame.contentWindow, frame.contentWindow));
  const policy = `<meta http-equiv="Content-Security-Policy" content="${policyFor(view._meta.ui.csp)}">`;
  frame.srcdoc = view.text.replace('<head>', `<head>${policy}${REPORTER}`);
}
