import { type ArcadePolicy, arcadePolicySchema } from '@coinop/shared/protocol/admin';
import { type ReactNode, useId, useState } from 'react';
import { listings } from '../../games/registry';
import { languageOptions } from '../../i18n/names';
import { Button } from '../../ui/button';
import { Card } from '../../ui/card';
import { Picker, Toggle } from '../../ui/fields';
import layout from '../../ui/layout.module.css';
import { Loaded } from '../../ui/notice';
import { useRead } from './listing';
import { act } from './requests';

const galleries = [
  { value: 'open', label: 'Open' },
  { value: 'password', label: 'Behind the room password' },
  { value: 'approval', label: 'By approval' },
  { value: 'closed', label: 'Closed' },
] as const;

type TextName = 'notice' | 'name' | 'rules' | 'rulesLink';

const change = (changes: Partial<ArcadePolicy>): Promise<boolean> => act('PATCH', '/policy', changes);

/** Each change holds at once. The switches show what the server says, and not what was last pressed. */
export function Policy(): ReactNode {
  return (
    <Loaded from={useRead('/policy', arcadePolicySchema)}>
      {(policy) => (
        <div className={layout.columns}>
          <Card title="What players read">
            <TextField policy={policy} name="notice" label="A notice to everyone" />
            <TextField policy={policy} name="name" label="The arcade's name" />
            <TextField policy={policy} name="rules" label="Its rules, in a line" />
            <TextField policy={policy} name="rulesLink" label="A link to its rules" />
            <Picker
              label="Language"
              hint="For players who have chosen none, and whose browser asks first for one that the arcade lacks."
              value={policy.language}
              options={[{ value: null, label: 'Not set' }, ...languageOptions()]}
              onChange={(language) => change({ language })}
            />
          </Card>
          <Card title="What players write">
            <Picker<ArcadePolicy['gallery']>
              label="Gallery"
              hint="Who sees and publishes made games. A room's own shelf always works."
              value={policy.gallery}
              options={galleries}
              onChange={(gallery) => change({ gallery })}
            />
            <Toggle
              label="Word filter"
              hint="For names, titles and chat. It knows only English, and also stops a few harmless names."
              value={policy.wordFilter}
              onChange={(wordFilter) => change({ wordFilter })}
            />
            <Toggle
              label="Generated names only"
              hint="Nobody is shown by a name that they typed."
              value={policy.generatedNames}
              onChange={(generatedNames) => change({ generatedNames })}
            />
          </Card>
          <Card title="Cabinets">
            {listings.map(({ id, title }) => (
              <Toggle
                key={id}
                label={title}
                value={!policy.hiddenCabinets.includes(id)}
                onChange={(shows) =>
                  change({
                    hiddenCabinets: [...policy.hiddenCabinets.filter((other) => other !== id), ...(shows ? [] : [id])],
                  })
                }
              />
            ))}
          </Card>
        </div>
      )}
    </Loaded>
  );
}

function TextField({ policy, name, label }: { policy: ArcadePolicy; name: TextName; label: string }): ReactNode {
  const id = useId();
  const [draft, setDraft] = useState<string | null>(null);
  const parsed = arcadePolicySchema.shape[name].safeParse((draft ?? policy[name])?.trim() || null);
  const isChanged = parsed.data !== policy[name];
  const save = async (value: string | null): Promise<void> =>
    void ((await change({ [name]: value })) && setDraft(null));
  return (
    <form
      onSubmit={(event) => {
        event.preventDefault();
        if (parsed.success && isChanged) void save(parsed.data);
      }}
    >
      <label htmlFor={id}>{label}</label>
      <div className={layout.joined}>
        <input
          id={id}
          value={draft ?? policy[name] ?? ''}
          aria-invalid={!parsed.success}
          onChange={({ target }) => setDraft(target.value)}
        />
        {isChanged || policy[name] === null ? (
          <Button key="save" type="submit" disabled={!parsed.success || !isChanged}>
            Save
          </Button>
        ) : (
          <Button key="clear" onClick={({ detail }) => detail < 2 && save(null)}>
            Clear
          </Button>
        )}
      </div>
      <p className={layout.problem} aria-live="polite">
        {parsed.error?.issues[0]?.message}
      </p>
    </form>
  );
}
