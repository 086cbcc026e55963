/** Earlier matches were not counted, so each document starts with the entries on its leaderboards. */
export function plays(): string {
  return `
    alter table contents add column plays integer not null default 0;
    update contents set plays = (
      select count(*) from boards join records on records.board = boards.id where boards.id like '%/' || contents.hash
    )`;
}
