// The server is not there, or is busy. The same request may work later.
export class Unreachable extends Error {}
