import { pixel } from '@coinop/shared/engine/fixed';
import { createRng } from '@coinop/shared/engine/rng';
import { defaultAt } from '@coinop/shared/games/maker/fields';
import { compile, type Point } from '@coinop/shared/games/maker/rules';
import { buildTiles, isLayoutWall } from '@coinop/shared/games/maker/tiles';
import { caps, tilePixels } from '@coinop/shared/games/maker/tuning';
import { type ReactNode, useEffect, useMemo, useRef, useState } from 'react';
import { Button } from '../../../ui/button';
import layout from '../../../ui/layout.module.css';
import { SpriteImage } from '../../../ui/sprite-image';
import { capitalised } from '../../../ui/wording';
import { drawGround, spriteOf, tileSprite } from '../looks';
import { Board } from './board';
import { Choice, ColourChoice, Entry, Fold, Tick, TypeChoice, useForm } from './form';
import { previewSeed } from './preview';

/** Without trailing dots or empty rows, so that painting and erasing gives the same file back. */
function trimmed(map: string[]): string[] {
  const rows = map.map((row) => row.replace(/\.+$/, ''));
  return rows.slice(0, rows.findLastIndex((row) => row !== '') + 1);
}

function MapPainter(): ReactNode {
  const { game, set } = useForm();
  const { brushes, map } = game.background;
  const [chosen, setBrush] = useState<number | 'eraser' | 'start'>(0);
  const brush = typeof chosen === 'number' && !brushes[chosen] ? 'eraser' : chosen;
  const ref = useRef<HTMLCanvasElement>(null);
  const rules = useMemo(() => compile(game), [game]);
  useEffect(() => {
    const pen = ref.current && drawGround(ref.current, game, buildTiles(rules, createRng(previewSeed)));
    pen?.sprite(spriteOf(game.player), rules.player.start.x / pixel, rules.player.start.y / pixel);
  }, [game, rules]);

  const erased = ({ x, y }: Point): string => (isLayoutWall(rules, x, y) ? '0' : '.');
  const moveStart = ({ x, y }: Point, gesture: string): void =>
    set(['player.start'], { x: x * tilePixels, y: y * tilePixels }, gesture);
  const option = (value: typeof brush, name: string, picture?: ReactNode): ReactNode => (
    <Button key={value} size="small" aria-pressed={brush === value} onClick={() => setBrush(value)}>
      {picture}
      <span>{name}</span>
    </Button>
  );
  return (
    <div className={layout.stack}>
      <fieldset className={layout.row} aria-label="Brush">
        {brushes.map((each, index) =>
          option(
            index,
            each.type === 0 ? 'Decor' : capitalised(game.typeNames.tiles[each.type]),
            <SpriteImage sprite={tileSprite(each)} scale={1} />,
          ),
        )}
        {option('eraser', 'Eraser')}
        {option('start', 'Start')}
      </fieldset>
      <Board
        label="Map"
        grid={{ ...game.field, cells: map }}
        ink={typeof brush === 'number' ? () => String(brush + 1) : erased}
        onPaint={(cells, gesture) => set(['background.map'], trimmed(cells), gesture)}
        onPoint={brush === 'start' ? moveStart : undefined}
      >
        <canvas ref={ref} />
      </Board>
      <div className={layout.row}>
        <p className={`${layout.hint} ${layout.grows}`}>The tiles round the player’s start are always cleared.</p>
        <Button size="small" disabled={map.length === 0} onClick={() => set(['background.map'], [])}>
          Clear the painting
        </Button>
      </div>
    </div>
  );
}

function AddButton({ list, most, extra, children }: AddProps): ReactNode {
  const { game, set } = useForm();
  const items = game.background[list];
  const add = (): void =>
    set([`background.${list}`], [...items, { ...Object(defaultAt(`background.${list}.0`)), ...extra }]);
  return items.length < most && <Button onClick={add}>{children}</Button>;
}

interface AddProps {
  list: 'layers' | 'brushes';
  most: number;
  extra?: object;
  children: string;
}

export function MapSection(): ReactNode {
  const { background } = useForm().game;
  return (
    <>
      <MapPainter />
      <Fold title="Floor and walls" open>
        <Choice
          path="background.layout"
          label="Walls to begin with"
          words={{
            empty: 'none',
            border: 'a border',
            'horizontal-wall': 'a border and a wall across',
            'vertical-walls': 'a border and two upright walls',
            grid: 'a border and a grid of crosses',
          }}
        />
        {background.layout === 'grid' && (
          <>
            <Entry path="background.gridColumns" label="Rooms across" />
            <Entry path="background.gridRows" label="Rooms down" />
          </>
        )}
        <TypeChoice path="background.type" label="These walls count as" of="tiles" />
        <ColourChoice path="background.colour" label="Wall colour" />
        <ColourChoice path="background.floor" label="Floor colour" />
      </Fold>
      <Fold title="Random tiles, new on each level">
        {[...background.layers.keys()].map((index) => (
          <Tick key={index} path={`background.layers.${index}.enabled`} label={`Scatter layer ${index + 1}`}>
            <Entry path={`background.layers.${index}.density`} label="How many" unit="% of the field" />
            <TypeChoice path={`background.layers.${index}.type`} label="They count as" of="tiles" />
            <ColourChoice path={`background.layers.${index}.colour`} label="Colour" />
          </Tick>
        ))}
        <AddButton list="layers" most={caps.layers} extra={{ enabled: true }}>
          Add a layer
        </AddButton>
      </Fold>
      <Fold title="Brushes">
        {[...background.brushes.keys()].map((index) => (
          <div key={index}>
            <TypeChoice path={`background.brushes.${index}.type`} label={`Brush ${index + 1} paints`} of="tiles" />
            <ColourChoice path={`background.brushes.${index}.colour`} label={`Colour of brush ${index + 1}`} />
          </div>
        ))}
        <AddButton list="brushes" most={caps.brushes}>
          Add a brush
        </AddButton>
      </Fold>
      <Fold title="Size of the field">
        <Entry path="field.columns" label="Width" unit="tiles of 16 px" />
        <Entry path="field.rows" label="Height" unit="tiles of 16 px" />
      </Fold>
    </>
  );
}
