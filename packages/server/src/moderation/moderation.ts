import type { ArcadeInfo } from '@coinop/shared/protocol/arcade';
import pLimit from 'p-limit';
import type { Lease } from '../cluster/lease';
import { readModerationRevision } from '../store/actions';
import { readBlocked } from '../store/hidden';
import { readPolicy } from '../store/policy';
import type { Db } from '../store/tables';
import type { Settings } from '../system/settings';
import { Restrictions } from './restrictions';

/** This process's copy of what the operator has decided. While the database is away, the last copy stands. */
export class Moderation {
  restrictions = new Restrictions();
  onChange: () => void = () => {};
  private revision: string | null = null;
  private readonly inTurn = pLimit(1);

  constructor(
    private readonly db: Db,
    private readonly lease: Pick<Lease, 'id'>,
    private readonly settings: Pick<Settings, 'password' | 'adminPassword'>,
  ) {}

  get info(): ArcadeInfo {
    const { policy, isDraining } = this.restrictions;
    const { wordFilter: _wordFilter, ...shown } = policy;
    return { ...shown, draining: isDraining, takesReports: this.settings.adminPassword !== undefined };
  }

  /** Once it resolves, every action that was stored before the call holds here. */
  async refresh(): Promise<void> {
    if ((await readModerationRevision(this.db)) === this.revision) return;
    return this.inTurn(async () => {
      const revision = await readModerationRevision(this.db);
      if (revision === this.revision) return;
      const [policy, blocked] = [await readPolicy(this.db), await readBlocked(this.db)];
      // The server may have been started again without its password.
      if (policy.gallery === 'password' && !this.settings.password) policy.gallery = 'closed';
      this.restrictions = new Restrictions(policy, blocked, policy.draining.includes(this.lease.id));
      this.revision = revision;
      this.onChange();
    });
  }
}
