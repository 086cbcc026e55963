import { pixel } from '@coinop/shared/engine/fixed';
import { times } from '@coinop/shared/engine/lists';
import { createRng } from '@coinop/shared/engine/rng';
import { kindAt, leastTiles, sizeOfLevel, tileKinds } from '@coinop/shared/games/maker/arena';
import type { Design, Level } from '@coinop/shared/games/maker/file';
import { floorSymbol, startSymbols, wallSymbol } from '@coinop/shared/games/maker/file-2';
import { placeIn } from '@coinop/shared/games/maker/ground';
import { shownName } from '@coinop/shared/games/maker/names';
import { programOf } from '@coinop/shared/games/maker/program';
import { buildLayout } from '@coinop/shared/games/maker/tiles';
import { caps } from '@coinop/shared/games/maker/tuning';
import { newThing } from '@coinop/shared/games/maker/world';
import { t } from '@coinop/shared/i18n/translate';
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import * as z from 'zod';
import { createPen } from '../../../stage/pen';
import type { Sprite } from '../../../theme/assets';
import { hud } from '../../../theme/maker/palette';
import { Button } from '../../../ui/button';
import layout from '../../../ui/layout.module.css';
import { figureAt, paintFigure } from '../figures';
import { Ground } from '../ground';
import { createSkinCache, spriteOf, tileSprite } from '../looks';
import { Picture } from '../picture';
import { Board } from './board';
import styles from './editor.module.css';
import { levelFromForm, withLevels } from './edits';
import { Entry, Remarks, useForm } from './form';
import { LevelDialog } from './level-dialog';
import { previewSeed } from './preview';
import { useTyping } from './typing';

function paint(canvas: HTMLCanvasElement, game: Design, level: number, map: readonly string[]): void {
  const arena = programOf(game).arenaFor(level);
  const { tiles, agents, starts } = buildLayout(game, arena, createRng(previewSeed));
  const ground = new Ground(game);
  ground.update(arena.columns, tiles);
  const size = { width: ground.canvas.width, height: ground.canvas.height };
  const context = Object.assign(canvas, size).getContext('2d');
  if (!context) return;
  const [pen, skinOf] = [createPen(context, size, 1), createSkinCache(game, 1)];
  context.imageSmoothingEnabled = false;
  context.drawImage(ground.canvas, 0, 0);
  const put = (kind: number, { x, y }: { x: number; y: number }, mark: string): void => {
    paintFigure(pen, arena, figureAt(newThing(0, kind, x, y, [])), skinOf(kind, -1), 0);
    pen.text(mark, x / pixel + 1, y / pixel + 1, { colour: hud.shadow });
    pen.text(mark, x / pixel, y / pixel, { colour: hud.accent });
  };
  for (const { cell, agent } of agents) {
    const { sprite, drawing, symbol } = game.agents[agent] ?? {};
    put(agent, placeIn(arena, cell, kindAt(arena, agent)), sprite === 'nothing' && !drawing ? (symbol ?? '') : '');
  }
  for (const cell of starts) {
    put(
      arena.playerKind,
      placeIn(arena, cell, kindAt(arena, arena.playerKind)),
      map[Math.floor(cell / arena.columns)]?.[cell % arena.columns] ?? '',
    );
  }
  if (starts.length === 0) put(arena.playerKind, arena.player.start, '');
}

function inksOf(game: Design): { value: string; label: string; sprite?: Sprite }[] {
  const tiles = tileKinds(game).map((kind, digit) => ({
    value: digit === 1 ? wallSymbol : kind.symbol,
    label: shownName(kind.name),
    sprite: tileSprite(kind),
  }));
  const agents = game.agents.map((agent) => ({ value: agent.symbol, label: agent.name, sprite: spriteOf(agent) }));
  const starts = [...startSymbols.slice(0, game.together.most)].map((value) => ({
    value,
    label: t('Start {number}', { number: value }),
  }));
  return [
    ...[...tiles, ...agents].flatMap(({ value, ...ink }) => (value === null ? [] : { value, ...ink })),
    ...starts,
    { value: floorSymbol, label: t('Eraser') },
  ];
}

/** The size is set once its field is left, so that typing 25 does not first cut the map down to 2. */
function SizeField({
  label,
  value,
  most,
  onChange,
}: {
  label: string;
  value: number;
  most: number;
  onChange(value: number): void;
}): ReactNode {
  const [wanted, want] = useState(value);
  const schema = useMemo(() => z.int().min(leastTiles).max(most).default(value), [most, value]);
  const { error, ...input } = useTyping(schema, wanted, want);
  const commit = (): void => void (wanted !== value && !error && onChange(wanted));
  return (
    <label className={styles.size}>
      {label}
      <input {...input} onBlur={commit} onKeyDown={({ key }) => key === 'Enter' && commit()} />
      {error && <span className={layout.problem}>{error}</span>}
    </label>
  );
}

/** The list of levels, and the map of one. The form's own map becomes the first level as soon as it is painted on. */
export function LevelPainter({ chosen, onChoose }: { chosen: number; onChoose(index: number): void }): ReactNode {
  const { game, change } = useForm();
  const levels = useMemo(() => (game.levels.length > 0 ? game.levels : [levelFromForm(game)]), [game]);
  const index = Math.min(chosen, levels.length - 1);
  const level = levels[index] as Level;
  const { columns, rows } = sizeOfLevel(level);
  const inks = inksOf(game);
  const [picked, pick] = useState(wallSymbol);
  const ink = inks.some(({ value }) => value === picked) ? picked : floorSymbol;
  const [showsText, showText] = useState(false);
  const ref = useRef<HTMLCanvasElement>(null);
  useEffect(() => void (ref.current && paint(ref.current, game, index + 1, level.map)), [game, index, level]);

  const setAll = (all: Level[], show: number, gesture?: string): void => {
    change(withLevels(game, all), gesture);
    onChoose(Math.max(0, show));
  };
  const setMap = (map: string[], gesture?: string): void =>
    setAll(levels.with(index, { ...level, map }), index, gesture);
  const resize = (across: number, down: number): void =>
    setMap(times(down, (row) => (level.map[row] ?? '').slice(0, across).padEnd(across, floorSymbol)));
  const moveTo = (place: number) => () => setAll(levels.toSpliced(index, 1).toSpliced(place, 0, level), place);
  const blank = {
    text: null,
    map: times(rows, (row) =>
      row % (rows - 1) === 0
        ? wallSymbol.repeat(columns)
        : `${wallSymbol}${floorSymbol.repeat(columns - 2)}${wallSymbol}`,
    ),
  };
  const isFull = levels.length >= caps.levels;
  return (
    <div className={layout.stack} data-path={`levels.${index}.map`}>
      <fieldset className={styles.tools} aria-label={t('Levels')}>
        {[...levels.keys()].map((place) => (
          <Button
            key={place}
            size="small"
            aria-label={t('Level {number}', { number: place + 1 })}
            aria-pressed={place === index}
            onClick={() => onChoose(place)}
          >
            {place + 1}
          </Button>
        ))}
        <Button size="small" disabled={isFull} onClick={() => setAll([...levels, blank], levels.length)}>
          {t('Add a level')}
        </Button>
      </fieldset>
      <fieldset className={`${styles.tools} ${styles.brushes}`} aria-label={t('Brush')}>
        {inks.map(({ value, label, sprite }) => (
          <Button key={`${value} ${label}`} size="small" aria-pressed={ink === value} onClick={() => pick(value)}>
            {sprite && <Picture sprite={sprite} scale={1} />}
            <span translate="no">{label}</span>
          </Button>
        ))}
      </fieldset>
      <Board
        label={t('Map')}
        grid={{ columns, rows, cells: level.map }}
        ink={ink}
        isSingle={startSymbols.includes(ink)}
        onPaint={setMap}
      >
        <canvas ref={ref} />
      </Board>
      <Remarks path={`levels.${index}.map`} />
      <div className={styles.tools}>
        <SizeField
          key={`across ${index} ${columns}`}
          label={t('Columns')}
          value={columns}
          most={caps.levelColumns}
          onChange={(across) => resize(across, rows)}
        />
        <SizeField
          key={`down ${index} ${rows}`}
          label={t('Rows')}
          value={rows}
          most={caps.levelRows}
          onChange={(down) => resize(columns, down)}
        />
        <Button size="small" onClick={() => showText(true)}>
          {t('As text')}
        </Button>
        <Button size="small" disabled={isFull} onClick={() => setAll(levels.toSpliced(index, 0, level), index + 1)}>
          {t('Copy the level')}
        </Button>
        <Button size="small" disabled={index === 0} onClick={moveTo(index - 1)}>
          {t('Earlier')}
        </Button>
        <Button size="small" disabled={index === levels.length - 1} onClick={moveTo(index + 1)}>
          {t('Later')}
        </Button>
        <Button
          kind="danger"
          size="small"
          disabled={game.levels.length === 0}
          onClick={() => setAll(levels.toSpliced(index, 1), index - 1)}
        >
          {t('Remove the level')}
        </Button>
      </div>
      {game.levels.length > 0 && (
        <Entry key={index} path={`levels.${index}.text`} label={t('A line before it')} blank={t('none')} />
      )}
      {showsText && (
        <LevelDialog
          map={level.map}
          inks={inks}
          onUse={(map) => {
            setMap(map);
            showText(false);
          }}
          onClose={() => showText(false)}
        />
      )}
    </div>
  );
}
