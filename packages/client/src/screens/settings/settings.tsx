import { t } from '@coinop/shared/i18n/translate';
import { type ReactNode, useState } from 'react';
import { Card } from '../../ui/card';
import { Tabs } from '../../ui/fields';
import layout from '../../ui/layout.module.css';
import { NameField } from '../../ui/name-field';
import { Page } from '../../ui/page';
import { useListings } from '../cabinets';
import { Comfort } from './comfort';
import { KeyTable } from './key-table';
import { GamePreferences } from './preferences';
import styles from './settings.module.css';

export default function Settings(): ReactNode {
  const listings = useListings();
  const [chosen, setGame] = useState('');
  const game = (listings.find(({ id }) => id === chosen) ?? listings[0])?.id ?? '';
  return (
    <Page heading={t('Settings')}>
      <div className={styles.settings}>
        <div className={layout.stack}>
          <Card title={t('You')}>
            <NameField />
          </Card>
          <Card title={t('Language, sound and motion')}>
            <Comfort />
          </Card>
        </div>
        <Card title={t('Controls')}>
          <Tabs
            label={t('Game')}
            value={game}
            options={listings.map(({ id, title }) => ({ value: id, label: title }))}
            onChange={setGame}
          />
          <GamePreferences game={game} />
          <KeyTable key={game} game={game} />
        </Card>
      </div>
    </Page>
  );
}
