import type { MemberInfo } from '@coinop/shared/protocol/room';

const quietMs = 1000;
/** A talkative client is still pinged this often, to keep its connection light true. */
const pingEveryMs = 5000;
/** With a check every quarter of a second, a cut link has its keys released within three. */
const awayAfterMs = 2700;
const deadAfterMs = 20_000;
const roundTripMs = { good: 150, fair: 400 };

/** What the silences and pongs on one socket say about its link. */
export class Heartbeat {
  private link: MemberInfo['link'] = 'good';
  private heardAtMs: number;
  private pingedAtMs = -Infinity;
  private unansweredSinceMs: number | null = null;
  private lastRoundTripMs = 0;

  constructor(
    nowMs: number,
    private readonly onLink: (link: MemberInfo['link']) => void,
  ) {
    this.heardAtMs = nowMs;
  }

  heard(nowMs: number): void {
    this.heardAtMs = nowMs;
    if (this.link === 'away') this.setLink('poor');
  }

  ponged(nowMs: number): void {
    this.heard(nowMs);
    this.lastRoundTripMs = nowMs - (this.unansweredSinceMs ?? nowMs);
    this.unansweredSinceMs = null;
  }

  /** Brings the link up to date, and says what the socket needs. */
  check(nowMs: number): 'nothing' | 'ping' | 'end' {
    const silentMs = nowMs - this.heardAtMs;
    const tripMs = this.lastRoundTripMs;
    if (silentMs >= awayAfterMs) this.setLink('away');
    else this.setLink(tripMs <= roundTripMs.good ? 'good' : tripMs <= roundTripMs.fair ? 'fair' : 'poor');
    if (silentMs >= deadAfterMs) return 'end';
    if (nowMs - this.pingedAtMs < (silentMs >= quietMs ? quietMs : pingEveryMs)) return 'nothing';
    this.pingedAtMs = nowMs;
    this.unansweredSinceMs ??= nowMs;
    return 'ping';
  }

  private setLink(link: MemberInfo['link']): void {
    if (link === this.link) return;
    this.link = link;
    this.onLink(link);
  }
}
