// Pictures of the three classic tasks.
import { capitalised, svg } from './dom.js';
import { Stepper } from './stepper.js';

/**
 * @typedef {import('./stepper.js').Film} Film
 * @typedef {{verdict: string, summary: string}} Attempt
 * @typedef {{square: number, heading: number, percepts: string[], action: string, score: number,
 *   risks: number[], visited: boolean[]}} WumpusStep
 */

const CROWN = 'M.2 .78L.12 .3L.34 .52L.5 .2L.66 .52L.88 .3L.8 .78Z';
const DWELLERS = new Map([['P', 'pit'], ['W', 'wumpus'], ['G', 'gold']]);
const INSET_SQUARE = { x: 0.03, y: 0.03, width: 0.94, height: 0.94, rx: 0.08 };

// A piece glides to its place, so it is made only once.
/** @type {(stage: SVGSVGElement, id: number, x: number, y: number, make: () => SVGElement[]) => SVGElement} */
const movePiece = (stage, id, x, y, make) => {
  const known = stage.querySelector(`[data-piece="${id}"]`);
  const piece = known instanceof SVGElement ? known : stage.appendChild(svg('g', { class: 'piece', 'data-piece': id }, ...make()));
  piece.style.translate = `${x}px ${y}px`;
  return piece;
};

/** @type {(run: {size: number, cave: string[], steps: WumpusStep[], end: string, risk_percent: number}) => Film} */
const wumpusFilm = ({ size, cave, steps, end, risk_percent: risked }) => ({
  side: size,
  summary: `The agent risks at most ${risked}% on a step.`,
  frames: steps.length,
  draw(stage, frame) {
    const { square, heading, percepts, action, score, risks, visited } = steps[frame];
    const isLast = frame === steps.length - 1;
    stage.replaceChildren(...cave.map((contents, index) => {
      const secret = isLast ? [...contents].map((letter) => DWELLERS.get(letter)).join(', ') : '';
      const agent = svg('path', { class: 'agent', d: 'M.76 .5L.3 .28L.4 .5L.3 .72Z', transform: `rotate(${-90 * heading} .5 .5)` });
      const risk = svg('text', { class: 'risk', x: 0.5, y: 0.5 }, visited[index] ? '' : `${Math.round(100 * risks[index])}%`);
      return svg('g', { transform: `translate(${index % size} ${size - 1 - Math.floor(index / size)})` },
        svg('rect', { ...INSET_SQUARE, class: visited[index] ? 'square visited' : 'square' }),
        svg('rect', { ...INSET_SQUARE, class: 'danger', opacity: 0.7 * risks[index] }),
        index === square ? agent : risk,
        svg('text', { class: 'secret', x: 0.5, y: 0.82 }, secret));
    }));
    return `Step ${frame + 1} of ${steps.length}: it senses ${percepts.join(', ') || 'nothing'}, ` +
      `and chooses ${action}. Score ${score}.${isLast ? ` ${end}.` : ''}`;
  },
});

/** @type {(start: number[], width: number, moves: string) => number[]} */
const tilesAfter = (start, width, moves) => {
  const steps = [-width, width, -1, 1];
  const tiles = [...start];
  let blank = tiles.indexOf(0);
  for (const move of moves) {
    const next = blank + steps['UDLR'.indexOf(move)];
    [tiles[blank], tiles[next], blank] = [tiles[next], 0, next];
  }
  return tiles;
};

/** @type {(run: Attempt & {width: number, moves: string, goal: number[], frames: number[][]}) => Film} */
const puzzleFilm = ({ width, moves, goal, frames, verdict, summary }) => ({
  side: width,
  frames: moves.length + 1,
  summary,
  draw(stage, frame) {
    tilesAfter(frames[0], width, moves.slice(0, frame)).forEach((tile, cell) => {
      if (tile !== 0)
        movePiece(stage, tile, cell % width, Math.floor(cell / width), () =>
          [svg('rect', INSET_SQUARE), svg('text', { x: 0.5, y: 0.5 }, `${tile}`)]);
    });
    if (verdict === 'unsolvable') return `Unsolvable: no moves lead from here to the goal ${goal.join(goal.length > 10 ? ',' : '')}.`;
    return verdict === 'solved' ? `Move ${frame} of ${moves.length}.` : `${capitalised(verdict)}.`;
  },
});

/** @type {(run: Attempt & {placements: number, frames: {rows: number[], attacked: number[]}[]}) => Film} */
const queensFilm = (run) => ({
  side: run.frames[0]?.rows.length ?? 1,
  summary: run.summary + (run.placements > run.frames.length ? ` Only the last ${run.frames.length} placements are shown.` : ''),
  frames: run.frames.length,
  draw(stage, frame) {
    if (run.frames.length === 0) return `${capitalised(run.verdict)}.`;
    const { rows, attacked } = run.frames[frame];
    if (!stage.hasChildNodes())
      stage.append(...rows.flatMap((_, x) => rows.map((__, y) =>
        svg('rect', { class: `square ${(x + y) % 2 ? 'dark' : 'light'}`, x, y, width: 1, height: 1 }))));
    rows.forEach((row, column) =>
      movePiece(stage, column, column, row, () => [svg('path', { class: 'queen', d: CROWN })])
        .firstElementChild?.classList.toggle('attacked', attacked.includes(column)));
    const end = frame === run.frames.length - 1 ? ` ${capitalised(run.verdict)}.` : '';
    return `Placement ${run.placements - run.frames.length + frame + 1} of ${run.placements}: ${attacked.length} attacked.${end}`;
  },
});

/** @type {Stepper[] | undefined} */
let steppers;

/** @param {URLSearchParams} address */
export function showClassics(address) {
  steppers ??= [new Stepper('wumpus', wumpusFilm), new Stepper('puzzle', puzzleFilm), new Stepper('queens', queensFilm)];
  for (const stepper of steppers) stepper.follow(address);
}
