/// <reference types="vite/client" />

/** Set by the bundler, and the same in the server that was built with this page. */
declare const COINOP_BUILD: string;
/** The catalogues that the build has found. */
declare const COINOP_LANGUAGES: readonly string[];
