// Calls go to the server. The static site has another file in the place of this one.
import { Unreachable } from './unreachable.js';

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
