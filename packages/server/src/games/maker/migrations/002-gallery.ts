export function gallery(): string {
  const game = 'game_id text not null references made_games (id) on delete cascade';
  return `
    create table made_games (
      id text primary key, profile_id text not null references profiles (id) on delete cascade,
      revision integer not null, remix_id text, remix_title text, remix_author text);
    create index made_games_by_profile on made_games (profile_id);

    create table made_revisions (
      ${game}, revision integer not null, saved_at bigint not null, data text not null, primary key (game_id, revision));

    create table publications (
      ${game}, revision integer not null, hash text not null, title text not null, author text not null,
      words text not null, listed integer not null, published_at bigint not null, primary key (game_id));
    create index publications_by_age on publications (listed, published_at, game_id);

    create table published_contents (game_id text references made_games (id) on delete set null, hash text not null);
    create index published_contents_by_game on published_contents (game_id, hash);
    create index published_contents_by_hash on published_contents (hash)`;
}
