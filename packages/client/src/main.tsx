import './content-policy';
import './theme/base.css';
import './input/presses';
import './input/gamepad';
import { createRoot } from 'react-dom/client';
import { App } from './app';
import { followCookie } from './net/api';
import { checkBuild } from './net/upgrade';
import { surviveTranslation } from './ui/translation';

surviveTranslation();
followCookie();
window.addEventListener('vite:preloadError', checkBuild);

const root = document.getElementById('root');
if (root) createRoot(root).render(<App />);
