export function moderation(): string {
  return `
    create table policy (name text primary key, value text not null);
    insert into policy (name, value) values ('revision', '0');

    create table hidden (
      kind text not null, key text not null, label text not null, at bigint not null, primary key (kind, key));
    create table hidden_items (
      item text not null, is_match integer not null, kind text not null, key text not null,
      primary key (item, kind, key), foreign key (kind, key) references hidden (kind, key) on delete cascade);
    create index hidden_items_by_subject on hidden_items (kind, key);

    create table reports (kind text not null, key text not null, label text not null, note text, at bigint not null);
    create index reports_by_subject on reports (kind, key, at);
    create table actions (id bigint primary key, at bigint not null, via text not null, what text not null);

    create table shelves (
      room_id text not null references rooms (id) on delete cascade, hash text not null, game text not null,
      title text not null, member text not null, token_hash text not null, name text not null, at bigint not null,
      data text not null, primary key (room_id, hash));
    create index shelves_by_hash on shelves (hash);

    create index records_by_age on records (at, match_id, names);
    create index results_by_age on results (at, match_id);
    alter table profile_secrets add column created_at bigint not null default 0`;
}
