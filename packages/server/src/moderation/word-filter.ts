import {
  asteriskCensorStrategy,
  englishDataset,
  englishRecommendedTransformers,
  RegExpMatcher,
  TextCensor,
} from 'obscenity';

let built: RegExpMatcher | undefined;
const censor = new TextCensor().setStrategy(asteriskCensorStrategy());

function matcher(): RegExpMatcher {
  built ??= new RegExpMatcher({ ...englishDataset.build(), ...englishRecommendedTransformers });
  return built;
}

/** It knows English, with its usual disguises. */
export function isRude(text: string): boolean {
  return matcher().hasMatch(text);
}

export function censored(text: string): string {
  return censor.applyTo(text, matcher().getAllMatches(text));
}
