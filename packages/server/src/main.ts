import { runCommandLine } from './cli/program';

/** Filled in by the bundler. */
declare const COINOP_BUILD: string;

await runCommandLine(process.argv, { build: COINOP_BUILD, builtDir: new URL('.', import.meta.url) });
