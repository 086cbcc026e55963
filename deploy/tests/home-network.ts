import { execFileSync } from 'node:child_process';
import { chmodSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { scratchFolder } from '../../packages/server/src/testing/server-process';
import { requireProgram } from './daemon';

const ip = (...args: string[]): void => void execFileSync(requireProgram('ip'), args);

type Device = 'laptop' | 'phone';

/** Two network namespaces with a cable between them, and none to anywhere else. It needs root. */
export class HomeNetwork {
  readonly addresses = { laptop: '192.168.77.20', phone: '192.168.77.21' };
  private readonly folder = scratchFolder();
  private readonly spaces = { laptop: `coinop-laptop-${process.pid}`, phone: `coinop-phone-${process.pid}` };

  constructor() {
    const { laptop, phone } = this.spaces;
    for (const space of [laptop, phone]) ip('netns', 'add', space);
    ip('link', 'add', 'wlan0', 'netns', laptop, 'type', 'veth', 'peer', 'name', 'wlan0', 'netns', phone);
    for (const [device, space] of Object.entries(this.spaces)) {
      ip('-n', space, 'address', 'add', `${this.addresses[device]}/24`, 'dev', 'wlan0');
      for (const link of ['lo', 'wlan0']) ip('-n', space, 'link', 'set', link, 'up');
    }
  }

  /** Gives the laptop a further network, which the phone is not on. */
  addNetwork(name: string, address: string): void {
    const { laptop } = this.spaces;
    ip('-n', laptop, 'link', 'add', name, 'type', 'veth', 'peer', 'name', `${name}-end`);
    ip('-n', laptop, 'address', 'add', `${address}/24`, 'dev', name);
    for (const link of [name, `${name}-end`]) ip('-n', laptop, 'link', 'set', link, 'up');
  }

  /** The path of a script that runs `program` on a device, with the script's own arguments. */
  launcher(device: Device, program: string): string {
    const path = join(this.folder, `${device}-${crypto.randomUUID()}`);
    writeFileSync(
      path,
      `#!/bin/sh\nexec '${requireProgram('ip')}' netns exec ${this.spaces[device]} '${program}' "$@"\n`,
    );
    chmodSync(path, 0o755);
    return path;
  }

  dispose(): void {
    for (const space of Object.values(this.spaces)) ip('netns', 'delete', space);
    rmSync(this.folder, { recursive: true });
  }
}
