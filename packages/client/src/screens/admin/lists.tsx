import {
  gameRowSchema,
  hiddenSchema,
  type Labelled,
  logEntrySchema,
  recordRowSchema,
  reportedSchema,
  roomRowSchema,
} from '@coinop/shared/protocol/admin';
import type { ReactNode } from 'react';
import { urlOf } from '../../net/address';
import { buttonClass } from '../../ui/button';
import layout from '../../ui/layout.module.css';
import { Name } from '../../ui/name';
import { capitalised, formatMoment, formatNumber } from '../../ui/wording';
import { useChoiceTitle } from '../choice-title';
import { ActionButton, HideButton, People, Person } from './actions';
import { Listing, Row } from './listing';
import { Look } from './look';
import { act } from './requests';
import { counted } from './wording';

const keyOf = <Row extends Labelled>({ kind, key }: Row): string => `${kind} ${key}`;
const hiddenBadge = <span className={layout.badge}>Hidden</span>;

function Subject({ kind, label }: Labelled): ReactNode {
  return (
    <>
      <span className={layout.badge}>{kind}</span> <Name>{label}</Name>
    </>
  );
}

export function Rooms(): ReactNode {
  const titleOf = useChoiceTitle();
  return (
    <Listing
      label="Rooms"
      path="/rooms"
      row={roomRowSchema}
      searches="Name, title or code"
      empty="No room is open."
      keyOf={({ id }) => id}
    >
      {(room) => (
        <Row
          title={<Name>{titleOf(room, room.content?.title)}</Name>}
          detail={
            <>
              {`${room.playing ? 'Playing' : 'In the lobby'} · ${room.connections} connected · on ${room.process} `}
              <People people={room.people} />
            </>
          }
        >
          <a
            className={buttonClass({ size: 'small' })}
            href={urlOf(`/w/${room.watch}`)}
            target="_blank"
            rel="noreferrer"
          >
            Watch
          </a>
          <ActionButton
            kind="danger"
            warning="Everyone in it is sent away, and its matches end. Saved runs are kept for their players."
            run={() => act('DELETE', `/rooms/${room.id}`)}
          >
            Close the room
          </ActionButton>
        </Row>
      )}
    </Listing>
  );
}

export function Reports(): ReactNode {
  return (
    <Listing label="Reports" path="/reports" row={reportedSchema} empty="No report is waiting." keyOf={keyOf}>
      {({ count, notes, at, ...subject }) => (
        <Row
          title={<Subject {...subject} />}
          detail={
            <>
              {`${counted(count, 'report')} since ${formatMoment(at)}`}
              {notes.map((note) => (
                <p key={note}>
                  “<bdi translate="no">{note}</bdi>”
                </p>
              ))}
            </>
          }
        >
          {(subject.kind === 'game' || subject.kind === 'record') && <Look kind={subject.kind} id={subject.key} />}
          <HideButton
            subject={subject.kind === 'name' ? { kind: 'name', key: subject.label } : subject}
            hidden={false}
          />
          <ActionButton run={() => act('POST', '/dismiss', subject)}>Dismiss</ActionButton>
        </Row>
      )}
    </Listing>
  );
}

export function Games({ show }: { show: 'published' | 'waiting' }): ReactNode {
  const empty = show === 'waiting' ? 'No game is waiting for approval.' : 'No game has been published.';
  return (
    <Listing
      label="Games"
      path="/games"
      query={{ show }}
      row={gameRowSchema}
      searches="Title, author or link"
      empty={empty}
      keyOf={({ id }) => id}
    >
      {({ id, title, author, profile, hash, listed, at, hidden }) => (
        <Row
          title={
            <>
              <Name>{title}</Name> {hidden && hiddenBadge}
            </>
          }
          detail={
            <>
              {`${listed ? 'For the gallery' : 'By link only'} · ${formatMoment(at)} `}
              <Person name={author} profile={profile} />
            </>
          }
        >
          <Look kind="game" id={hash} />
          {show === 'published' ? (
            <HideButton subject={{ kind: 'game', key: id }} hidden={hidden} />
          ) : (
            [true, false].map((approved) => (
              <ActionButton key={String(approved)} run={() => act('POST', `/games/${id}/review`, { hash, approved })}>
                {approved ? 'Approve' : 'Decline'}
              </ActionButton>
            ))
          )}
        </Row>
      )}
    </Listing>
  );
}

export function Records(): ReactNode {
  const titleOf = useChoiceTitle();
  return (
    <Listing
      label="Records"
      path="/records"
      row={recordRowSchema}
      searches="Name, or a replay's link"
      empty="No record has been set."
      keyOf={({ match }) => match}
    >
      {({ match, title, record, people, at, hidden, ...played }) => (
        <Row
          title={
            <>
              <Name>{titleOf(played, title)}</Name> {hidden && hiddenBadge}
            </>
          }
          detail={
            <>
              {`${record === null ? 'No record' : formatNumber(record)} · ${formatMoment(at)} `}
              <People people={people} />
            </>
          }
        >
          <Look kind="record" id={match} />
          <HideButton subject={{ kind: 'record', key: match }} hidden={hidden} />
        </Row>
      )}
    </Listing>
  );
}

export function HiddenThings(): ReactNode {
  return (
    <Listing
      label="Hidden"
      path="/hidden"
      row={hiddenSchema}
      searches="Name or title"
      empty="Nothing is hidden."
      keyOf={keyOf}
    >
      {({ at, ...subject }) => (
        <Row
          title={<Subject {...subject} />}
          detail={`${subject.kind === 'profile' ? 'Barred' : 'Hidden'} ${formatMoment(at)}`}
        >
          {(subject.kind === 'game' || subject.kind === 'record') && <Look kind={subject.kind} id={subject.key} />}
          <HideButton subject={subject} hidden />
          {subject.kind === 'profile' && (
            <ActionButton
              kind="danger"
              warning="Its games, and the matches that it played alone, are deleted for good."
              run={() => act('DELETE', `/profiles/${subject.key}`)}
            >
              Delete its data
            </ActionButton>
          )}
        </Row>
      )}
    </Listing>
  );
}

export function Log(): ReactNode {
  return (
    <Listing label="Log" path="/log" row={logEntrySchema} empty="Nothing has been done yet." keyOf={({ id }) => id}>
      {({ what, at, via }) => (
        <Row title={<span translate="no">{what}</span>} detail={`${capitalised(via)} · ${formatMoment(at)}`} />
      )}
    </Listing>
  );
}
