import { patternNames, spriteNames } from '@coinop/shared/games/maker/art-names';
import { designFrom } from '@coinop/shared/games/maker/file';
import { expect, it } from 'vitest';
import { poses, shapes } from '../../../theme/maker/sprites';
import { patterns, tileShapes } from '../../../theme/maker/tiles';
import { drawingOf, spriteOf, tileSprite } from '../looks';
import { withoutAgent } from './edits';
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
  const game = designFrom({ agents: [{ leaves: 4 }, {}, { leaves: 2 }, { leaves: 1 }] });
  expect(withoutAgent(game, 1).agents.map(({ leaves }) => leaves)).toEqual([3, 0, 1]);
});

it('has 16 by 16 pictures, each of which can become a valid drawing', () => {
  for (const [name, rows] of [shapes, poses, tileShapes, patterns].flatMap(Object.entries)) {
    expect(
      rows.map((row) => row.length),
      name,
    ).toEqual(new Array(16).fill(16));
  }
  const look = { colour: 'plum', drawing: null, type: 1 };
  const pictures = [
    ...spriteNames.map((sprite) => spriteOf({ ...look, sprite })),
    ...patternNames.map((pattern) => tileSprite({ ...look, pattern })),
  ];
  const drawings = pictures.map(
    (picture) => designFrom({ player: { drawing: drawingOf(picture, 'plum') } }).player.drawing,
  );
  expect(drawings.filter((rows) => !rows.join('').includes('n'))).toEqual([shapes.nothing]);
});
