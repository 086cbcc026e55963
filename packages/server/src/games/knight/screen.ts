import type { Seat } from '@coinop/shared/engine/game';
import { at } from '@coinop/shared/engine/lists';
import { isStanding } from '@coinop/shared/games/knight/damage';
import { departure, notesOf, relicNote } from '@coinop/shared/games/knight/expedition/story';
import { type HeroKind, heroClasses, heroKinds } from '@coinop/shared/games/knight/heroes';
import { aimOf, type MenuItem, menuOf } from '@coinop/shared/games/knight/menu';
import { monsters } from '@coinop/shared/games/knight/monsters';
import type { Intent, Journey, QuestView } from '@coinop/shared/games/knight/schemas';
import {
  describeMove,
  foeMarks,
  foeName,
  heroNames,
  narrate,
  placeTitle,
  prologue,
} from '@coinop/shared/games/knight/story';
import type { Ink, Terminal } from './terminal';
import { drawMap } from './text-map';

const barCells = 16;

export async function chooseHero(terminal: Terminal, given: HeroKind | undefined): Promise<HeroKind> {
  terminal.print('', terminal.ink('prize', '═══ JAVA KNIGHT ═══'), '', prologue.replace(/(.{1,76})(?: |$)/g, '$1\n'));
  if (given) return given;
  const offers = heroKinds.map((kind, index) => {
    const { title, hp, mana, special } = heroClasses[kind];
    return `  ${terminal.ink('bold', `${index + 1} ${title}`)}: ${hp} HP, ${mana} mana\n    ${special.title}: ${special.blurb}`;
  });
  terminal.print('Choose your hero, or q to quit:', ...offers);
  return at(heroKinds, ((await terminal.ask(heroKinds.map((_, index) => index + 1))) ?? 1) - 1);
}

/** One quest as text, wherever it is being run. */
export class Screen {
  private printedId = 0;

  constructor(
    private readonly terminal: Terminal,
    private readonly players: readonly { name: string }[],
  ) {}

  /** Prints the lines of the log that are new. */
  tell({ log, heroes }: QuestView): void {
    const names = heroNames(heroes, this.players);
    for (const event of log.filter(({ id }) => id > this.printedId)) {
      const { mood, text } = narrate(event, heroes, names);
      this.terminal.print(this.terminal.ink(mood, text));
      this.printedId = event.id;
    }
  }

  /** Shows how things stand, and asks until a choice is allowed. Null if the question is withdrawn. */
  async choose(view: QuestView, seat: Seat, withdrawn?: AbortSignal): Promise<Intent | null> {
    const { terminal } = this;
    terminal.print('', ...this.status(view), ...(view.journey ? this.journey(view, view.journey, seat) : []), '');
    for (let aim = aimOf(view, 0); ; aim = aimOf(view, aim + 1)) {
      const items = menuOf(view, seat, aim);
      terminal.print(...items.map((item) => this.offer(item)));
      const item = await this.pick(items, withdrawn);
      terminal.print('');
      if (!item || item.intent) return item?.intent ?? null;
    }
  }

  private async pick(items: MenuItem[], withdrawn?: AbortSignal): Promise<MenuItem | undefined> {
    const keys = items.map(({ key }) => key);
    for (;;) {
      const answer = await this.terminal.ask(keys, withdrawn);
      const item = items.find(({ key }) => key === answer);
      if (!item?.refusal) return item;
      this.terminal.print(this.terminal.ink('harm', item.refusal));
    }
  }

  private offer({ key, title, cost, effect, refusal }: MenuItem): string {
    const name = `${key} ${title}${cost === null ? '' : ` (${cost} mana)`}`;
    const gap = ' '.repeat(Math.max(1, 32 - name.length));
    const { terminal } = this;
    return `  ${terminal.ink(refusal ? 'faint' : 'bold', name)}${gap}${refusal ? terminal.ink('faint', `✗ ${refusal}`) : effect}`;
  }

  /** Between fights: the map, what the hero carries, and what the choice at hand needs. */
  private journey(view: QuestView, journey: Journey, seat: Seat): string[] {
    if (view.stage === 'fight') return [];
    const { gold, flasks, relics } = at(view.heroes, seat);
    return [
      ...(journey.day === 0 ? [departure] : []),
      ...(view.stage === 'map' ? ['', ...drawMap(journey), ''] : []),
      `${gold} gold · Flask ×${flasks}`,
      ...relics.map((id) => this.terminal.ink('help', relicNote(id))),
      ...notesOf(view, journey, seat).map((note) => this.terminal.ink('faint', note)),
    ];
  }

  private status(view: QuestView): string[] {
    const { terminal } = this;
    const names = heroNames(view.heroes, this.players);
    const keys = view.keys.map((kind) => monsters[kind].title).join(', ') || 'none';
    const bar = (ink: Ink, value: number, max: number): string => {
      const full = Math.ceil((value * barCells) / max);
      return `${terminal.ink(ink, '█'.repeat(full) + '░'.repeat(barCells - full))} ${`${value}/${max}`.padStart(7)}`;
    };
    const labelWidth = 2 + Math.max('Skeleton A'.length, ...names.map(({ length }) => length));
    const label = (ink: Ink, name: string): string => terminal.ink(ink, name) + ' '.repeat(labelWidth - name.length);
    const heroes = view.heroes.map(({ hp, maxHp, mana, maxMana, hidden, keen, ward, might }, seat) => {
      const marks = `${hidden ? ' unseen' : ''}${keen ? ' critical' : ''}${ward ? ` ward ${ward}` : ''}${might ? ` might ${might}` : ''}`;
      return `${label('hero', at(names, seat))}${bar('help', hp, maxHp)} HP  ${bar('hero', mana, maxMana)} mana${marks}`;
    });
    const foes = view.foes.flatMap((foe, index) => {
      const next = terminal.ink('harm', describeMove(view, index, names));
      return isStanding(foe)
        ? `${label('harm', foeName(view, index))}${bar('harm', foe.hp, foe.maxHp)} HP  ${[...foeMarks(foe), `Next: ${next}`].join(' · ')}`
        : [];
    });
    const heading = `── ${placeTitle(view)} · level ${view.level} · ${view.experience} XP · keys: ${keys} ──`;
    return [terminal.ink('prize', heading), ...heroes, ...foes];
  }
}
