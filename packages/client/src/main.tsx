import './content-policy';
import './theme/base.css';
import './input/presses';
import './input/gamepad';
import { createRoot } from 'react-dom/client';
import { App } from './app';
import { startLanguage } from './i18n/language';
import { followCookie } from './net/api';
import { arcade, refreshArcade } from './net/arcade';
import { checkBuild } from './net/upgrade';
import { surviveTranslation } from './ui/browser-translation';

surviveTranslation();
const refreshing = refreshArcade();
const speaking = startLanguage(() => refreshing.then(() => arcade.get()?.language ?? null));
followCookie();
window.addEventListener('vite:preloadError', checkBuild);

const root = document.getElementById('root');
// The style sheet hides it from a browser that is too old, which must not take a seat unseen.
if (root && getComputedStyle(root).display !== 'none') void speaking.then(() => createRoot(root).render(<App />));
