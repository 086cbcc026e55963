import { times } from '@coinop/shared/engine/lists';
import type { Path } from '@coinop/shared/games/maker/fields';
import type { Design } from '@coinop/shared/games/maker/file';
import { type Warning, warningsFor } from '@coinop/shared/games/maker/warnings';
import { en, t } from '@coinop/shared/i18n/translate';
import { type ReactNode, useDeferredValue, useEffect, useMemo, useState } from 'react';
import { flushSync } from 'react-dom';
import { openDialog } from '../../../input/device';
import { useKeyLabel } from '../../../input/key-labels';
import { useLoading } from '../../../state/loading';
import { Store, useStore } from '../../../state/store';
import { Button, LinkButton } from '../../../ui/button';
import { Tabs } from '../../../ui/fields';
import { MuteButton } from '../../../ui/icon';
import layout from '../../../ui/layout.module.css';
import { Loaded } from '../../../ui/notice';
import { Page } from '../../../ui/page';
import cabinet from '../cabinet';
import { CreditLine, NoSuchGame } from '../gallery/game-link';
import { loadSaved } from '../gallery/requests';
import { HowToPlay } from '../title';
import { AgentSection } from './agent-section';
import { ConflictDialog, FileDialog, ShareDialog } from './dialogs';
import { type Draft, draftOf, hasUnsavedChanges, listDrafts, proofOf, readDraft } from './drafts';
import styles from './editor.module.css';
import { type Form, FormContext } from './form';
import { GameSection } from './game-section';
import { MapSection } from './map-section';
import { PlayerSection } from './player-section';
import { Preview } from './preview';
import { RuleSection } from './rule-section';
import { TestSection } from './test-section';
import { Tour, tourSteps } from './tour';
import { type Work, Workbench } from './workbench';

const sections = [en('Game'), en('Map'), en('Player'), en('Agents'), en('Rules'), en('Test')] as const;
type Section = (typeof sections)[number];
const sectionOfField: Record<string, Section> = {
  field: 'Map',
  background: 'Map',
  player: 'Player',
  agents: 'Agents',
  levels: 'Map',
  rules: 'Rules',
  counters: 'Rules',
};

/** `key` is a draft's, or the id of a saved game, which this browser may not have seen before. */
async function findDraft(key: string): Promise<Draft | null> {
  const draft = readDraft(key) ?? listDrafts().find(({ base }) => base?.id === key);
  if (draft) return draft;
  const saved = await loadSaved(key);
  return saved && draftOf(saved);
}

export function EditorPage({ draftKey }: { draftKey: string }): ReactNode {
  const loading = useLoading(draftKey, () => findDraft(draftKey).then((draft) => draft && new Workbench(draft)));
  if (loading.value) return <Editor bench={loading.value} />;
  return (
    <Page title="Game Maker">
      <Loaded from={loading}>
        {() => <NoSuchGame>{t('It is not in this browser or in your profile.')}</NoSuchGame>}
      </Loaded>
    </Page>
  );
}

function describeSaving({ draft, isKept, isSaving, failure }: Work): { text: string; isBad: boolean } {
  if (isSaving) return { text: t('Saving…'), isBad: false };
  if (!hasUnsavedChanges(draft))
    return { text: t('Saved as revision {revision}', { revision: draft.base?.revision ?? 0 }), isBad: false };
  const kept = isKept ? t('Draft kept in this browser') : t('This browser cannot keep the draft: save or export it');
  return {
    text: failure ? `${t('Not saved. {failure}', { failure })} ${kept}` : kept,
    isBad: !isKept || failure !== null,
  };
}

/** Keeps the draft in step with other tabs and with the server, and works the editor's shortcuts. */
function useWindow(bench: Workbench): void {
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const onKeyDown = (event: KeyboardEvent): void => {
      const actions: Record<string, () => unknown> = {
        z: event.shiftKey ? bench.redo : bench.undo,
        y: bench.redo,
        s: () => bench.save(),
      };
      // On a layout with no Latin letters, the key's place decides.
      const act = actions[(/^[a-z]$/i.test(event.key) ? event.key : event.code.replace('Key', '')).toLowerCase()];
      if (!act || !(event.ctrlKey || event.metaKey) || event.altKey || openDialog()) return;
      event.preventDefault();
      act();
    };
    const onLeave = (event: Event): void => {
      if (!bench.get().isKept && hasUnsavedChanges(bench.get().draft)) event.preventDefault();
    };
    window.addEventListener('keydown', onKeyDown, options);
    window.addEventListener('beforeunload', onLeave, options);
    // A frozen tab misses storage events, so it also looks when it is used again.
    for (const name of ['storage', 'focus', 'pageshow']) window.addEventListener(name, bench.followOtherTabs, options);
    // With no answer the draft stands as it is, and a save will tell.
    bench.refresh().catch(() => {});
    return () => listening.abort();
  }, [bench]);
}

/** They follow a moment later, so that they never hold up a brush stroke. */
function useWarnings(game: Design): Warning[] {
  const settled = useDeferredValue(game);
  return useMemo(() => warningsFor(settled), [settled]);
}

function Editor({ bench }: { bench: Workbench }): ReactNode {
  const work = useStore(bench);
  const { game, notes, remixOf, proofs, tour } = work.draft;
  const [section, setSection] = useState<Section>('Game');
  const [agent, setAgent] = useState(0);
  const [level, setLevel] = useState(0);
  const [lights] = useState(() => new Store<readonly number[]>([]));
  const [dialog, setDialog] = useState<'share' | 'file' | null>(null);
  const keyLabel = useKeyLabel(cabinet);
  useWindow(bench);
  const warnings = useWarnings(game);
  const noted = notes.flatMap(({ line, path, message }) =>
    path ? [{ path, message: t('Line {line}: {message}', { line, message }) }] : [],
  );
  const form: Form = {
    game,
    warnings: [...warnings, ...noted],
    set: (paths, value, gesture) => bench.setFields(paths, value, gesture),
    change: (changed, gesture) => bench.change(changed, gesture),
  };

  function show(path: Path): void {
    const [top = '', index] = path.split('.');
    flushSync(() => {
      setSection(sectionOfField[top] ?? 'Game');
      if (top === 'agents') setAgent(Number(index));
      if (top === 'levels') setLevel(Number(index));
    });
    const field = document.querySelector(`[data-path="${path}"]`);
    field?.closest('details')?.setAttribute('open', '');
    field?.scrollIntoView({ block: 'center' });
    field?.querySelector<HTMLElement>('input, select, button')?.focus({ preventScroll: true });
  }

  const saving = describeSaving(work);
  const header = (
    <div className={styles.bar}>
      <LinkButton kind="quiet" size="small" href="/?show=own" aria-label={t('All games')}>
        ←
      </LinkButton>
      <div className={styles.heading}>
        <h1 translate="no">{game.name}</h1>
        <p className={saving.isBad ? layout.problem : layout.hint} role="status">
          {saving.text}
        </p>
      </div>
      <MuteButton />
      <div className={styles.commands}>
        <Button size="small" disabled={work.history.past.length === 0} onClick={bench.undo}>
          {t('Undo')}
        </Button>
        <Button size="small" disabled={work.history.future.length === 0} onClick={bench.redo}>
          {t('Redo')}
        </Button>
        <Button size="small" onClick={() => setDialog('file')}>
          {t('File')}
        </Button>
        <Button size="small" onClick={() => bench.save()}>
          {t('Save')}
        </Button>
        <Button kind="primary" size="small" onClick={() => setDialog('share')}>
          {t('Share')}
        </Button>
      </div>
    </div>
  );

  return (
    <Page title={`${game.name} · Game Maker`} header={header} className={styles.editor}>
      <div className={styles.tabs}>
        <Tabs
          label={t('Part of the game')}
          value={section}
          options={sections.map((value) => ({ value, label: t(value) }))}
          onChange={setSection}
        />
      </div>
      <div key={section} className={styles.form}>
        {tour !== null && (
          <Tour
            step={tour}
            onGo={(step) => {
              bench.setTour(step);
              setSection(tourSteps[(step ?? 0) - 1]?.section ?? section);
            }}
          />
        )}
        {notes.length > 0 && <ImportNotes notes={notes} onDismiss={bench.dismissNotes} />}
        <FormContext value={form}>
          {section === 'Game' && <GameSection />}
          {section === 'Map' && <MapSection chosen={level} onChoose={setLevel} />}
          {section === 'Player' && <PlayerSection />}
          {section === 'Agents' && <AgentSection chosen={agent} onChoose={setAgent} />}
          {section === 'Rules' && <RuleSection lights={lights} />}
          {section === 'Test' && (
            <TestSection
              proven={times(Math.max(1, game.levels.length), (index) => index + 1).filter((each) =>
                proofs.includes(proofOf(game, each)),
              )}
            />
          )}
        </FormContext>
      </div>
      <Preview game={game} level={level} lights={lights} onLevel={setLevel} onFinished={bench.prove} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard must reach it. */}
      <section className={styles.aside} aria-label={t('About the game')} tabIndex={0}>
        <WarningList warnings={warnings} names={game.agents.map(({ name }) => name)} onShow={show} />
        <HowToPlay game={game} keyLabel={keyLabel} />
        <CreditLine credit={remixOf} />
      </section>
      {dialog === 'share' && <ShareDialog bench={bench} onClose={() => setDialog(null)} />}
      {dialog === 'file' && <FileDialog bench={bench} onClose={() => setDialog(null)} />}
      {work.conflict && <ConflictDialog bench={bench} theirs={work.conflict} />}
    </Page>
  );
}

function ImportNotes({ notes, onDismiss }: { notes: Draft['notes']; onDismiss(): void }): ReactNode {
  return (
    <section className={layout.callout} aria-label={t('Problems in the imported file')}>
      <strong>{t('The file is imported, apart from this:')}</strong>
      <Button size="small" onClick={onDismiss}>
        {t('Dismiss')}
      </Button>
      <ul className={styles.notes}>
        {[...notes.entries()].map(([place, { line, message }]) => (
          <li key={place}>{t('Line {line}: {message}', { line, message })}</li>
        ))}
      </ul>
    </section>
  );
}

function WarningList({
  warnings,
  names,
  onShow,
}: {
  warnings: Warning[];
  names: string[];
  onShow(path: Path): void;
}): ReactNode {
  const textOf = ({ path, message }: Warning): string => {
    const [top = '', index] = path.split('.');
    const part = top === 'rules' ? t('Rule {number}', { number: Number(index) + 1 }) : t(sectionOfField[top] ?? 'Game');
    return `${top === 'agents' ? names[Number(index)] : part}: ${message}`;
  };
  // Two axes that are the same give the same warning twice.
  const distinct = warnings.filter((warning, index) => warnings.map(textOf).indexOf(textOf(warning)) === index);
  return (
    distinct.length > 0 && (
      <ul className={styles.warnings} aria-label={t('Warnings')}>
        {distinct.map((warning) => (
          <li key={textOf(warning)}>
            <button type="button" onClick={() => onShow(warning.path)}>
              {textOf(warning)}
            </button>
          </li>
        ))}
      </ul>
    )
  );
}
