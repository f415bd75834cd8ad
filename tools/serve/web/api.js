// Calls of the routes, which docs/board.md lists.
import { stream } from './transport.js';
import { Unreachable } from './unreachable.js';

export { Unreachable, stream };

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
