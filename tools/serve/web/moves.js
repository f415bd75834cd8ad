// The list of moves with its variations, and the comment on the current move.
import { clickable, find, html, part } from './dom.js';

const MARKS = { '': '', costly: '?', deciding: '??' };

/** @param {import('./table.js').Table} table */
function drawList(table) {
  const { nodes, current } = table.game;
  /** @type {number[][]} */
  const children = nodes.map(() => []);
  nodes.forEach(({ parent }, node) => children[parent]?.push(node));

  /** @type {(node: number, ply: number) => HTMLElement} */
  const entry = (node, ply) => {
    const { move, comment, remark } = nodes[node];
    const mistake = remark?.mistake ?? '';
    const element = clickable({ class: `${mistake} ${comment ? 'commented' : ''}` }, () => table.goTo(node),
      ...(ply > 0 ? [html('small', {}, `${ply}`), move + MARKS[mistake]] : ['Start']));
    if (node === current) element.setAttribute('aria-current', 'step');
    return element;
  };
  /** @type {(first: number, firstPly: number) => HTMLElement[]} */
  const lineFrom = (first, firstPly) => {
    const elements = [entry(first, firstPly)];
    for (let node = first, ply = firstPly + 1; children[node].length > 0; node = children[node][0], ++ply) {
      const [main, ...others] = children[node];
      elements.push(entry(main, ply), ...others.map((other) => html('div', { class: 'variation' }, ...lineFrom(other, ply))));
    }
    return elements;
  };

  const list = part('moves');
  const hadFocus = list.contains(document.activeElement);
  list.replaceChildren(...lineFrom(0, 0));
  const shown = list.querySelector('[aria-current]');
  if (!(shown instanceof HTMLElement)) return;
  list.scrollTop = shown.offsetTop - list.clientHeight / 2;
  if (hadFocus) shown.focus({ preventScroll: true });
}

/** @param {import('./table.js').Table} table */
export function showMoves(table) {
  const comment = find('comment', HTMLTextAreaElement);
  comment.oninput = () => {
    table.game.node.comment = comment.value;
    table.changed();
  };
  table.addEventListener('change', () => {
    drawList(table);
    if (comment.value !== table.game.node.comment) comment.value = table.game.node.comment;
  });
}
