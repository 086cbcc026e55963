import { clamp } from '@coinop/shared/engine/fixed';
import type { QuestEvent, QuestView } from '@coinop/shared/games/knight/schemas';

type Kind = QuestEvent['kind'];

export interface Beat {
  event: QuestEvent;
  startMs: number;
  lengthMs: number;
}

const usualBeatMs = 380;
const beatMs: Partial<Record<Kind, number>> = {
  meet: 0,
  retreat: 0,
  gate: 0,
  won: 0,
  lost: 0,
  arrive: 450,
  engage: 450,
  critical: 480,
  revive: 600,
  slay: 520,
  victory: 700,
  level: 800,
  key: 1000,
  weapon: 800,
  armour: 800,
  dawn: 0,
  trait: 0,
  relic: 160,
  smite: 240,
  burn: 280,
  prick: 160,
  sap: 160,
};
/** A turn must be played out before the next one comes: for a watcher, that is a replay's next frame. */
const longestTurnMs = { player: 4000, watcher: 1150 };
/** A turn with any of these is drawn from the new view, and not acted out by those who stood there before it. */
const outsideFights: readonly Kind[] = ['arrive', 'meet', 'engage', 'gate', 'retreat', 'dawn'];

/** A turn arrives all at once. This plays it out beat by beat, over the view from before it. */
export class Director {
  /** The one being played, or null once the picture has caught up. */
  beat: Beat | null = null;
  /** Those that have begun lately, whose numbers and sparks are still in the air. */
  recent: Beat[] = [];
  /** The view before the latest turn. */
  before: QuestView | null = null;
  private latest: QuestView | null = null;
  private acted: QuestView | null = null;
  private queue: Beat[] = [];

  constructor(private readonly onBeat: (event: QuestEvent) => void) {}

  skip(): void {
    [this.queue, this.beat, this.acted] = [[], null, null];
  }

  /** Returns the view to draw now. */
  advance(view: QuestView, events: readonly QuestEvent[], isPlayer: boolean, nowMs: number): QuestView {
    if (events.length > 0) this.begin(events, isPlayer, nowMs);
    else if (view.turn !== this.latest?.turn) this.skip();
    this.latest = view;
    this.recent = this.recent.filter(({ startMs }) => nowMs - startMs < 1200);
    for (let [next] = this.queue; next && next.startMs <= nowMs; [next] = this.queue) {
      this.queue.shift();
      this.play(next, nowMs);
    }
    if (this.queue.length === 0 && progressOf(this.beat, nowMs) === 1) this.skip();
    return this.acted ?? view;
  }

  private begin(events: readonly QuestEvent[], isPlayer: boolean, nowMs: number): void {
    const lengthOf = ({ kind }: QuestEvent): number => beatMs[kind] ?? usualBeatMs;
    const totalMs = events.reduce((sum, event) => sum + lengthOf(event), 1);
    const pace = Math.min(1, longestTurnMs[isPlayer ? 'player' : 'watcher'] / totalMs);
    const isFight = !events.some(({ kind }) => outsideFights.includes(kind));
    this.before = this.latest;
    this.acted = isFight && this.latest?.stage === 'fight' ? structuredClone(this.latest) : null;
    for (const hero of this.acted?.heroes ?? []) hero.choice = null;
    let startMs = nowMs;
    this.queue = events.map((event) => {
      const beat = { event, startMs, lengthMs: lengthOf(event) * pace };
      startMs += beat.lengthMs;
      return beat;
    });
  }

  private play(beat: Beat, nowMs: number): void {
    const { event } = beat;
    const [hero, foe] = [this.acted?.heroes[event.hero], this.acted?.foes[event.foe]];
    if (hero) [hero.hp, hero.mana] = [Math.min(hero.maxHp, event.heroHp), Math.min(hero.maxMana, event.heroMana)];
    if (hero && (event.kind === 'vanish' || event.kind === 'dodge')) hero.hidden = event.kind === 'vanish';
    if (foe) foe.hp = event.foeHp;
    this.beat = beat;
    this.recent.push(beat);
    // After a hidden tab, what is long past is caught up with in silence.
    if (nowMs - beat.startMs < 500) this.onBeat(event);
  }
}

/** From 0 to 1. */
export function progressOf(beat: Beat | null, nowMs: number): number {
  return beat && beat.lengthMs > 0 ? clamp((nowMs - beat.startMs) / beat.lengthMs, 0, 1) : 1;
}
