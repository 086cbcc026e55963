import { counterSchema } from '@coinop/shared/games/maker/file-2';
import { namesFor } from '@coinop/shared/games/maker/references';
import {
  actionSchema,
  type Clause,
  conditionSchema,
  type Rule,
  ruleSchema,
  triggerSchema,
} from '@coinop/shared/games/maker/rule-file';
import { caps } from '@coinop/shared/games/maker/tuning';
import { en, t } from '@coinop/shared/i18n/translate';
import { Fragment, type ReactNode, useState } from 'react';
import { rich } from '../../../i18n/rich';
import { richList } from '../../../i18n/rich-list';
import { type Store, useStore } from '../../../state/store';
import { Button } from '../../../ui/button';
import layout from '../../../ui/layout.module.css';
import { ClausePicker, ClauseText, type Names, newClause } from './clause';
import { freeName } from './edits';
import { Checkbox, Choice, Entry, Fold, NameEntry, Remarks, useForm } from './form';
import { type Recipe, recipeNames, withRecipe } from './recipes';
import styles from './rules.module.css';
import { actionWords, conditionWords, triggerWords } from './sentences';

function RuleText({ rule }: { rule: Rule }): ReactNode {
  const sentence = (clause: Clause): ReactNode => <ClauseText rule={rule} clause={clause} />;
  const parts = {
    trigger: sentence(rule.when),
    conditions: richList(rule.if.map(sentence)),
    actions:
      rule.do.length === 0
        ? '…'
        : rule.do.map((clause, place) => (
            <Fragment key={place}>
              {place > 0 && '; '}
              {sentence(clause)}
            </Fragment>
          )),
  };
  return (
    <span>
      {rule.if.length > 0
        ? rich('When {trigger}, if {conditions}: {actions}', parts)
        : rich('When {trigger}: {actions}', parts)}
    </span>
  );
}

function Menu({
  label,
  value = '',
  words,
  onPick,
}: {
  label: string;
  value?: string;
  words: Record<string, [string, string]>;
  onPick(type: string): void;
}): ReactNode {
  return (
    <select aria-label={label} value={value} onChange={({ target }) => onPick(target.value)}>
      {value === '' && <option value="">{`+ ${label}`}</option>}
      {Object.entries(words).map(([type, [menu]]) => (
        <option key={type} value={type}>
          {t(menu)}
        </option>
      ))}
    </select>
  );
}

const lists = {
  if: {
    word: en('If'),
    remove: en('Remove condition {number}'),
    add: en('Add a condition'),
    union: conditionSchema,
    words: conditionWords,
    most: caps.conditions,
  },
  do: {
    word: en('Do'),
    remove: en('Remove action {number}'),
    add: en('Add an action'),
    union: actionSchema,
    words: actionWords,
    most: caps.actions,
  },
} as const;

function RuleFields({ path, rule, names }: { path: string; rule: Rule; names: Names }): ReactNode {
  const { set } = useForm();
  const about = { rule, names };
  return (
    <>
      <fieldset className={styles.clause} aria-label={t('When')}>
        <strong>{t('When')}</strong>
        <Menu
          label={t('What sets it off')}
          value={rule.when.type}
          words={triggerWords}
          onPick={(type) => set([`${path}.when`], newClause(triggerSchema, type, names, rule))}
        />
        <ClausePicker
          {...about}
          clause={rule.when}
          union={triggerSchema}
          onChange={(clause, gesture) => set([`${path}.when`], clause, gesture)}
        />
      </fieldset>
      {(['if', 'do'] as const).map((list) => {
        const { word, remove, add, union, words, most } = lists[list];
        const clauses: Clause[] = rule[list];
        const setAll = (all: Clause[], gesture?: string): void => set([`${path}.${list}`], all, gesture);
        return (
          <Fragment key={list}>
            {[...clauses.entries()].map(([place, clause]) => (
              <fieldset key={place} className={styles.clause} aria-label={`${t(word)} ${place + 1}`}>
                <strong>{t(word)}</strong>
                <ClausePicker
                  {...about}
                  clause={clause}
                  union={union}
                  onChange={(changed, gesture) => setAll(clauses.with(place, changed), gesture)}
                />
                <Button
                  kind="quiet"
                  size="small"
                  aria-label={t(remove, { number: place + 1 })}
                  onClick={() => setAll(clauses.toSpliced(place, 1))}
                >
                  ✕
                </Button>
              </fieldset>
            ))}
            {clauses.length < most && (
              <Menu
                label={t(add)}
                words={words}
                onPick={(type) => setAll([...clauses, newClause(union, type, names, rule)])}
              />
            )}
          </Fragment>
        );
      })}
    </>
  );
}

function Counters(): ReactNode {
  const { game, set } = useForm();
  const { counters } = game;
  const hasRoom = (scope: string): boolean =>
    counters.filter((counter) => counter.scope === scope).length < caps.counters;
  const scopes = Object.entries({ player: t('each player'), game: t('the whole game'), thing: t('each thing') });
  const free = scopes.find(([scope]) => hasRoom(scope))?.[0];
  return (
    <Fold title={t('Counters')}>
      <p className={layout.hint}>{t('Score and Lives are counters that every player has.')}</p>
      {[...counters.entries()].map(([index, counter]) => (
        <fieldset key={index} className={styles.counter} aria-label={t('Counter {number}', { number: index + 1 })}>
          <NameEntry path={`counters.${index}.name`} label={t('Name')} isCounter />
          <Choice
            path={`counters.${index}.scope`}
            label={t('Kept for')}
            words={Object.fromEntries(scopes.filter(([scope]) => scope === counter.scope || hasRoom(scope)))}
          />
          <Entry path={`counters.${index}.start`} label={t('Starts at')} />
          {counter.scope !== 'thing' && <Checkbox path={`counters.${index}.lasts`} label={t('Lasts between levels')} />}
          {counter.scope !== 'thing' && (
            <Checkbox path={`counters.${index}.shown`} label={t('Shown above the field')} />
          )}
          <Button kind="danger" size="small" onClick={() => set(['counters'], counters.toSpliced(index, 1))}>
            {t('Remove {name}', { name: counter.name })}
          </Button>
        </fieldset>
      ))}
      {free && (
        <Button
          onClick={() =>
            set(
              ['counters'],
              [...counters, counterSchema.parse({ name: freeName(game, t('Counter'), true), scope: free })],
            )
          }
        >
          {t('Add a counter')}
        </Button>
      )}
    </Fold>
  );
}

/** `lights` holds the rules that have just fired in the preview. */
export function RuleSection({ lights }: { lights: Store<readonly number[]> }): ReactNode {
  const { game, set, change } = useForm();
  const { rules } = game;
  const lit = useStore(lights);
  const [open, setOpen] = useState(-1);
  const [added, setAdded] = useState('');
  const names = namesFor(game);
  const place = (all: Rule[], index: number): void => {
    set(['rules'], all);
    setOpen(index);
  };
  const addRecipe = (recipe: Recipe): void => {
    const extended = withRecipe(game, recipe);
    const kinds = extended?.agents.slice(game.agents.length).map(({ name }) => name) ?? [];
    if (extended) change(extended);
    const next = kinds.length > 0 ? ` ${t('Now place {kinds} on the Map tab.', { kinds })}` : '';
    setAdded(
      extended
        ? t('Added.') + next
        : t('There is no room: a game has at most {agents} kinds, {rules} rules and {counters} counters of a scope.', {
            agents: caps.agents,
            rules: caps.rules,
            counters: caps.counters,
          }),
    );
  };

  return (
    <>
      <Fold title={t('Ready-made parts')} open={rules.length < 8}>
        <div className={layout.row}>
          {recipeNames.map((recipe) => (
            <Button
              key={recipe}
              size="small"
              aria-label={t('Add: {name}', { name: t(recipe) })}
              onClick={() => addRecipe(recipe)}
            >{`+ ${t(recipe)}`}</Button>
          ))}
        </div>
        <p className={layout.hint} role="status">
          {added}
        </p>
      </Fold>
      <ol className={styles.rules} aria-label={t('Rules')}>
        {[...rules.entries()].map(([index, rule]) => (
          <li
            key={index}
            className={styles.rule}
            data-path={`rules.${index}`}
            data-lit={lit.includes(index) || undefined}
          >
            <button
              type="button"
              className={styles.sentence}
              aria-expanded={open === index}
              onClick={() => setOpen(open === index ? -1 : index)}
            >
              <span className={styles.number}>{index + 1}</span>
              <RuleText rule={rule} />
            </button>
            <Remarks path={`rules.${index}`} />
            {open === index && (
              <div className={styles.fields}>
                <RuleFields path={`rules.${index}`} rule={rule} names={names} />
                <div className={layout.row}>
                  <Button
                    size="small"
                    disabled={index === 0}
                    onClick={() => place(rules.toSpliced(index, 1).toSpliced(index - 1, 0, rule), index - 1)}
                  >
                    {t('Move up')}
                  </Button>
                  <Button
                    size="small"
                    disabled={index === rules.length - 1}
                    onClick={() => place(rules.toSpliced(index, 1).toSpliced(index + 1, 0, rule), index + 1)}
                  >
                    {t('Move down')}
                  </Button>
                  <Button
                    size="small"
                    disabled={rules.length >= caps.rules}
                    onClick={() => place(rules.toSpliced(index, 0, rule), index + 1)}
                  >
                    {t('Copy')}
                  </Button>
                  <Button kind="danger" size="small" onClick={() => place(rules.toSpliced(index, 1), -1)}>
                    {t('Remove the rule')}
                  </Button>
                </div>
              </div>
            )}
          </li>
        ))}
      </ol>
      <div className={layout.row}>
        <Button
          disabled={rules.length >= caps.rules}
          onClick={() =>
            place([...rules, ruleSchema.parse({ when: { type: 'touch', b: names.kind[0] } })], rules.length)
          }
        >
          {t('Add a rule')}
        </Button>
        <span className={layout.hint}>
          {t('{count} of {most}. On each frame they fire from the top down.', {
            count: rules.length,
            most: caps.rules,
          })}
        </span>
      </div>
      <Counters />
    </>
  );
}
