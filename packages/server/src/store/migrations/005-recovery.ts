export function recovery(): string {
  return `
    create table recovery_codes (
      profile_id text primary key references profiles (id) on delete cascade,
      hash text not null unique
    )`;
}
