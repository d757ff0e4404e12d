// The host of a JavaScript or TypeScript solution. bench/judge/runtime.h describes its two
// commands.
'use strict';
const { spawnSync } = require('child_process');
const { Console } = require('console');
const fs = require('fs');
const { createRequire } = require('module');
const { Writable } = require('stream');
const { pathToFileURL } = require('url');
const { inspect } = require('util');
const { Worker, isMainThread } = require('worker_threads');

/** @typedef {(board: number[][]) => unknown} Solve */

const STACK_MEBIBYTES = 64;
const MOST_FRAMES = 8;
const SCHEDULE = '/proc/thread-self/schedstat';

/** The judge's globals, by their packages. @type {Record<string, string[]>} */
const PROVIDED = {
    '@datastructures-js/deque': ['Deque'],
    '@datastructures-js/priority-queue': ['PriorityQueue', 'MinPriorityQueue', 'MaxPriorityQueue'],
    '@datastructures-js/queue': ['Queue'],
    'lodash': ['_'],
};

// Bound before a solution can replace them.
const { exit, hrtime: { bigint: now } } = process;

const [path, functionName, places, folder, ...descriptors] = process.argv.slice(2);
const [REQUEST, ANSWERED, SECONDS, ANSWERS, SIZES, STARTS, COMPLAINT, COMPLAINT_SIZE, CELLS] =
    places.split(',').map(Number);
const [socket, exchange] = descriptors.map(Number);
const isTypeScript = path.endsWith('.ts');
const source = fs.readFileSync(`${folder}/solution.${isTypeScript ? 'ts' : 'js'}`, 'utf8')
    .replace(/^#!/, '//');
const isModule = !isTypeScript && /^\s*(export|import)\b/m.test(source) && !isScript();
const program = `${folder}/program.${isModule ? 'mjs' : 'cjs'}`;

/** Its message completes "NAME ...". */
class Complaint extends Error {}

/** Only a file that needs it becomes a module, which would refuse an undeclared variable. */
function isScript() {
    try {
        return Boolean(new Function(source));
    } catch {
        return false;
    }
}

/** Without its library, tsc checks the syntax alone, and then misses the library. */
function transpile() {
    const options = '--noLib --noResolve --inlineSourceMap --esModuleInterop --module commonjs'
        + ' --useDefineForClassFields false';
    let said = '';
    fs.writeFileSync(`${folder}/program.cts`, source);
    // An older target would make #private fields slow. Before 4.6, tsc knows no es2022.
    for (const target of ['es2022', 'esnext']) {
        const words = `${options} --target ${target} program.cts`.split(' ');
        const { stdout, stderr } = spawnSync('tsc', words, { cwd: folder });
        said = `${stdout}${stderr}`;
        if (fs.existsSync(program))
            return said.split('\n').filter(line => line.startsWith('program.cts(')).join('\n');
    }
    throw new Complaint(`could not use tsc: ${said}`);
}

function checkSyntax() {
    fs.writeFileSync(program, source);
    const { stderr, status } = spawnSync(process.execPath, ['--check', program]);
    return status === 0 ? '' : `${stderr}`.split('\n    at ')[0];
}

/** Writes the program, which is plain JavaScript. */
function compile() {
    const faults = isTypeScript ? transpile() : checkSyntax();
    fs.writeSync(1, new TextEncoder().encode('started\n'));
    if (faults)
        throw new Complaint(`has a syntax error\n${withOwnPath(faults)}`);

    // The names are handed over first, as the end may not be reached. No line changes its number.
    const code = fs.readFileSync(program, 'utf8');
    const isStrict = /^\s*['"]use strict/.test(code.replace(/\/\/.*|\/\*[^]*?\*\//g, ''));
    fs.writeFileSync(program, `${isStrict ? '"use strict";' : ''}globalThis.snakebenchNames = `
        + `[() => ${functionName}, () => Solution];${code}`);
    fs.symlinkSync('libraries/node_modules', `${folder}/node_modules`);
}

/** @param {string} text */
function withOwnPath(text) {
    return text.split(`${pathToFileURL(folder)}/`).join('').split(`${folder}/`).join('')
        .replace(/program\.(cts|cjs|mjs)/g, () => path);
}

/** @param {() => unknown} name */
function valueIfDefined(name) {
    try {
        return name();
    } catch {
        return undefined;
    }
}

/** @param {unknown} exported @returns {Solve | undefined} */
function find(exported) {
    const [own, Owner] = (Reflect.get(globalThis, 'snakebenchNames') || []).map(valueIfDefined);
    /** @type {Solve | false} */
    const method = typeof Owner === 'function' && (board => new Owner()[functionName](board));
    return [own, Owner?.[functionName]?.bind(Owner), method, Object(exported)[functionName],
        exported].find(candidate => typeof candidate === 'function');
}

/** Only what the solution may use is loaded. What is missing is named once it is used. */
function provide() {
    const words = new Set(source.split(/[^\w$]+/));
    for (const [name, globals] of Object.entries(PROVIDED)) {
        const library = globals.some(each => words.has(each))
            && valueIfDefined(() => createRequire(program)(name));
        for (const each of library ? globals : [])
            Reflect.set(globalThis, each, each === '_' ? library : Object(library)[each]);
    }
}

/**
 * The missing library that caused this error, or ''.
 * @param {unknown} problem
 */
function lack(problem) {
    const { code, message } = Object(problem), [line] = `${message}`.split(/\n| imported from/);
    const isMissing = /MODULE_NOT_FOUND/.test(code);
    for (const [name, globals] of Object.entries(PROVIDED)) {
        if (isMissing ? line.includes(`'${name}'`)
            : globals.some(each => line === `${each} is not defined`))
            return `${name}: run \`npm ci --prefix ${fs.realpathSync(`${folder}/libraries`)}\``;
    }
    return isMissing ? `a library that is missing: ${withOwnPath(line)}` : '';
}

/**
 * Also gives a line for any later complaint, if the code at the top level did not finish.
 * @returns {Promise<[Solve, string]>}
 */
async function load() {
    // A worker's own streams would keep all that it prints until it is idle, which it never is.
    const sink = new Writable({ write: (_text, _encoding, done) => done() });
    process.stdout.write = process.stderr.write = () => true;
    Object.assign(globalThis, { console: new Console(sink) });
    provide();
    // A driver ends only itself, also from a callback.
    process.exit = () => { throw new Complaint('called process.exit'); };
    process.on('uncaughtException', () => {});
    let exported, note = '';
    try {
        exported = (await import(`${pathToFileURL(program)}`)).default;
    } catch (problem) {
        // What follows a solution is its driver, which may want input or find a wrong answer.
        if (lack(problem) || !find(undefined))
            throw problem;
        note = `\nAt its top level it ${describe(problem).split('\n')[0]}.`;
    }
    Object.assign(process, { exit });
    const solve = find(exported);
    if (!solve)
        throw new Complaint(`has no function ${functionName}`);
    return [solve, note];
}

/**
 * A line that completes "NAME ...", and then the user's own part of the stack.
 * @param {unknown} problem
 */
function describe(problem) {
    if (problem instanceof Complaint)
        return problem.message;
    if (lack(problem))
        return `needs ${lack(problem)}`;
    if (!(problem instanceof Error))
        return `threw ${inspect(problem, { breakLength: Infinity })}`;
    /** @param {string} frame */
    const lineOf = frame => Number((/^ +at .*program\.\w+:(\d+):\d+\)?$/.exec(frame) || [])[1]);
    const frames = [...new Set(`${problem.stack}`.split('\n'))]
        .filter(frame => lineOf(frame) > 0).slice(0, MOST_FRAMES);
    return [`threw ${problem.name}${frames.length ? ` at line ${lineOf(frames[0])}` : ''}`,
        `${problem}`.split('\nRequire stack:')[0], ...frames].map(withOwnPath).join('\n');
}

/** How long this thread has waited for a core, if the kernel reports that. */
function waitedNanoseconds() {
    return fs.existsSync(SCHEDULE) ? Number(fs.readFileSync(SCHEDULE, 'utf8').split(' ')[1]) : 0;
}

/** @param {number} place @param {number} count */
function read(place, count) {
    const values = new Int32Array(count);
    fs.readSync(exchange, values, 0, values.byteLength, place);
    return values;
}

/** @param {number} place @param {ArrayBufferView} values */
function write(place, values) {
    fs.writeSync(exchange, values, 0, values.byteLength, place);
}

/**
 * Its arrays have no holes, like those of JSON.parse.
 * @param {number} index
 */
function readBoard(index) {
    const [size] = read(SIZES + 4 * index, 1);
    const [start] = new BigUint64Array(read(STARTS + 8 * index, 2).buffer);
    const cells = read(CELLS + Number(start), size * size);
    const board = [];
    for (let first = 0; first < cells.length; first += size) {
        const row = [];
        for (let column = 0; column < size; column++)
            row.push(cells[first + column]);
        board.push(row);
    }
    return board;
}

/** @param {number} index @param {unknown} value */
function answer(index, value) {
    if (typeof value !== 'number' || !Number.isInteger(value))
        throw new Complaint(
            `returned ${inspect(value).split('\n')[0].slice(0, 40)}, which is not an integer`);
    if (value !== (value | 0))
        throw new Complaint(`answered ${value}`);
    write(ANSWERS + 4 * index, Int32Array.of(value));
    write(ANSWERED, Int32Array.of(index + 1));
}

/** @param {Solve} solve @param {number} first @param {number} end */
function timeBatch(solve, first, end) {
    const boards = Array.from({ length: end - first }, (_, index) => readBoard(first + index));
    const answers = [];
    try {
        const opened = now();
        const before = waitedNanoseconds();
        const started = now();
        for (let index = 0; index < boards.length; index++)
            answers.push(solve(boards[index]));
        const elapsed = Number(now() - started);
        const waited = waitedNanoseconds() - before;
        // Reading the counter may itself wait, so waits are taken off a span that includes it.
        const held = Number(now() - opened) - waited;
        return 0 < held && held < elapsed ? held : elapsed;
    } finally {
        answers.forEach((value, index) => answer(first + index, value));
    }
}

/** @param {Solve} solve */
function reply(solve) {
    const [first, measured, end, batch] = read(REQUEST, 4);
    for (let index = first; index < measured; index++)
        answer(index, solve(readBoard(index)));
    let nanoseconds = 0;
    for (let start = measured; start < end; start += batch)
        nanoseconds += timeBatch(solve, start, Math.min(start + batch, end));
    write(SECONDS, Float64Array.of(nanoseconds / 1e9));
}

async function serve() {
    const bell = new Uint8Array(1);
    let solve, note = '';
    while (fs.writeSync(socket, bell) && fs.readSync(socket, bell, 0, 1, null)) {
        try {
            if (!solve)
                [solve, note] = await load();
            reply(solve);
        } catch (problem) {
            const text = new TextEncoder().encode(describe(problem) + note);
            write(COMPLAINT, text.slice(0, COMPLAINT_SIZE));
        }
    }
}

async function main() {
    if (!socket)
        compile();
    await (socket ? serve() : load());
    exit(0); // no timer of the solution holds it up
}

if (isMainThread) {
    // Only a worker can choose the size of its stack.
    const resourceLimits = { stackSizeMb: STACK_MEBIBYTES };
    new Worker(__filename, { argv: process.argv.slice(2), resourceLimits })
        .on('exit', status => process.exit(status));
} else {
    main().catch(problem => {
        fs.writeSync(2, new TextEncoder().encode(`it ${describe(problem)}\n`));
        exit(1);
    });
}
