import { at } from '../../../engine/lists';
import { below, type Rng } from '../../../engine/rng';
import type { Course } from '../course';
import { entering } from '../locking';
import type { Handling } from '../options';
import { dropRows } from '../pieces';
import { hiddenBlur, type Skill } from '../pilot';
import { actsOf } from '../placing';
import { findLandings, type Landing, movesOf, type Pace } from '../routes';
import type { Act, Board } from '../schemas';
import { type Choice, type Opening, searchAhead } from './search';

/** Just enough that experts on the same pieces build different stacks. */
const blur = 12;

/** Decides an expert's keys. A call does a bounded part of a search, and finds at most one route. */
export class ExpertPilot {
  private plan: { key: string; search: Generator<void, Choice | null>; choice?: Choice | null } | null = null;
  private pressFrame = 0;
  private readonly pace: Pace;

  constructor(
    private readonly skill: Pick<Skill, 'pressFrames'>,
    private readonly rng: Rng,
    course: Course,
    handling: Handling,
  ) {
    this.pace = { course, handling, pressFrames: skill.pressFrames, isThorough: false };
  }

  /** Makes it look again, after something other than its own keys has changed the board. */
  forget(): void {
    this.plan = null;
  }

  acts(board: Board, frame: number): Act[] {
    const { field, falling, held, tally } = board;
    // A hold changes the piece and not the plan.
    const key = `${board.startFrame} ${tally.pieces}`;
    const isNew = this.plan?.key !== key;
    if (!this.plan || isNew) {
      const search = searchAhead(board, this.openings(board), this.skill.pressFrames);
      this.plan = { key, search };
    }
    const { plan } = this;
    if (plan.choice === undefined) {
      const { done, value } = plan.search.next();
      if (done) plan.choice = value;
    }
    const release: Act[] = held.includes('soft') ? ['soft-up'] : [];
    if (isNew || plan.choice === undefined) return release;
    if (frame < this.pressFrame || (held.length > 0 && dropRows(field, falling.piece.shape, falling) > 0)) return [];
    const acts = this.toward(board, plan.choice);
    if (acts.length > 0) this.pressFrame = frame + this.skill.pressFrames;
    else this.forget();
    return [...release, ...acts];
  }

  /** None if it cannot be reached any more. */
  private toward(board: Board, choice: Choice | null): Act[] {
    if (!choice) return ['drop'];
    if (choice.holds && !board.holdUsed) return ['hold'];
    const isChosen = ({ x, y, turn, spin }: Landing): boolean =>
      x === choice.x && y === choice.y && turn === choice.turn && spin === choice.spin;
    const landing = findLandings(board, this.pace, isChosen).find(isChosen);
    if (!landing) return [];
    const [first] = movesOf(landing.route);
    return first ? actsOf(first.move) : ['drop'];
  }

  private openings(board: Board): Opening[] {
    const doubt = blur + (board.frame < board.hiddenUntilFrame ? hiddenBlur : 0);
    const openingOf = (from: Board, holds: boolean): Opening => ({
      holds,
      shape: from.falling.piece.shape,
      landings: findLandings(from, this.pace).map((landing) => ({ ...landing, bias: below(this.rng, doubt) })),
    });
    if (board.holdUsed) return [openingOf(board, false)];
    const afterHold = { ...board, ...entering(board.field, board.hold ?? at(board.queue, 0)) };
    return [openingOf(board, false), openingOf(afterHold, true)];
  }
}
