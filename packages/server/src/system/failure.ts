/** Something that whoever runs a command can put right. It is shown as one line, with no stack. */
export class Failure extends Error {}

export function messageOf(error: unknown): string {
  // Node reports a refused connection to a name with several addresses as one error for each.
  if (error instanceof AggregateError) return messageOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}
