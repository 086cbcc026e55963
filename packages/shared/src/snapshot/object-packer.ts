import * as z from 'zod';
import type { Packer } from './bytes';

export type Fields = Record<string, unknown>;
type Write = Packer<Fields>['write'];

interface Field {
  name: string;
  bit: number;
  packer: Packer;
}

/** A mask of the fields that changed, then their differences. */
export function objectPacker(fields: Field[]): Packer<Fields> {
  const maskBytes = Math.ceil(fields.length / 8);
  const packer: Packer<Fields> = {
    zero: Object.fromEntries(fields.map(({ name, packer: { zero } }) => [name, zero])),
    // Made on first use, so that the layout in someone's replay file, which is only ever read, never becomes code.
    write(before, after, out) {
      packer.write = (z.config().jitless ? loopingWrite : unrolledWrite)(fields, maskBytes);
      return packer.write(before, after, out);
    },
    read(before, input) {
      input.spend(fields.length);
      const mask = input.skip(maskBytes);
      const after = { ...before };
      for (const field of fields) {
        if (input.bit(mask, field.bit)) after[field.name] = field.packer.read(before[field.name], input);
      }
      return after;
    },
  };
  return packer;
}

function loopingWrite(fields: Field[], maskBytes: number): Write {
  return (before, after, out) => {
    const mask = out.reserve(maskBytes);
    let changed = false;
    for (const { name, bit, packer } of fields) {
      if (before[name] === after[name] || !packer.write(before[name], after[name], out)) continue;
      out.setBit(mask, bit);
      changed = true;
    }
    if (!changed) out.length = mask;
    return changed;
  };
}

/**
 * The same with the loop written out, which lets the engine learn each object's shape. A page may not make code, and
 * tells zod so too.
 */
function unrolledWrite(fields: Field[], maskBytes: number): Write {
  const steps = fields.map(({ name, bit }) => {
    const [before, after] = ['before', 'after'].map((side) => `${side}[${JSON.stringify(name)}]`);
    return `if (${before} !== ${after} && packer${bit}.write(${before}, ${after}, out)) {
      out.setBit(mask, ${bit});
      changed = true;
    }`;
  });
  const source = `return (before, after, out) => {
    const mask = out.reserve(${maskBytes});
    let changed = false;
    ${steps.join('\n')}
    if (!changed) out.length = mask;
    return changed;
  };`;
  return new Function(...fields.map(({ bit }) => `packer${bit}`), source)(...fields.map(({ packer }) => packer));
}
