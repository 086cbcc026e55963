import { defaultAt } from '@coinop/shared/games/maker/fields';
import { caps } from '@coinop/shared/games/maker/tuning';
import type { ReactNode } from 'react';
import { Button } from '../../../ui/button';
import layout from '../../../ui/layout.module.css';
import { withBrush, withoutBrush } from './edits';
import { Checkbox, Choice, ColourChoice, Entry, Fold, NameEntry, SymbolEntry, TypeChoice, useForm } from './form';
import { LevelPainter } from './level-painter';
import { PatternChoice, TileLookFields } from './look-fields';

export function MapSection(level: { chosen: number; onChoose(index: number): void }): ReactNode {
  const { game, set, change } = useForm();
  const { background, levels } = game;
  const { layers, brushes } = background;
  return (
    <>
      <LevelPainter {...level} />
      <Fold title="Floor and walls" open>
        {levels.length === 0 && (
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
        )}
        {levels.length === 0 && background.layout === 'grid' && (
          <>
            <Entry path="background.gridColumns" label="Rooms across" />
            <Entry path="background.gridRows" label="Rooms down" />
          </>
        )}
        <TypeChoice path="background.type" label="These walls count as" of="tiles" />
        <ColourChoice path="background.colour" label="Wall colour" />
        <PatternChoice path="background.pattern" label="Wall pattern" tile={background} />
        <ColourChoice path="background.floor" label="Floor colour" />
        <PatternChoice
          path="background.floorPattern"
          label="Floor pattern"
          tile={{ type: 0, colour: background.floor }}
        />
      </Fold>
      <Fold title="Random tiles, new on each level">
        {[...background.layers.keys()].map((index) => (
          <Checkbox key={index} path={`background.layers.${index}.enabled`} label={`Scatter layer ${index + 1}`}>
            <Entry path={`background.layers.${index}.density`} label="How many" unit="% of the field" />
            <TypeChoice path={`background.layers.${index}.type`} label="They count as" of="tiles" />
            <ColourChoice path={`background.layers.${index}.colour`} label="Colour" />
          </Checkbox>
        ))}
        {layers.length < caps.layers && (
          <Button
            onClick={() =>
              set(['background.layers'], [...layers, { ...Object(defaultAt('background.layers.0')), enabled: true }])
            }
          >
            Add a layer
          </Button>
        )}
      </Fold>
      <Fold title="Tiles">
        {[...brushes.entries()].map(([index, { name }]) => (
          <Fold key={index} title={name}>
            <NameEntry path={`background.brushes.${index}.name`} label="Name of the tile" />
            <TypeChoice path={`background.brushes.${index}.type`} label="Counts as" of="tiles" />
            <TileLookFields path={`background.brushes.${index}`} />
            <SymbolEntry path={`background.brushes.${index}.symbol`} />
            <Button
              kind="danger"
              size="small"
              onClick={() => change(withoutBrush(game, index))}
            >{`Remove ${name}`}</Button>
          </Fold>
        ))}
        {brushes.length < caps.brushes && <Button onClick={() => change(withBrush(game))}>Add a tile</Button>}
      </Fold>
      <Fold title="Size of the screen">
        <p className={layout.hint}>A smaller level is zoomed to fill it, and a larger one scrolls.</p>
        <Entry path="field.columns" label="Width" unit="tiles of 16 px" />
        <Entry path="field.rows" label="Height" unit="tiles of 16 px" />
      </Fold>
    </>
  );
}
