/** The oldest browsers that the page is built for. `theme/old-browser.css` turns away the ones before them. */
export const oldestBrowsers = { chrome: '111', edge: '111', firefox: '126', safari: '16.4' };

/** The same, as Vite and esbuild take them. */
export const browserTargets = Object.entries(oldestBrowsers).map(([name, version]) => name + version);
