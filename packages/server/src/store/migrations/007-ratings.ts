export function ratings(): string {
  return `
    create table ratings (
      profile_id text not null references profiles (id) on delete cascade, game text not null, mode text not null,
      name text not null, mu double precision not null, sigma double precision not null, rating integer not null,
      change integer not null, matches integer not null, match_id text not null, primary key (profile_id, game, mode));
    create index ratings_by_mode on ratings (game, mode, rating)`;
}
