// Lists the games of the page, and steps through the chosen one.

/**
 * @typedef {{game: number, black: number, white: number, winner: 'black' | 'white' | 'draw', ending: string,
 *   forfeit: string | null, opening: number, moves: string, times: number[], width: number, height: number,
 *   scores?: (number | string | null)[], depths?: (number | null)[]}} PlayedGame
 */

const MOST_LISTED = 1000;
const RESULTS = { black: 'Black wins', white: 'White wins', draw: 'Draw' };

/** @type {(id: string) => HTMLInputElement} */
const part = (id) => /** @type {HTMLInputElement} */ (document.getElementById(id));

/** @type {{names: string[], games: PlayedGame[]}} */
const { names, games } = JSON.parse(part('event').textContent ?? '');
games.sort((a, b) => a.game - b.game);

/** @type {PlayedGame | undefined} */
let shown;

/** @type {(game: PlayedGame) => string[]} */
const cellsOf = (game) => game.moves.match(/[a-z]\d+/g) ?? [];

/** @type {(tag: string, attributes: Record<string, string | number>, text?: string | number) => void} */
function draw(tag, attributes, text = '') {
  const element = document.createElementNS(part('board').namespaceURI, tag);
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, `${value}`);
  element.append(`${text}`);
  part('board').append(element);
}

/** @type {(game: PlayedGame, cells: string[]) => void} */
function drawBoard({ width, height }, cells) {
  part('board').setAttribute('viewBox', `-1.3 -0.7 ${width + 1} ${height + 1}`);
  part('board').replaceChildren();
  for (let x = 0; x < width; x++) {
    draw('line', { x1: x, x2: x, y2: height - 1 });
    draw('text', { x, y: height - 0.2 }, String.fromCharCode(97 + x));
  }
  for (let y = 0; y < height; y++) {
    draw('line', { y1: y, y2: y, x2: width - 1 });
    draw('text', { x: -0.85, y }, height - y);
  }
  cells.forEach((cell, index) => {
    const [x, y] = [cell.charCodeAt(0) - 97, height - Number(cell.slice(1))];
    draw('circle', { cx: x, cy: y, r: 0.46, class: `${index % 2 ? 'white' : 'black'} ${index === cells.length - 1 ? 'latest' : ''}` });
    draw('text', { x, y }, index + 1);
  });
}

/** @type {(game: PlayedGame, index: number) => string} */
function moveText(game, index) {
  const start = `Move ${index + 1}, ${index % 2 ? 'White' : 'Black'}: ${cellsOf(game)[index]}`;
  if (index < game.opening) return `${start}, from the opening`;
  const score = game.scores?.[index] ?? null;
  const depth = game.depths?.[index] ?? null;
  return [start, score !== null && `score ${Number(score) > 0 ? '+' : ''}${score}`, depth !== null && `depth ${depth}`,
    index < game.times.length && `${game.times[index]} ms`].filter(Boolean).join(', ');
}

/** @param {number} wanted */
function goTo(wanted) {
  if (!shown) return;
  const cells = cellsOf(shown);
  const ply = Math.max(0, Math.min(wanted, cells.length));
  part('ply').max = `${cells.length}`;
  part('ply').value = `${ply}`;
  part('move').textContent = ply === 0 ? 'The empty board' : moveText(shown, ply - 1);
  drawBoard(shown, cells.slice(0, ply));
}

/** @type {(game: PlayedGame, row: Element) => void} */
function show(game, row) {
  shown = game;
  part('list').querySelector('[aria-current]')?.removeAttribute('aria-current');
  row.setAttribute('aria-current', 'true');
  part('players').textContent = `Game ${game.game}: ${names[game.black]} (Black) against ${names[game.white]} (White)`;
  part('ending').textContent = `${RESULTS[game.winner]}: ${game.ending}`;
  goTo(Infinity);
}

/** @type {(game: PlayedGame) => HTMLTableRowElement} */
function rowOf(game) {
  const row = document.createElement('tr');
  row.insertCell().append(Object.assign(document.createElement('button'), { textContent: `${game.game}` }));
  for (const text of [names[game.black], names[game.white], RESULTS[game.winner] + (game.forfeit ? ` (${game.forfeit})` : '')])
    Object.assign(row.insertCell(), { className: 'text', textContent: text });
  row.insertCell().append(`${cellsOf(game).length}`);
  row.onclick = () => show(game, row);
  return row;
}

function listGames() {
  const wanted = [part('engine').value, part('opponent').value].filter((value) => value !== '').map(Number);
  const chosen = games.filter((game) =>
    wanted.every((engine) => engine === game.black || engine === game.white) && (game.forfeit || !part('only-forfeits').checked));
  const rows = chosen.slice(0, MOST_LISTED).map(rowOf);
  part('list').replaceChildren(...rows);
  const cut = chosen.length > rows.length ? `; the first ${rows.length} are listed` : '';
  part('count').textContent = `${chosen.length} of ${games.length}${cut}`;
  part('viewer').hidden = rows.length === 0;
  rows[0]?.click();
}

for (const id of ['engine', 'opponent'])
  part(id).append(...names.map((name, index) => new Option(name, `${index}`)).sort((a, b) => a.text.localeCompare(b.text)));
for (const id of ['engine', 'opponent', 'only-forfeits']) part(id).onchange = listGames;

for (const [id, step] of Object.entries({ first: -Infinity, back: -1, forward: 1, last: Infinity }))
  part(id).onclick = () => goTo(part('ply').valueAsNumber + step);
part('ply').oninput = () => goTo(part('ply').valueAsNumber);

document.addEventListener('keydown', ({ key, target }) => {
  if (target instanceof HTMLInputElement || target instanceof HTMLSelectElement) return;
  if (key === 'ArrowLeft' || key === 'ArrowRight') part(key === 'ArrowLeft' ? 'back' : 'forward').click();
});

document.addEventListener('click', ({ target }) => {
  if (!(target instanceof HTMLElement) || target.dataset.engine === undefined) return;
  part('engine').value = target.dataset.engine;
  part('opponent').value = target.dataset.opponent ?? '';
  part('only-forfeits').checked = part('forfeits').contains(target);
  listGames();
  part('games').scrollIntoView();
});

listGames();
