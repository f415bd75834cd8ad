// Takes the place of the page's own transport.js where there is no server: calls go to workers.
// Without special headers a busy worker can be told nothing, so to stop a search is to end its worker.

const ANSWER_IF_HURRIED = 1; // As in entry.cpp.
const MOST_IDLE = 3;
const GRACE_MS = 50; // A quick call ends by itself, and its worker is kept.

const here = (/** @type {string} */ name) => new URL(name, import.meta.url);
const engine = fetch(here('pentad.wasm')).then((response) => response.arrayBuffer()).then((bytes) => WebAssembly.compile(bytes));

// Browsers keep a page for offline use only from https and from this machine.
navigator.serviceWorker?.register(here('offline.js')).catch(console.warn);

/** @type {{worker: Worker, routes: Set<string>}[]} */
const idle = [];
/** @type {Map<unknown, Call>} By the id in their request. */
const calls = new Map();

/**
 * Like calls go to the same worker, which has their table filled. A spare is always getting ready.
 * @param {string} route
 * @param {WebAssembly.Module} module
 */
function hire(route, module) {
  const addSpare = () => {
    if (idle.length > 0) return;
    idle.push({ worker: new Worker(here('worker.js'), { type: 'module' }), routes: new Set() });
    idle[0].worker.postMessage(module);
  };
  addSpare();
  const [hired] = idle.splice(Math.max(idle.findIndex(({ routes }) => routes.has(route)), 0), 1);
  hired.routes.add(route);
  addSpare();
  return hired;
}

class Call {
  /** @type {string[]} */
  lines = [];
  isDone = false;
  onNews = () => {};
  #hired;
  #isHurried = false;
  #answerIfHurried = '';

  /**
   * @param {string} route
   * @param {object} request
   * @param {WebAssembly.Module} module
   */
  constructor(route, request, module) {
    this.#hired = hire(route, module);
    const { worker } = this.#hired;
    worker.onerror = ({ message }) => this.end(JSON.stringify({ error: `the engine has failed: ${message ?? 'it did not load'}` }));
    worker.onmessage = ({ data: { isDone, kind, line } }) => {
      if (this.isDone) return;
      if (isDone) this.#release();
      else if (kind === ANSWER_IF_HURRIED) this.#answerIfHurried = line;
      else this.lines.push(line);
      if (this.#isHurried) this.hurry();
      this.onNews();
    };
    worker.postMessage({ route, request: JSON.stringify(request) });
  }

  hurry() {
    this.#isHurried = true;
    if (this.#answerIfHurried) this.end(this.#answerIfHurried);
  }

  /** @param {string} [lastLine] */
  end(lastLine) {
    if (this.isDone) return;
    this.isDone = true;
    this.#hired.worker.terminate();
    if (lastLine) this.lines.push(lastLine);
    this.onNews();
  }

  #release() {
    this.isDone = true;
    idle.push(this.#hired);
    if (idle.length > MOST_IDLE) idle.shift()?.worker.terminate();
  }
}

/**
 * @template Answer
 * @param {string} route
 * @param {{id?: unknown}} request
 * @param {AbortSignal} [signal]
 * @returns {AsyncGenerator<Answer>}
 */
export async function* stream(route, request, signal) {
  const module = await engine;
  signal?.throwIfAborted();
  if (route === 'hurry') {
    calls.get(request.id)?.hurry();
    return yield /** @type {Answer} */ ({});
  }
  const call = new Call(route, request, module);
  const wake = () => call.onNews();
  calls.set(request.id, call);
  signal?.addEventListener('abort', wake);
  try {
    while (call.lines.length > 0 || !call.isDone) {
      signal?.throwIfAborted();
      const answer = JSON.parse(call.lines.shift() ?? 'null');
      if (answer?.error) throw new Error(answer.error);
      if (answer) yield answer;
      else await new Promise((resolve) => (call.onNews = () => resolve(null)));
    }
  } finally {
    calls.delete(request.id);
    signal?.removeEventListener('abort', wake);
    setTimeout(() => call.end(), GRACE_MS);
  }
}
