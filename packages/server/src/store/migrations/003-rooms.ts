/** It only adds, so that processes of the release before can go on beside it in a rolling upgrade. */
export function rooms(): string {
  return `
    alter table matches add column round text;
    alter table matches add column content text;
    create index matches_by_round on matches (round);

    alter table contents add column status text not null default 'published';
    alter table contents add column withdrawn_at bigint;
    create index contents_by_status on contents (status, withdrawn_at);

    create table outdated_replays (match_id text primary key references results (match_id) on delete cascade)`;
}
