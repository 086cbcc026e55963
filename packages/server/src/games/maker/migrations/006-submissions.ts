export function submissions(): string {
  return `
    create table submissions (
      game_id text primary key references made_games (id) on delete cascade, revision integer not null,
      hash text not null, title text not null, author text not null, words text not null, listed integer not null,
      published_at bigint not null, declined integer not null);
    create index publications_by_date on publications (published_at, game_id)`;
}
