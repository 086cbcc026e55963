export function publications(): string {
  return 'alter table published_contents add column published_at bigint not null default 0';
}
