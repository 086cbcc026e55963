import { type Colour, colours, patternNames, spriteNames } from '@coinop/shared/games/maker/art-names';
import { type Path, valueAt } from '@coinop/shared/games/maker/fields';
import type { Brush, Look } from '@coinop/shared/games/maker/file';
import { caps, tilePixels } from '@coinop/shared/games/maker/tuning';
import { t } from '@coinop/shared/i18n/translate';
import { type ReactNode, useState } from 'react';
import { Button } from '../../../ui/button';
import layout from '../../../ui/layout.module.css';
import { digitOf, drawingOf, spriteOf, tileSprite } from '../looks';
import { Picture } from '../picture';
import { Board } from './board';
import styles from './editor.module.css';
import { Checkbox, ColourChoice, Entry, PictureChoice, Pictures, Remarks, swatch, useForm } from './form';

/** `path` leads to what has the drawing. A tile has no further frames. */
function SpriteEditor({
  path,
  colour,
  drawing,
  frames,
}: {
  path: Path;
  colour: Colour;
  drawing: string[];
  frames?: string[][];
}): ReactNode {
  const { set } = useForm();
  const [ink, setInk] = useState<Colour | null>(colour);
  const [chosen, choose] = useState(0);
  const all = [drawing, ...(frames ?? [])];
  const frame = Math.min(chosen, all.length - 1);
  const cells = all[frame] ?? [];
  const field = frame === 0 ? `${path}.drawing` : `${path}.frames.${frame - 1}`;
  const picture = (rows: string[], scale?: number) => (
    <Picture sprite={spriteOf({ sprite: 'nothing', colour, drawing: rows })} scale={scale} />
  );
  return (
    <div className={styles.spriteEditor} data-path={`${path}.drawing`}>
      <Board
        label={t('Sprite')}
        grid={{ columns: tilePixels, rows: tilePixels, cells }}
        ink={ink ? digitOf(ink) : '.'}
        onPaint={(rows, gesture) => set([field], rows, gesture)}
      >
        {picture(cells)}
      </Board>
      <div className={layout.stack}>
        <fieldset className={styles.inks} aria-label={t('Paint')}>
          <Pictures<Colour> values={colours} value={ink} picture={swatch} onPick={setInk} />
        </fieldset>
        <div className={layout.row}>
          <Button size="small" aria-pressed={ink === null} onClick={() => setInk(null)}>
            {t('Eraser')}
          </Button>
          <Button size="small" onClick={() => set([field], [])}>
            {t('Clear')}
          </Button>
          <Button size="small" onClick={() => set([`${path}.drawing`], null)}>
            {t('Use a stock picture')}
          </Button>
        </div>
        {frames && (
          <fieldset className={layout.row} aria-label={t('Frames')} data-path={`${path}.frames`}>
            {[...all.entries()].map(([index, rows]) => (
              <Button
                key={index}
                size="small"
                aria-label={t('Frame {number}', { number: index + 1 })}
                aria-pressed={index === frame}
                onClick={() => choose(index)}
              >
                {picture(rows, 1)}
              </Button>
            ))}
            <Button
              size="small"
              disabled={frames.length >= caps.frames}
              onClick={() => {
                set([`${path}.frames`], [...frames, cells]);
                choose(all.length);
              }}
            >
              {t('Add a frame')}
            </Button>
            <Button
              size="small"
              disabled={frame === 0}
              onClick={() => set([`${path}.frames`], frames.toSpliced(frame - 1, 1))}
            >
              {t('Remove the frame')}
            </Button>
          </fieldset>
        )}
        <Remarks path={`${path}.drawing`} />
      </div>
    </div>
  );
}

/** A stock sprite in a colour, or the author's own drawing, and its size. */
export function LookFields({ path }: { path: Path }): ReactNode {
  const { game, set } = useForm();
  const look = valueAt(game, path) as Look;
  return (
    <>
      {look.drawing ? (
        <SpriteEditor path={path} {...look} drawing={look.drawing} />
      ) : (
        <PictureChoice
          path={`${path}.sprite`}
          label={t('Sprite')}
          values={spriteNames}
          picture={(sprite) => <Picture sprite={spriteOf({ ...look, sprite })} />}
        />
      )}
      <ColourChoice
        path={`${path}.colour`}
        label={look.drawing ? t('Main colour, also of its bullets and sparks') : t('Colour')}
      />
      {!look.drawing && (
        <Button size="small" onClick={() => set([`${path}.drawing`], drawingOf(spriteOf(look), look.colour))}>
          {t('Draw your own')}
        </Button>
      )}
      <Entry path={`${path}.width`} label={t('Width')} unit={t('px')} />
      <Entry path={`${path}.height`} label={t('Height')} unit={t('px')} />
      <Checkbox path={`${path}.rotates`} label={t('Turns to where it is heading')} />
      <Checkbox path={`${path}.ownerColour`} label={t('Takes its player’s colour, with friends')} />
    </>
  );
}

export function PatternChoice({
  path,
  label,
  tile,
}: {
  path: Path;
  label: string;
  tile: Pick<Brush, 'type' | 'colour'>;
}): ReactNode {
  return (
    <PictureChoice
      path={path}
      label={label}
      values={patternNames}
      picture={(pattern) => <Picture sprite={tileSprite({ ...tile, pattern, drawing: null })} />}
    />
  );
}

export function TileLookFields({ path }: { path: Path }): ReactNode {
  const { game, set } = useForm();
  const brush = valueAt(game, path) as Brush;
  return (
    <>
      {brush.drawing ? (
        <SpriteEditor path={path} colour={brush.colour} drawing={brush.drawing} />
      ) : (
        <PatternChoice path={`${path}.pattern`} label={t('Pattern')} tile={brush} />
      )}
      <ColourChoice path={`${path}.colour`} label={t('Colour')} />
      {!brush.drawing && (
        <Button size="small" onClick={() => set([`${path}.drawing`], drawingOf(tileSprite(brush), brush.colour))}>
          {t('Draw your own')}
        </Button>
      )}
      <Checkbox path={`${path}.ownerColour`} label={t('Takes the colour of the player who lays it')} />
    </>
  );
}
