import { t } from '@coinop/shared/i18n/translate';
import { limits } from '@coinop/shared/protocol/limits';
import { takeoverSchema } from '@coinop/shared/protocol/room';
import { type ReactNode, useState } from 'react';
import { device } from '../../input/device';
import { request } from '../../net/api';
import { openRoom } from '../../net/rooms';
import { messageOf } from '../../state/loading';
import { ActionButton } from '../../ui/action-button';
import { Button } from '../../ui/button';
import { Actions, Dialog } from '../../ui/dialog';
import { Picker } from '../../ui/fields';
import layout from '../../ui/layout.module.css';
import type { Opened } from './open';

interface Props {
  opened: Opened;
  isLinked: boolean;
  onClose(): void;
}

/** What can be known without asking the server. */
function obstacleTo({ header, cabinet, file }: Opened, isLinked: boolean): string | null {
  if (header.rulesVersion !== cabinet.game.rulesVersion)
    return t('The rules have changed since this match, so it can be watched but not played on.');
  return !isLinked && file.size > limits.takeoverFileBytes
    ? t('This file is too long to play on from: the limit is 1 MB.')
    : null;
}

export function TakeoverDialog({ opened, isLinked, onClose }: Props): ReactNode {
  const { header, cabinet, player, file } = opened;
  const { game, match, seats } = header.result;
  const [seat, setSeat] = useState(0);
  const [problem, setProblem] = useState<string | null>(null);
  const obstacle = obstacleTo(opened, isLinked);

  async function play(isAlone: boolean): Promise<void> {
    const path = `/api/v1/takeovers?tick=${player.tick}&seat=${seat}${isLinked ? `&match=${match}` : ''}`;
    // Someone with no keyboard is first offered the switch, in the lobby.
    const canPlay = cabinet.game.devicesOption === undefined || device.get() === 'keyboard';
    try {
      const { id } = await request('POST', path, { schema: takeoverSchema, body: isLinked ? undefined : file });
      await openRoom({ game, takeover: id }, isAlone ? (canPlay ? [{ type: 'start' }] : []) : undefined);
    } catch (error) {
      setProblem(messageOf(error));
    }
  }

  return (
    <Dialog title={t('Play from here')} onClose={onClose}>
      <p>{obstacle ?? t('The match goes on from this moment, with new luck. It sets no record.')}</p>
      {!obstacle && !isLinked && <p className={layout.hint}>{t('This sends the file to the arcade.')}</p>}
      {!obstacle && seats.length > 1 && (
        <Picker
          label={t('Take the place of')}
          hint={t('Bots play the seats that nobody takes.')}
          value={seat}
          options={seats.map(({ name }, value) => ({ value, label: name }))}
          onChange={setSeat}
        />
      )}
      {problem && (
        <p className={layout.problem} role="alert">
          {problem}
        </p>
      )}
      <Actions>
        {!obstacle && (
          <>
            <ActionButton kind="primary" data-first action={() => play(true)}>
              {t('Play')}
            </ActionButton>
            <ActionButton action={() => play(false)}>{t('With friends')}</ActionButton>
          </>
        )}
        <Button onClick={onClose}>{t('Close')}</Button>
      </Actions>
    </Dialog>
  );
}
