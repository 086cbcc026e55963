import { pixel } from '@coinop/shared/engine/fixed';
import type { Bot, CommonLevel, Outcome, Setup } from '@coinop/shared/engine/game';
import { at } from '@coinop/shared/engine/lists';
import { createRng } from '@coinop/shared/engine/rng';
import { createBot } from '@coinop/shared/games/maker/bot/bot';
import type { Design } from '@coinop/shared/games/maker/file';
import { outcomeOf } from '@coinop/shared/games/maker/outcome';
import { intentFor } from '@coinop/shared/games/maker/prediction';
import { programOf } from '@coinop/shared/games/maker/program';
import type { MakerEvent, PublicView } from '@coinop/shared/games/maker/schemas';
import { createWorld, stepWorld } from '@coinop/shared/games/maker/step';
import { ticksPerSecond } from '@coinop/shared/games/maker/tuning';
import type { Maker } from '@coinop/shared/games/maker/types';
import { ownView, publicView } from '@coinop/shared/games/maker/view';
import type { Program, World } from '@coinop/shared/games/maker/world';
import { InputQueue } from '@coinop/shared/netcode/input';
import type { Scene, SceneSource } from '@coinop/shared/netcode/scene';

const tickMs = 1000 / ticksPerSecond;
/** A gap between frames is cut to this, so that the game waits while its page is hidden. */
const maxFrameMs = 100;

/** A made game run in the page itself, for the editor's preview and the exported page. Any seat may be a person's. */
export class LocalGame implements SceneSource<Maker> {
  readonly setup: Setup<Maker>;
  readonly world: World;
  /** One for each seat. */
  readonly inputs: InputQueue[];
  /** By rule, the tick on which it last fired. */
  readonly firedAt: number[] = [];
  tick = 0;
  isPaused = false;
  /** Hears of each level that is finished. */
  onCleared: (level: number) => void = () => {};
  private readonly program: Program;
  private readonly bots: (Bot<Maker> | null)[];
  private readonly events: MakerEvent[] = [];
  private views: [PublicView, PublicView];
  private shownAtMs: number | null = null;
  private owedMs = 0;

  constructor(game: Design, levels: readonly (CommonLevel | null)[], seed: string, level = 1) {
    this.setup = { mode: 'play', options: {}, loadouts: levels.map(() => ({})), content: game };
    this.program = programOf(game);
    this.world = createWorld(this.program, levels.length, seed, level);
    this.inputs = levels.map(() => new InputQueue());
    this.bots = levels.map(
      (skill, seat) => skill && createBot(skill, createRng(seed, `bot ${seat}`), seat, this.program),
    );
    const view = publicView(this.program, this.world);
    this.views = [view, view];
  }

  get outcome(): Outcome | null {
    return outcomeOf(this.program, this.world, false);
  }

  step(untilMs = Infinity): void {
    const { program, world } = this;
    for (const [seat, player] of world.players.entries()) {
      const bot = this.bots[seat];
      if (!bot) player.held = intentFor(program.game, at(this.inputs, seat).take(untilMs));
      else if (this.tick % 2 === 0)
        player.held = bot.think({ public: this.views[1], own: ownView(player) }, this.tick)[0] ?? player.held;
    }
    this.tick++;
    const announce = (event: MakerEvent): void => {
      this.events.push(event);
      if (event.type === 'level') this.onCleared(world.level);
    };
    const onFire = (rule: number): void => {
      this.firedAt[rule] = this.tick;
    };
    stepWorld(program, world, { announce, onFire });
    this.views = [this.views[1], publicView(program, world)];
  }

  scene(nowMs: number): Scene<Maker> {
    if (!this.isPaused) this.owedMs += Math.min(maxFrameMs, nowMs - (this.shownAtMs ?? nowMs));
    this.shownAtMs = nowMs;
    for (; this.owedMs >= tickMs; this.owedMs -= tickMs) this.step(nowMs - this.owedMs + tickMs);
    const fraction = this.isPaused ? 1 : this.owedMs / tickMs;
    const [from, view] = this.views;
    const people = this.bots.flatMap((bot, seat) => (bot ? [] : seat));
    // With several people at one screen, none of them is "you".
    const seat = people.length === 1 ? at(people, 0) : null;
    const me = at(this.world.players, seat ?? 0);
    const left = view.clock === from.clock ? 0 : 1 - fraction;
    const predicted = {
      own: this.world,
      fraction: 1 - left,
      x: (me.x - me.dx * left) / pixel,
      y: (me.y - me.dy * left) / pixel,
    };
    const events = this.events.splice(0);
    return {
      phase: 'playing',
      countdownMs: 0,
      seat,
      view,
      tick: this.tick,
      own: null,
      predicted,
      aheadTicks: 0,
      from,
      to: view,
      blend: fraction,
      events,
    };
  }
}
