import '../../../content-policy';
import { finish, playtest } from '@coinop/shared/games/maker/playtest';
import { surprise } from '@coinop/shared/games/maker/surprise';
import type { Job } from './bots';

self.onmessage = ({ data: job }: MessageEvent<Job>) => {
  let told = 0;
  const tell = (progress: number): void => {
    if (progress - told < 0.01) return;
    told = progress;
    self.postMessage({ progress });
  };
  self.postMessage({ result: 'game' in job ? finish(playtest(job.game), tell) : finish(surprise(job.seed), tell) });
};
