import { t } from '@coinop/shared/i18n/translate';
import type { EntrantInfo } from '@coinop/shared/protocol/cup';
import { ordinal } from '../../ui/wording';

/** How the round just scored went for one entrant. Heats that are ranked apart each have a first, which is no tie. */
export function describePlace(own: NonNullable<EntrantInfo['last']>, table: Pick<EntrantInfo, 'last'>[]): string {
  const places = table.flatMap(({ last }) => last?.place ?? []);
  const isTied = places.length === own.of && places.filter((place) => place === own.place).length > 1;
  const values = { place: ordinal(own.place), of: own.of };
  return isTied ? t('you tied for {place} of {of}.', values) : t('you came {place} of {of}.', values);
}
