// Requests to the server. docs/board.md lists the routes.

// The server is not there, or is busy. The same request may work later.
export class Unreachable extends Error {}

/**
 * Yields each line of the answer as it comes. Aborting stops the server's work, too.
 * @template Answer
 * @param {string} route
 * @param {object} request
 * @param {AbortSignal} [signal]
 * @returns {AsyncGenerator<Answer>}
 */
export async function* stream(route, request, signal) {
  const response = await fetch(`api/${route}`, {
    method: 'POST',
    headers: { 'Content-Type': 'application/json' },
    body: JSON.stringify(request),
    signal,
  }).catch(() => null);
  signal?.throwIfAborted();
  if (!response?.body) throw new Unreachable('the server does not answer; the game is kept in this browser');

  const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
  const read = () => reader.read().catch(() => {
    signal?.throwIfAborted();
    throw new Unreachable('the server has stopped');
  });
  let unfinished = '';
  for (let chunk = await read(); !chunk.done; chunk = await read()) {
    const lines = chunk.value.split('\n');
    lines[0] = unfinished + lines[0];
    unfinished = lines.pop() ?? '';
    for (const line of lines) {
      signal?.throwIfAborted();
      const answer = JSON.parse(line);
      if (answer.error) throw new (response.status === 429 ? Unreachable : Error)(answer.error);
      yield answer;
    }
  }
}

/**
 * For a route with one answer.
 * @template Answer
 * @param {string} route
 * @param {object} request
 * @param {AbortSignal} [signal]
 * @returns {Promise<Answer>}
 */
export async function ask(route, request, signal) {
  /** @type {Answer | undefined} */
  let answer;
  for await (const line of stream(route, request, signal)) answer = line;
  signal?.throwIfAborted();
  if (!answer) throw new Unreachable('the server has stopped');
  return answer;
}

// Work of which only the latest counts.
export class Task {
  #controller = new AbortController();

  stop() {
    this.#controller.abort();
  }

  /** @returns {AbortSignal} */
  restart() {
    this.stop();
    this.#controller = new AbortController();
    return this.#controller.signal;
  }
}
