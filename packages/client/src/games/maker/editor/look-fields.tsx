import { type Path, valueAt } from '@coinop/shared/games/maker/fields';
import { type Colour, colours, type Look, spriteNames } from '@coinop/shared/games/maker/file';
import { tilePixels } from '@coinop/shared/games/maker/tuning';
import { type ReactNode, useState } from 'react';
import { Button } from '../../../ui/button';
import layout from '../../../ui/layout.module.css';
import { SpriteImage } from '../../../ui/sprite-image';
import { drawingOf, spriteOf } from '../looks';
import { Board } from './board';
import styles from './editor.module.css';
import { ColourChoice, PictureChoice, Pictures, Remarks, swatch, useForm } from './form';
import { painted } from './strokes';

function SpriteEditor({ path, look, drawing }: { path: Path; look: Look; drawing: string[] }): ReactNode {
  const { set } = useForm();
  const [ink, setInk] = useState<Colour | null>(look.colour);
  const grid = { columns: tilePixels, rows: tilePixels, cells: drawing };
  const whole = { ...look, drawing: painted(grid, [], () => '.') };
  return (
    <div className={styles.spriteEditor} data-path={path}>
      <Board
        label="Sprite"
        grid={grid}
        ink={() => (ink ? colours.indexOf(ink).toString(16) : '.')}
        onPaint={(cells, gesture) => set([path], cells, gesture)}
      >
        <SpriteImage sprite={spriteOf(whole)} />
      </Board>
      <div className={layout.stack}>
        <fieldset className={styles.inks} aria-label="Paint">
          <Pictures<Colour> values={colours} value={ink} picture={swatch} onPick={setInk} />
        </fieldset>
        <div className={layout.row}>
          <Button size="small" aria-pressed={ink === null} onClick={() => setInk(null)}>
            Eraser
          </Button>
          <Button size="small" onClick={() => set([path], [])}>
            Clear
          </Button>
          <Button size="small" onClick={() => set([path], null)}>
            Use a stock sprite
          </Button>
        </div>
        <Remarks path={path} />
      </div>
    </div>
  );
}

/** A stock sprite in a colour, or the author's own drawing. */
export function LookFields({ path }: { path: Path }): ReactNode {
  const { game, set } = useForm();
  const look = valueAt(game, path) as Look;
  if (look.drawing) {
    return (
      <>
        <SpriteEditor path={`${path}.drawing`} look={look} drawing={look.drawing} />
        <ColourChoice path={`${path}.colour`} label="Colour of its bullets and sparks" />
      </>
    );
  }
  return (
    <>
      <PictureChoice
        path={`${path}.sprite`}
        label="Sprite"
        values={spriteNames}
        picture={(sprite) => <SpriteImage sprite={spriteOf({ ...look, sprite })} />}
      />
      <ColourChoice path={`${path}.colour`} label="Colour" />
      <Button size="small" onClick={() => set([`${path}.drawing`], drawingOf(look))}>
        Draw your own
      </Button>
    </>
  );
}
