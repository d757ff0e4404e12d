// What the adapter uses of Node.js, for the type checker. Not every build of Node.js has its types.
declare const __filename: string;
declare const process: {
    argv: string[];
    execPath: string;
    stdout: { write(text: string): boolean };
    stderr: { write(text: string): boolean };
    hrtime: { bigint(): bigint };
    on(event: 'uncaughtException', listener: () => void): void;
    exit(status: number): never;
};
declare class TextEncoder {
    encode(text: string): Uint8Array;
}

declare module 'child_process' {
    function spawnSync(program: string, words: string[], options?: { cwd: string }):
        { stdout: Uint8Array; stderr: Uint8Array; status: number | null };
}
declare module 'console' {
    class Console {
        constructor(stream: import('stream').Writable);
    }
}
declare module 'fs' {
    function existsSync(path: string): boolean;
    function realpathSync(path: string): string;
    function symlinkSync(target: string, path: string): void;
    function readFileSync(path: string, encoding: 'utf8'): string;
    function writeFileSync(path: string, text: string): void;
    function readSync(descriptor: number, into: ArrayBufferView, offset: number, length: number,
                      position: number | null): number;
    function writeSync(descriptor: number, from: ArrayBufferView, offset?: number, length?: number,
                       position?: number): number;
}
declare module 'module' {
    function createRequire(path: string): (name: string) => unknown;
}
declare module 'stream' {
    class Writable {
        constructor(options: { write(text: Uint8Array, encoding: string, done: () => void): void });
    }
}
declare module 'url' {
    function pathToFileURL(path: string): { toString(): string };
}
declare module 'util' {
    function inspect(value: unknown, options?: { breakLength: number }): string;
}
declare module 'worker_threads' {
    const isMainThread: boolean;
    class Worker {
        constructor(path: string,
                    options: { argv: string[]; resourceLimits: { stackSizeMb: number } });
        on(event: 'exit', listener: (status: number) => void): this;
    }
}
