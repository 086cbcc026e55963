import { findMode, unusualOptions } from '@coinop/shared/engine/options';
import { t } from '@coinop/shared/i18n/translate';
import type { ReactNode } from 'react';
import type { Cabinet } from '../../cabinet/cabinet';
import { Button } from '../../ui/button';
import { describeChoice, fieldsOf } from '../../ui/choice-form';
import layout from '../../ui/layout.module.css';
import { modeOf, useGames } from '../choice-title';
import { isBusy, type RoomContext } from './room-context';

/** Stands by the button that starts a match, while the room's options are not the usual ones. */
export function UnusualOptions({ context, cabinet }: { context: RoomContext; cabinet: Cabinet }): ReactNode {
  const { room, isHost, send } = context;
  const described = modeOf(useGames(), room);
  const mode = findMode(cabinet.game, room.mode);
  const unusual = mode ? unusualOptions(mode, room.options) : [];
  if (!described || unusual.length === 0) return null;
  const fields = fieldsOf(described.options).filter(({ name }) => unusual.includes(name));
  const usual = Object.fromEntries(Object.entries(room.options).filter(([name]) => !unusual.includes(name)));
  return (
    <div className={layout.row} role="note">
      <p className={layout.grows}>
        <strong>{fields.map((field) => describeChoice(field, room.options[field.name])).join(' · ')}</strong>{' '}
        <span className={layout.hint}>{t('With these options, a match sets no record.')}</span>
      </p>
      {isHost && !isBusy(room) && (
        <Button
          size="small"
          onClick={() => send({ type: 'choose', options: { ...mode?.options.parse({}), ...usual } })}
        >
          {t('Reset options')}
        </Button>
      )}
    </div>
  );
}
