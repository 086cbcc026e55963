import { gameFrom, spriteNames } from '@coinop/shared/games/maker/file';
import { expect, it } from 'vitest';
import { shapes, tileShapes } from '../../../theme/maker/sprites';
import { drawingOf } from '../looks';
import { withoutAgent } from './agent-list';
import { historyOf, record, redo, undo } from './history';
import { box, line, painted, region } from './strokes';

it('undoes a gesture as one step, and forgets the redo after a new edit', () => {
  const typed = record(record(record(historyOf(''), 'a', 'name'), 'ab', 'name'), 'ab!', null);
  expect(
    [undo(typed), undo(undo(typed)), undo(undo(undo(typed))), redo(undo(typed))].map(({ present }) => present),
  ).toEqual(['ab', '', '', 'ab!']);
  const retyped = record(undo(typed), 'abc', 'name');
  expect([redo(retyped).present, undo(retyped).present]).toEqual(['abc', 'ab']);
});

it('paints lines with no gaps, boxes, and regions up to their walls', () => {
  const grid = { columns: 5, rows: 3, cells: ['..1', '.1'] };
  const paint = (points) => painted(grid, points, () => '2');
  expect(paint(line({ x: 0, y: 2 }, { x: 4, y: 2 }))).toEqual(['..1..', '.1...', '22222']);
  expect(paint(box({ x: 4, y: 2 }, { x: 3, y: 1 }))).toEqual(['..1..', '.1.22', '...22']);
  expect(painted({ ...grid, rows: 2 }, region({ ...grid, rows: 2 }, { x: 0, y: 0 }), () => '2')).toEqual([
    '221..',
    '21...',
  ]);
});

it('keeps what agents turn into when one of them is removed', () => {
  const game = gameFrom({ agents: [{ leaves: 4 }, {}, { leaves: 2 }, { leaves: 1 }] });
  expect(withoutAgent(game, 1).agents.map(({ leaves }) => leaves)).toEqual([3, 0, 1]);
});

it('has 16 by 16 pictures, each of which can become a valid drawing', () => {
  for (const rows of [...Object.values(shapes), ...Object.values(tileShapes)]) {
    expect(rows.map((row) => row.length)).toEqual(new Array(16).fill(16));
  }
  for (const sprite of spriteNames) {
    const drawing = drawingOf({ sprite, colour: 'brown', drawing: null });
    expect(gameFrom({ player: { drawing } }).player.drawing.join('')).toContain('f');
  }
});
