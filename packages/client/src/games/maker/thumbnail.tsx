import { at } from '@coinop/shared/engine/lists';
import type { MadeGame } from '@coinop/shared/games/maker/file';
import { createState, stepWorld } from '@coinop/shared/games/maker/step';
import { publicView } from '@coinop/shared/games/maker/view';
import { type ReactNode, useEffect, useRef } from 'react';
import { drawGround, looksOf } from './looks';
import styles from './title.module.css';

/** Long enough for what starts outside the field to come in. A crowded game needs no such wait. */
const warmUp = { ticks: 90, objects: 200 };

/** A picture of a game, drawn from the game itself, so no image is ever stored or uploaded. */
export function Thumbnail({ game }: { game: MadeGame }): ReactNode {
  const ref = useRef<HTMLCanvasElement>(null);
  useEffect(() => {
    const state = createState(game, 1, 'thumbnail');
    for (let tick = 0; tick < warmUp.ticks && state.things.length < warmUp.objects; tick++) stepWorld(state, () => {});
    const { tiles, things, players } = publicView(state);
    const pen = ref.current && drawGround(ref.current, game, tiles);
    const looks = looksOf(game);
    for (const { x, y, kind, bullet } of things) pen?.sprite(at(bullet ? looks.bullets : looks.agents, kind), x, y);
    for (const { x, y } of players) pen?.sprite(looks.player, x, y);
  }, [game]);
  return <canvas ref={ref} className={styles.thumbnail} />;
}
