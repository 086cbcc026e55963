import type { Engine } from '../tables';

export function arcade(engine: Engine): string {
  const profile = 'profile_id text not null references profiles (id) on delete cascade';
  const result = 'match_id text not null references results (match_id) on delete cascade';
  // Keeps a match's rows together, so that writing, reading and deleting them touches few pages.
  const byKey = engine === 'sqlite' ? 'without rowid' : '';
  return `
    create table processes (
      id text primary key, name text not null, address text not null, secret text not null,
      accepting integer not null, expires_at bigint not null);

    create table rooms (
      id text primary key, code text not null, watch text not null,
      owner text references processes (id) on delete set null,
      parked integer not null, listing text, data text not null, updated_at bigint not null);
    create index rooms_by_code on rooms (code);
    create index rooms_by_watch on rooms (watch);
    create index rooms_by_owner on rooms (owner, parked);

    create table matches (
      id text primary key, room_id text not null, status text not null, epoch integer not null,
      attempts integer not null, data text not null, updated_at bigint not null);
    create index matches_by_status on matches (status);
    create table checkpoints (match_id text primary key, seq integer not null, data text not null);
    create table journal (
      match_id text not null, seq integer not null, tick integer not null, data text not null,
      primary key (match_id, seq)) ${byKey};

    create table results (match_id text primary key, at bigint not null, data text not null);
    create table replays (
      ${result}, at bigint not null, size integer not null,
      bytes ${engine === 'postgres' ? 'bytea' : 'blob'} not null, primary key (match_id));
    create index replays_by_age on replays (at, size, match_id);

    create table boards (id text primary key, data text not null);
    create table records (
      ${result}, board text not null references boards (id), day integer not null,
      rank bigint not null, record bigint not null, at bigint not null, names text not null, primary key (match_id));
    create index records_all_time on records (board, rank, at, match_id);
    create index records_by_day on records (board, day, rank, at, match_id);

    create table profiles (id text primary key, created_at bigint not null);
    create table profile_secrets (hash text primary key, ${profile});
    create index secrets_by_profile on profile_secrets (profile_id);
    create table transfers (hash text primary key, ${profile}, expires_at bigint not null);
    create table participants (
      ${profile}, match_id text not null, seat integer not null, at bigint not null, primary key (match_id, seat));
    create index participants_by_profile on participants (profile_id, at);
    create table bests (
      ${profile}, board text not null references boards (id), ${result},
      rank bigint not null, record bigint not null, at bigint not null, primary key (profile_id, board));
    create index bests_by_match on bests (match_id);

    create table contents (hash text primary key, game text not null, title text not null, data text not null)`;
}
