import { defaultAt } from '@coinop/shared/games/maker/fields';
import { caps } from '@coinop/shared/games/maker/tuning';
import { t } from '@coinop/shared/i18n/translate';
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
      <Fold title={t('Floor and walls')} open>
        {levels.length === 0 && (
          <Choice
            path="background.layout"
            label={t('Walls to begin with')}
            words={{
              empty: t('none'),
              border: t('a border'),
              'horizontal-wall': t('a border and a wall across'),
              'vertical-walls': t('a border and two upright walls'),
              grid: t('a border and a grid of crosses'),
            }}
          />
        )}
        {levels.length === 0 && background.layout === 'grid' && (
          <>
            <Entry path="background.gridColumns" label={t('Rooms across')} />
            <Entry path="background.gridRows" label={t('Rooms down')} />
          </>
        )}
        <TypeChoice path="background.type" label={t('These walls count as')} of="tiles" />
        <ColourChoice path="background.colour" label={t('Wall colour')} />
        <PatternChoice path="background.pattern" label={t('Wall pattern')} tile={background} />
        <ColourChoice path="background.floor" label={t('Floor colour')} />
        <PatternChoice
          path="background.floorPattern"
          label={t('Floor pattern')}
          tile={{ type: 0, colour: background.floor }}
        />
      </Fold>
      <Fold title={t('Random tiles, new on each level')}>
        {[...background.layers.keys()].map((index) => (
          <Checkbox
            key={index}
            path={`background.layers.${index}.enabled`}
            label={t('Scatter layer {number}', { number: index + 1 })}
          >
            <Entry path={`background.layers.${index}.density`} label={t('How many')} unit={t('% of the field')} />
            <TypeChoice path={`background.layers.${index}.type`} label={t('They count as')} of="tiles" />
            <ColourChoice path={`background.layers.${index}.colour`} label={t('Colour')} />
          </Checkbox>
        ))}
        {layers.length < caps.layers && (
          <Button
            onClick={() =>
              set(['background.layers'], [...layers, { ...Object(defaultAt('background.layers.0')), enabled: true }])
            }
          >
            {t('Add a layer')}
          </Button>
        )}
      </Fold>
      <Fold title={t('Tiles')}>
        {[...brushes.entries()].map(([index, { name }]) => (
          <Fold key={index} title={name}>
            <NameEntry path={`background.brushes.${index}.name`} label={t('Name of the tile')} />
            <TypeChoice path={`background.brushes.${index}.type`} label={t('Counts as')} of="tiles" />
            <TileLookFields path={`background.brushes.${index}`} />
            <SymbolEntry path={`background.brushes.${index}.symbol`} />
            <Button kind="danger" size="small" onClick={() => change(withoutBrush(game, index))}>
              {t('Remove {name}', { name })}
            </Button>
          </Fold>
        ))}
        {brushes.length < caps.brushes && <Button onClick={() => change(withBrush(game))}>{t('Add a tile')}</Button>}
      </Fold>
      <Fold title={t('Size of the screen')}>
        <p className={layout.hint}>{t('A smaller level is zoomed to fill it, and a larger one scrolls.')}</p>
        <Entry path="field.columns" label={t('Width')} unit={t('tiles of 16 px')} />
        <Entry path="field.rows" label={t('Height')} unit={t('tiles of 16 px')} />
      </Fold>
    </>
  );
}
