// What Emscripten makes of entry.cpp.
interface Engine {
  _runRoute(name: number, request: number, post: number): void;
  _free(text: number): void;
  addFunction(callback: (kind: number, line: number) => void, signature: string): number;
  stringToNewUTF8(text: string): number;
  UTF8ToString(text: number): string;
}

export default function start(options: {
  instantiateWasm(imports: WebAssembly.Imports, receive: (instance: WebAssembly.Instance) => void): void;
}): Promise<Engine>;
