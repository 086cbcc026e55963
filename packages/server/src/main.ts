import { withoutYoungGrowth } from './system/heap';

/** Filled in by the bundler. */
declare const COINOP_BUILD: string;
declare const COINOP_VERSION: string;

const { runCommandLine } = await withoutYoungGrowth(() => import('./cli/program'));
await runCommandLine(process.argv, COINOP_VERSION, { build: COINOP_BUILD, builtDir: new URL('.', import.meta.url) });
