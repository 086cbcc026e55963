/** The client's board drops its pieces in the middle until it is out, while the others only keep their links. */
export async function topOut(arcade, client): Promise<void> {
  while (client.room.match && client.snapshot.view.own.board.endFrame === null) {
    const { board, corrections } = client.snapshot.view.own;
    const frames = Array.from({ length: Math.max(1, client.snapshot.tick - board.frame) }, (_, index) =>
      index % 3 === 0 ? ['drop'] : [],
    );
    await client.send({ type: 'intent', intent: { corrections, from: board.frame + 1, frames } });
  }
  // A silent board is two seconds behind.
  await arcade.pass(2500);
}
