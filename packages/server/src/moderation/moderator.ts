import type { Labelled, LogEntry, Subject } from '@coinop/shared/protocol/admin';
import { Refused } from '@coinop/shared/protocol/errors';
import { runAction } from '../store/actions';
import { addHidden, deleteHidden, findHidden, findHiddenBy, type SubjectKey } from '../store/hidden';
import { type StoredPolicy, writePolicy } from '../store/policy';
import { deleteReports } from '../store/reports';
import type { Db } from '../store/tables';
import type { Library } from './library';
import { nameKey } from './restrictions';
import { identifySubject, reachOf } from './subjects';

const nouns = { game: 'made game', record: 'finished match', name: 'name', profile: 'profile' };

function describe({ kind, key, label }: Labelled): string {
  return `the ${kind} “${label}”${kind === 'name' ? '' : ` (${key})`}`;
}

/** The operator's actions, for the console and the command line alike. Each is logged, and returns its log line. */
export class Moderator {
  constructor(
    private readonly db: Db,
    private readonly library: Library,
    private readonly via: LogEntry['via'],
    private readonly dateMs: () => number,
  ) {}

  /** To hide a profile is to bar it. */
  async hide(named: Subject): Promise<string> {
    // Before the transaction, since a large profile takes a while to go through and other writes must not wait.
    const subject = await identifySubject(this.db, this.library, named);
    const reach = await reachOf(this.db, this.library, subject);
    return this.act(async (db) => {
      if (await findHidden(db, subject))
        throw new Refused(
          'conflict',
          `There is no ${nouns[named.kind]} "${named.key}" left to hide: it is hidden already.`,
        );
      await addHidden(db, { ...subject, at: this.dateMs() }, reach);
      for (const key of new Set([subject.key, named.key])) await deleteReports(db, { kind: subject.kind, key });
      return `${subject.kind === 'profile' ? 'Barred' : 'Hid'} ${describe(subject)}.`;
    });
  }

  restore({ kind, key }: SubjectKey): Promise<string> {
    return this.act(async (db) => {
      const hidden = await findHidden(db, { kind, key: kind === 'name' ? nameKey(key) : key });
      const cause = hidden ? undefined : await findHiddenBy(db, key);
      const subject = hidden ?? (cause?.kind === kind ? cause : undefined);
      if (!subject && cause) throw new Refused('conflict', `It is hidden with ${describe(cause)}. Restore that.`);
      if (!subject) throw new Refused('not-found', `That ${kind} is not hidden.`);
      await deleteHidden(db, subject);
      return `Restored ${describe(subject)}.`;
    });
  }

  dismiss(subject: SubjectKey): Promise<string> {
    return this.act(async (db) => {
      const label = await deleteReports(db, subject);
      if (label === undefined) throw new Refused('not-found', 'Those reports have been dealt with.');
      return `Dismissed the reports of ${describe({ ...subject, label })}.`;
    });
  }

  review(id: string, verdict: { hash: string; approved: boolean }): Promise<string> {
    return this.act(async (db) => {
      const label = await this.library.review(db, id, verdict, this.dateMs());
      return `${verdict.approved ? 'Approved' : 'Declined'} ${describe({ kind: 'game', key: id, label })}.`;
    });
  }

  setPolicy(changes: Partial<Omit<StoredPolicy, 'draining'>>): Promise<string> {
    return this.act(async (db) => {
      const words = Object.entries(changes).map(([name, value]) => `${name} to ${JSON.stringify(value)}`);
      if (words.length === 0) throw new Refused('bad-request', 'Name at least one field of the policy.');
      await writePolicy(db, changes);
      return `Set ${words.join(', ')}.`;
    });
  }

  /** With no leases it ends the drain. */
  drain(leases: string[]): Promise<string> {
    return this.act(async (db) => {
      await writePolicy(db, { draining: leases });
      return leases.length > 0 ? 'Began a drain.' : 'Ended the drain.';
    });
  }

  /** For what was done outside the database. */
  note(what: string): Promise<string> {
    return this.act(async () => what);
  }

  private act(work: (db: Db) => Promise<string>): Promise<string> {
    return runAction(this.db, this.via, this.dateMs(), work);
  }
}
