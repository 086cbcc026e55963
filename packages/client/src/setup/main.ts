import '../content-policy';
import type { Finding } from './diagnosis';
import { examine } from './examine';

const verdictWords: Record<Finding['verdict'], string> = { works: 'OK', broken: 'Broken', untested: 'Not tested' };

function element(tag: string, ...children: (Node | string)[]): HTMLElement {
  const created = document.createElement(tag);
  created.append(...children);
  return created;
}

const findings = await examine();
for (const { check, verdict, detail, fix } of findings) {
  const item = element('li', element('h2', `${check}: ${verdictWords[verdict]}`), element('p', detail));
  if (fix) item.append(element('pre', fix.join('\n')));
  item.dataset.verdict = verdict;
  document.querySelector('ul')?.append(item);
}
document
  .querySelector('[role=status]')
  ?.replaceChildren(
    findings.some(({ verdict }) => verdict === 'broken')
      ? "Something needs mending. Lines in capitals are settings of the server; the others are for nginx's location block."
      : findings.every(({ verdict }) => verdict === 'works')
        ? 'Everything works.'
        : 'Everything works on this computer.',
  );
