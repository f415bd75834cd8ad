// Pictures of the three classic tasks.
import { capitalised, svg } from './dom.js';
import { Stepper } from './stepper.js';

/**
 * @typedef {import('./stepper.js').Film} Film
 * @typedef {{verdict: string, cause: string, steps: number, restarts: number}} Attempt
 * @typedef {{square: number, heading: number, percepts: string[], action: string, score: number,
 *   risks: number[], visited: boolean[]}} WumpusStep
 */

const CROWN = 'M.2 .78L.12 .3L.34 .52L.5 .2L.66 .52L.88 .3L.8 .78Z';
const DWELLERS = new Map([['P', 'pit'], ['W', 'wumpus'], ['G', 'gold']]);
const INSET_SQUARE = { x: 0.03, y: 0.03, width: 0.94, height: 0.94, rx: 0.08 };

/** @type {(attempt: Attempt) => string} */
const verdictOf = ({ verdict, cause }) => `${capitalised(verdict)}${cause ? `: ${cause}` : ''}.`;

// A piece glides to its place, so it is made only once.
/** @type {(stage: SVGSVGElement, id: number, x: number, y: number, make: () => SVGElement[]) => SVGElement} */
const movePiece = (stage, id, x, y, make) => {
  const known = stage.querySelector(`[data-piece="${id}"]`);
  const piece = known instanceof SVGElement ? known : stage.appendChild(svg('g', { class: 'piece', 'data-piece': id }, ...make()));
  piece.style.translate = `${x}px ${y}px`;
  return piece;
};

/** @type {(run: {size: number, cave: string[], steps: WumpusStep[], end: string}) => Film} */
const wumpusFilm = ({ size, cave, steps, end }) => ({
  side: size,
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

/** @type {(run: Attempt & {width: number, length: number, frames: number[][]}) => Film} */
const puzzleFilm = (run) => ({
  side: run.width,
  frames: run.frames.length,
  draw(stage, frame) {
    run.frames[frame].forEach((tile, cell) => {
      if (tile !== 0)
        movePiece(stage, tile, cell % run.width, Math.floor(cell / run.width), () =>
          [svg('rect', INSET_SQUARE), svg('text', { x: 0.5, y: 0.5 }, `${tile}`)]);
    });
    return run.verdict === 'solved'
      ? `Move ${frame} of ${run.length}. The search made ${run.steps.toLocaleString('en')} nodes.`
      : verdictOf(run);
  },
});

/** @type {(run: Attempt & {frames: {rows: number[], attacked: number[]}[]}) => Film} */
const queensFilm = (run) => ({
  side: run.frames[0]?.rows.length ?? 1,
  frames: run.frames.length,
  draw(stage, frame) {
    if (run.frames.length === 0) return verdictOf(run);
    const { rows, attacked } = run.frames[frame];
    if (!stage.hasChildNodes())
      stage.append(...rows.flatMap((_, x) => rows.map((__, y) =>
        svg('rect', { class: `square ${(x + y) % 2 ? 'dark' : 'light'}`, x, y, width: 1, height: 1 }))));
    rows.forEach((row, column) =>
      movePiece(stage, column, column, row, () => [svg('path', { class: 'queen', d: CROWN })])
        .firstElementChild?.classList.toggle('attacked', attacked.includes(column)));
    const summary = frame === run.frames.length - 1 ? ` ${verdictOf(run)} ${run.steps} steps, ${run.restarts} restarts.` : '';
    return `Placement ${frame + 1} of ${run.frames.length}: ${attacked.length} attacked.${summary}`;
  },
});

export function showClassics() {
  for (const stepper of [new Stepper('wumpus', wumpusFilm), new Stepper('puzzle', puzzleFilm), new Stepper('queens', queensFilm)])
    stepper.run();
}
