// A game with its variations. It knows no rules: those are the server's.

/**
 * @typedef {{winner: 'black' | 'white' | 'draw', reason: string}} Ending
 * @typedef {{chance: number, best: string, mistake: '' | 'costly' | 'deciding'}} Remark
 * @typedef {object} GameNode
 * @property {number} parent
 * @property {string} move
 * @property {string} comment
 * @property {Ending} [ending] One that the board does not show, such as a resignation.
 * @property {Remark} [remark] Its mistake is that of the move which leads here.
 * @property {number} [next] The child that redo goes to.
 * @typedef {{rule: string, size: string}} Variant
 * @typedef {Variant & {black?: string, white?: string, nodes?: GameNode[], current?: number}} GameData
 */

export const COLORS = ['Black', 'White'];

/** @type {(cell: string) => {x: number, y: number}} */
export const placeOf = (cell) => ({ x: cell.charCodeAt(0) - 97, y: Number(cell.slice(1)) - 1 });

/** @type {(x: number, y: number) => string} */
export const cellAt = (x, y) => String.fromCharCode(97 + x) + (y + 1);

/** @type {(ending: Ending) => string} */
export const endingText = ({ winner, reason }) =>
  ({ black: 'Black wins', white: 'White wins', draw: 'A draw' })[winner] + (reason ? `: ${reason}` : '');

export class Game {
  /** @param {GameData} data */
  constructor({ rule, size, black = '', white = '', nodes = [{ parent: -1, move: '', comment: '' }], current = 0 }) {
    this.rule = rule;
    this.size = size;
    this.black = black;
    this.white = white;
    this.nodes = nodes;
    this.current = current;
  }

  /** @type {(data: GameData, moves: string[]) => Game} */
  static after = (data, moves) => {
    const game = new Game(data);
    moves.forEach((move) => game.play(move));
    return game;
  };

  get variant() {
    return { rule: this.rule, size: this.size };
  }

  get isTicTacToe() {
    return this.rule.endsWith('in a row');
  }

  get node() {
    return this.nodes[this.current];
  }

  get moves() {
    return this.movesOf(this.pathTo(this.current));
  }

  get turn() {
    return this.moves.length % 2;
  }

  // As the server wants it.
  get position() {
    return { ...this.variant, moves: this.moves.join('') };
  }

  // The nodes from the empty board, through the current one, to where redo would lead.
  get line() {
    const line = this.pathTo(this.current);
    for (let node = this.nextOf(this.current); node !== undefined; node = this.nextOf(node)) line.push(node);
    return line;
  }

  get mainLineEnd() {
    return this.nodes.reduce((last, node, index) => (node.parent === last ? index : last), 0);
  }

  /** @param {number[]} path */
  movesOf(path) {
    return path.slice(1).map((node) => this.nodes[node].move);
  }

  /** @param {number} end */
  pathTo(end) {
    const path = [];
    for (let node = end; node >= 0; node = this.nodes[node].parent) path.push(node);
    return path.reverse();
  }

  /**
   * @param {number} parent
   * @returns {number | undefined}
   */
  nextOf(parent) {
    const next = this.nodes[parent].next ?? this.nodes.findIndex((node) => node.parent === parent);
    return next < 0 ? undefined : next;
  }

  /** @param {number} target */
  goTo(target) {
    this.current = target;
    for (const node of this.pathTo(target).slice(1)) this.nodes[this.nodes[node].parent].next = node;
  }

  /** @param {string} move A new one starts a variation. */
  play(move) {
    const known = this.nodes.findIndex((node) => node.parent === this.current && node.move === move);
    this.goTo(known >= 0 ? known : this.nodes.push({ parent: this.current, move, comment: '' }) - 1);
  }
}
