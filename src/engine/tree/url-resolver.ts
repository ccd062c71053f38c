import {Fault} from '../../protocol/errors.js';
import type {Json} from '../../util/json.js';
import type {Evaluator} from '../expressions/evaluator.js';
import {asFault} from '../expressions/faults.js';
import {
  declaredUrls,
  type FoundUrl,
  mapUrls,
  markdownPictures,
  type UrlPlace,
} from '../find-urls.js';
import {NONE, type Plan, type Prop, traitsOf} from '../records/plan.js';
import {walk} from '../records/walk.js';
import {DataVersions} from '../url-content.js';
import {type HeldUrl, judgeUrl, REFUSED, type UrlContent, type Verdict} from '../url-policy.js';
import {GateContent} from './gate-content.js';
import type {TreeNode} from './node.js';
import type {TreeState} from './tree-state.js';
import {UrlComparison} from './url-comparison.js';

/** What has been worked out since the last flush, which each flush's own evaluator stands for. */
interface Round<View> {
  readonly evaluator: Evaluator;
  readonly versions: DataVersions;
  /** For the node that asked last. A node asks for all of its URLs in a row. */
  latest?: {node: TreeNode<View>; comparison: UrlComparison<View>};
  gates?: GateContent;
}

const isLiteral = ({expression}: Prop): boolean => expression.kind === 'literal';

function placeOf({name, shape}: Prop, plan: Plan | undefined): UrlPlace {
  return {name, shape, links: traitsOf(plan)?.links ?? NONE};
}

/** Applies the policy on URLs to those of a tree. */
export class UrlResolver<View> {
  readonly #state: TreeState<View>;
  #round: Round<View> | undefined;

  constructor(state: TreeState<View>) {
    this.#state = state;
  }

  /** The data as of the last flush. */
  get versions(): DataVersions {
    return this.#currentRound().versions;
  }

  /** A prop's value with the address to use for each URL in it, or `''` where there is none. */
  vet(node: TreeNode<View>, prop: Prop, value: Json): Json {
    const {evaluator, renderer} = this.#state;
    const place = placeOf(prop, node.plan);
    const isAgents = isLiteral(prop) && !node.local;
    const comparison = isAgents ? undefined : this.#comparisonFor(node);
    const contents = comparison?.ofDeclared(prop, place, declaredUrls(value, place));
    const held: HeldUrl[] = [];
    let index = 0;
    const vetted = mapUrls(value, place, (url) => {
      const content = this.withGates(node, contents?.[index] ?? 'agent');
      index++;
      // It stops being typed when the agent writes the same value, and no watcher would see that.
      if (content !== 'agent') evaluator.isVolatile = true;
      const verdict = this.#isAffordable(url) ? this.judge(node, url, content) : REFUSED;
      if (verdict.held) held.push(verdict.held);
      return verdict.address ?? '';
    });
    renderer.hold(node, prop.name, held);
    return vetted;
  }

  /** What went into a URL that a node's view took from its props. */
  contentOf(node: TreeNode<View>, url: string): UrlContent {
    const isAgents = !node.local && node.plan?.props.every(isLiteral);
    const content = isAgents ? undefined : this.#comparisonFor(node)?.ofFound(url);
    return this.withGates(node, content ?? 'agent');
  }

  /** `content`, or what made the node show if that is more private. */
  withGates(node: TreeNode<View>, content: UrlContent): UrlContent {
    const {gate} = node;
    if (!gate || content === 'obscured') return content;
    const round = this.#currentRound();
    round.gates ??= new GateContent(round.versions, (root) => this.#state.newEvaluator({root}));
    const ofGate = round.gates.contentOf(gate);
    return content === 'agent' || ofGate === 'obscured' ? ofGate : content;
  }

  /** A URL that can never be used is reported as a fault of `node`. */
  judge(node: TreeNode<View> | undefined, url: FoundUrl, content: UrlContent): Verdict {
    try {
      return this.#applyPolicy(url, content);
    } catch (error) {
      // A URL that is being typed is not yet a fault.
      if (content !== 'agent') return REFUSED;
      const fault =
        error instanceof Fault ? error : new Fault('URL_REFUSED', 'The URL policy threw an error.');
      this.#state.surface.reportOnce(node?.id ?? '', fault);
      return REFUSED;
    }
  }

  /** The media that waits anywhere in the surface, also in rows and texts that are not drawn yet. */
  findHeldMedia(): HeldUrl[] {
    const {untyped} = this.versions;
    const evaluator = this.#state.newEvaluator({root: untyped});
    const held: HeldUrl[] = [];
    walk(this.#state.surface, untyped, {
      enter: ({plan}, scope) => {
        for (const prop of plan?.props ?? NONE) {
          const value = evaluator.attempt(prop.expression, scope);
          const isText = typeof value === 'string' && !prop.shape.url;
          const urls = isText ? markdownPictures(value) : declaredUrls(value, placeOf(prop, plan));
          for (const url of urls) held.push(...this.#heldOf(url));
        }
        return true;
      },
    });
    return held;
  }

  #heldOf(url: FoundUrl): HeldUrl[] {
    try {
      const {held} = this.#applyPolicy(url, 'agent');
      return held ? [held] : [];
    } catch {
      // It is reported when it is drawn.
      return [];
    }
  }

  #applyPolicy({text, kind}: FoundUrl, content: UrlContent): Verdict {
    const {surface, renderer} = this.#state;
    const request = {text, kind, content, surfaceId: surface.id};
    return judgeUrl(request, surface.owner.settings, renderer.site);
  }

  #isAffordable({text}: FoundUrl): boolean {
    const {evaluator} = this.#state;
    try {
      evaluator.budget.spendOnText(text);
      return true;
    } catch (error) {
      evaluator.report(asFault(error));
      return false;
    }
  }

  #currentRound(): Round<View> {
    const {evaluator, surface, rootScope} = this.#state;
    if (this.#round?.evaluator !== evaluator) {
      this.#round = {evaluator, versions: new DataVersions(surface, rootScope.item)};
    }
    return this.#round;
  }

  /** There is none while nothing private could be in the node's URLs. */
  #comparisonFor(node: TreeNode<View>): UrlComparison<View> | undefined {
    const round = this.#currentRound();
    const {versions} = round;
    if (!versions.hasPrivateValues && !node.local?.size) return undefined;
    if (round.latest?.node !== node) {
      round.latest = {node, comparison: new UrlComparison(node, versions, this.#state)};
    }
    return round.latest.comparison;
  }
}
