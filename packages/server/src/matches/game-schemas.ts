import type { Game } from '@coinop/shared/engine/game';
import type { gameSchemasSchema } from '@coinop/shared/protocol/routes';
import * as z from 'zod';

/** What a bot writer is told of a game. */
export function describeSchemas(game: Game): z.infer<typeof gameSchemasSchema> {
  const { intent, publicView, seatView, event } = game.schemas;
  const view = z.object({
    public: publicView.describe('What every viewer sees'),
    own: seatView.nullable().describe("What only the seat's player sees. Null for a spectator"),
  });
  return {
    intent: z.toJSONSchema(intent, { io: 'input' }),
    view: z.toJSONSchema(view),
    event: z.toJSONSchema(event),
    tables: game.tables?.(),
  };
}
