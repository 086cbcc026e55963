import { modeRules } from '@coinop/shared/games/invaders/modes';
import type { Ship } from '@coinop/shared/games/invaders/schemas';
import type { Invaders, ModeId } from '@coinop/shared/games/invaders/state';
import { teamScore } from '@coinop/shared/games/invaders/step';
import { t } from '@coinop/shared/i18n/translate';
import type { ReactNode } from 'react';
import type { Panel, PanelProps } from '../../cabinet/cabinet';
import layout from '../../ui/layout.module.css';
import { Shop } from './shop';

export interface Summary {
  score: number;
  wave: number;
  lives: number;
  hulls: number[];
  shop: { seconds: number; ships: Ship[] } | null;
}

/** The shop, and for screen readers the figures that the picture shows. */
export const panel: Panel<Invaders, Summary> = {
  place: 'over',
  select(view) {
    const { status, ships } = view;
    return {
      score: teamScore(view),
      wave: status.wave,
      lives: status.lives,
      hulls: ships.map(({ hull }) => hull),
      shop: status.stage === 'shop' ? { seconds: status.shopSeconds, ships } : null,
    };
  },
  Component(props: PanelProps<Invaders, Summary>): ReactNode {
    const { score, wave, lives, hulls, shop } = props.selected;
    const { waveName, stake } = modeRules[props.setup.mode as ModeId];
    const figures = { score, wave, lives, hull: hulls[props.players[0]?.seat ?? 0] ?? 0 };
    const summary =
      stake === 'hull'
        ? t('Score {score}. Wave {wave}. Hull {hull}.', figures)
        : waveName === 'Level'
          ? t('Score {score}. Level {wave}. Ships left {lives}.', figures)
          : t('Score {score}. Wave {wave}. Ships left {lives}.', figures);
    return (
      <>
        <p className={layout.unseen}>{summary}</p>
        {shop && <Shop {...props} selected={{ ...shop, wave }} />}
      </>
    );
  },
};
