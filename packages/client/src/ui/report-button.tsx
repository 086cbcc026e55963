import { t } from '@coinop/shared/i18n/translate';
import type { Reportable } from '@coinop/shared/protocol/arcade';
import { type ReactNode, useState } from 'react';
import { useArcade } from '../net/arcade';
import { Button, type ButtonLook } from './button';
import { onDemand } from './on-demand';

const ReportDialog = onDemand(() => import('./report-dialog'), null);

export interface Reportables {
  game?: { key: string; title: string } | null;
  /** A match's id. */
  record?: string;
  names?: readonly string[];
}

export function subjectsOf({ game, record, names = [] }: Reportables): { subject: Reportable; label: string }[] {
  return [
    ...(game
      ? [{ subject: { kind: 'game', key: game.key } as const, label: t('The game “{title}”', { title: game.title }) }]
      : []),
    ...[...new Set(names)].map((key) => ({
      subject: { kind: 'name', key } as const,
      label: t('The name “{name}”', { name: key }),
    })),
    ...(record ? [{ subject: { kind: 'record', key: record } as const, label: t('This match and its record') }] : []),
  ];
}

/** It shows only in an arcade whose operator takes reports. */
export function ReportButton({ about, ...look }: { about: Reportables } & ButtonLook): ReactNode {
  const [asked, ask] = useState<ReturnType<typeof subjectsOf> | null>(null);
  const subjects = subjectsOf(about);
  if (!useArcade().takesReports) return null;
  return (
    <>
      {subjects.length > 0 && (
        <Button size="small" kind="quiet" {...look} onClick={() => ask(subjects)}>
          {t('Report')}
        </Button>
      )}
      {asked && <ReportDialog subjects={asked} onClose={() => ask(null)} />}
    </>
  );
}
