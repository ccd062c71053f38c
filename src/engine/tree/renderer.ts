import type {Value} from '../../util/json.js';
import type {Job} from '../../util/scheduler.js';
import type {HeldUrl, Site} from '../url-policy.js';
import type {TreeNode} from './node.js';

/** Draws a tree. `create`, `set` and `setState` may throw, which takes down only that node. */
export interface Renderer<View> {
  readonly site: Site;
  /** It makes its views itself, and so needs no element in the catalog and follows no mapping. */
  readonly isHeadless?: boolean;
  /** The data to show, if that is not the surface's own with the person's edits. */
  readonly data?: Value;
  /** Makes a view for the node's plan, or a placeholder if the node says so. */
  create(node: TreeNode<View>): View;
  set(node: TreeNode<View>, name: string, value: Value): void;
  /** Its weight, accessibility, failures, row count, or being touched or busy may have changed. */
  setState(node: TreeNode<View>): void;
  /** Its children or their views have changed. */
  arrange(node: TreeNode<View>): void;
  /** The root or its view has changed. */
  arrangeRoot(): void;
  /** It is about to get another parent. */
  willMove(node: TreeNode<View>): void;
  /** A round of changes is complete. */
  flushed(): void;
  /** Whether its view has left its place, and must be made again. */
  isLost(node: TreeNode<View>): boolean;
  /** Whether its view can keep a window of rows. It is asked where the traits do not say. */
  keepsWindow(node: TreeNode<View>): boolean;
  /** The property that its view reads as Markdown, if there is one. */
  markdownProperty(node: TreeNode<View>): string | undefined;
  /** Whether its view has a fault that no check can see. */
  hasOwnFault(node: TreeNode<View>): boolean;
  /** It is time to tell the person of that fault. */
  showOwnFault(node: TreeNode<View>): void;
  /** Shows and focuses an input, because it keeps the action of `source` from going out. */
  reveal(input: TreeNode<View>, source: TreeNode<View>): void;
  /** These URLs, and no others, wait for the person in one of its props. */
  hold(node: TreeNode<View>, name: string, urls: readonly HeldUrl[]): void;
  open(url: string): void;
  /** Opens a link of the node's if the person agrees. */
  askToOpen(link: HeldUrl, node: TreeNode<View>): void;
  /** Runs `job` once the browser has had its turn. */
  runLater(job: Job): void;
}
