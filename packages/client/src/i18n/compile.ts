import type { CompiledMessage } from '@lingui/message-utils/compileMessage';
import { pieces } from './pieces';

/** In place of the library's parser, which is larger than the rest of this together. The build has compiled the hard cases. */
export function compile(key: string): CompiledMessage {
  const compiled = pieces.find(({ english }) => Object.hasOwn(english, key))?.english[key];
  return compiled ?? key.split(/\{(\w+)\}/).map((part, index) => (index % 2 === 0 ? part : [part]));
}
