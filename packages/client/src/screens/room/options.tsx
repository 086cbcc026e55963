import { findMode, unusualOptions } from '@coinop/shared/engine/options';
import type { ChoiceChange } from '@coinop/shared/protocol/client-messages';
import { choicesSchema } from '@coinop/shared/protocol/room';
import { type ReactNode, useEffect } from 'react';
import * as z from 'zod';
import type { Cabinet } from '../../cabinet/cabinet';
import { loadGames } from '../../net/catalogue';
import { useLoading } from '../../state/loading';
import { stored } from '../../state/stored';
import { Button } from '../../ui/button';
import { describeChoice, fieldsOf } from '../../ui/choice-form';
import layout from '../../ui/layout.module.css';
import { modeOf } from '../choice-title';
import type { RoomContext } from './room-context';

/** By room and game: the options that are about who is there, and so hold in every mode. */
const lasting = stored('lasting options', z.record(z.string(), choicesSchema), {}, 'sessionStorage');

/** Returns how to choose another game or mode, which otherwise starts from its default options. */
export function useChoose({ room, send }: RoomContext, cabinet: Cabinet | undefined): (change: ChoiceChange) => void {
  const [key, option] = [`${room.id} ${room.game}`, cabinet?.devicesOption];
  const value = option && room.options[option];
  useEffect(() => {
    if (option) lasting.patch({ [key]: { [option]: value } });
  }, [key, option, value]);
  return (change) =>
    send({ type: 'choose', ...change, options: lasting.get()[`${room.id} ${change.game ?? room.game}`] });
}

/** Stands by the button that starts a match, while the room's options are not the usual ones. */
export function UnusualOptions({ context, cabinet }: { context: RoomContext; cabinet: Cabinet }): ReactNode {
  const { room, isHost, send } = context;
  const described = modeOf(useLoading('games', loadGames).value ?? [], room);
  const mode = findMode(cabinet.game, room.mode);
  const unusual = mode ? unusualOptions(mode, room.options) : [];
  if (!described || unusual.length === 0) return null;
  const fields = fieldsOf(described.options).filter(({ name }) => unusual.includes(name));
  const usual = Object.fromEntries(Object.entries(room.options).filter(([name]) => !unusual.includes(name)));
  return (
    <div className={layout.row} role="note">
      <p className={layout.grows}>
        <strong>{fields.map((field) => describeChoice(field, room.options[field.name])).join(' · ')}</strong>{' '}
        <span className={layout.hint}>With these options, a match sets no record.</span>
      </p>
      {isHost && !room.match && (
        <Button
          size="small"
          onClick={() => send({ type: 'choose', options: { ...mode?.options.parse({}), ...usual } })}
        >
          Reset options
        </Button>
      )}
    </div>
  );
}
