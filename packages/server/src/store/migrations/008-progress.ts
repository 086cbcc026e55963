export function progress(): string {
  const profile = 'profile_id text not null references profiles (id) on delete cascade';
  return `
    create table daily_seeds (day text primary key, seed text not null);
    create table takeovers (id text primary key, seat integer not null, at bigint not null, data text not null);
    create table streaks (${profile} primary key, last_day text not null, days integer not null, longest integer not null);
    create table awards (
      ${profile}, achievement text not null, match_id text not null, at bigint not null,
      primary key (profile_id, achievement));
    create table best_steps (
      ${profile}, board text not null references boards (id) on delete cascade, record bigint not null,
      at bigint not null, primary key (profile_id, board, record));
    create index best_steps_by_board on best_steps (board);
    insert into best_steps select profile_id, board, record, at from bests`;
}
