// Runs one call at a time. The first message is the compiled engine.
import start from './pentad.js';

/** @param {WebAssembly.Module} module */
async function startEngine(module) {
  const engine = await start({ instantiateWasm: (imports, receive) => receive(new WebAssembly.Instance(module, imports)) });
  const post = engine.addFunction((kind, line) => postMessage({ kind, line: engine.UTF8ToString(line) }), 'vip');
  return (/** @type {string} */ route, /** @type {string} */ request) => {
    const [name, body] = [route, request].map(engine.stringToNewUTF8);
    engine._runRoute(name, body, post);
    [name, body].forEach((text) => engine._free(text));
  };
}

self.onmessage = ({ data: module }) => {
  const started = startEngine(module);
  self.onmessage = ({ data: { route, request } }) =>
    started.then((run) => run(route, request)).then(() => postMessage({ isDone: true }), reportError);
};
