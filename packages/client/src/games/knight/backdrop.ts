import { noise } from '../../theme/drawing';
import { inks, type Land } from '../../theme/knight/lands';
import { type Box, type Shot, sizeOf } from './shot';

const skyBands = 10;

/** A place seen from the side, with its horizon at `horizonY`. */
export function paintBackdrop({ pen, idleMs }: Shot, land: Land, box: Box, horizonY: number): void {
  const { context } = pen;
  const skyHeight = horizonY - box.y;
  const [salt] = land.spot;
  context.save();
  context.beginPath();
  context.rect(box.x, box.y, box.width, box.height);
  context.clip();
  pen.rect(0, box.y, box.width, skyHeight, land.sky[0]);
  context.globalAlpha = 0.17;
  for (let band = 1; band < skyBands; band++) {
    const y = box.y + Math.round((skyHeight * band) / skyBands);
    pen.rect(0, y, box.width, horizonY - y, land.sky[1]);
  }
  for (let star = 0; star < 26; star++) {
    context.globalAlpha = 0.45 + 0.3 * Math.sin(idleMs / 900 + star);
    const y = box.y + Math.floor(noise(star, 3) * skyHeight * 0.55);
    pen.rect(Math.floor(noise(star, salt) * box.width), y, 1, 1, inks.text);
  }
  context.globalAlpha = 1;
  for (let x = 0; x < box.width; x += 3) {
    const rise = Math.round(skyHeight * (0.24 + 0.11 * Math.sin(x / 31 + salt) + 0.05 * Math.sin(x / 11)));
    pen.rect(x, horizonY - rise, 3, rise, land.hills);
  }
  pen.rect(0, horizonY, box.width, box.height, land.ground);
  pen.rect(0, horizonY, box.width, 1, land.speck);
  for (let index = 0; index < 7; index++) {
    const scale = (index % 3 === 0 ? 2 : 1) + (skyHeight > 60 && index % 2 === 1 ? 2 : 0);
    const x = Math.floor(((index + noise(index, salt) * 0.5) * box.width) / 7) - 8;
    const y = horizonY - sizeOf(land.landmark, scale).height + 1;
    pen.sprite(land.landmark, x, y, { scale, tint: land.hills });
    pen.sprite(land.landmark, x, y, { scale, alpha: 0.2 + 0.1 * scale });
  }
  for (let speck = 0; speck < 60; speck++) {
    const y = horizonY + 2 + Math.floor(noise(speck, 9) * (box.y + box.height - horizonY));
    pen.rect(Math.floor(noise(speck, 5) * box.width), y, 2 + (speck % 4), 1, land.speck);
  }
  context.restore();
}
