import type { ReactNode } from 'react';
import { Redirect, Route, Switch } from 'wouter';
import { EditorPage } from './editor/editor';
import { Gallery } from './gallery/gallery';
import { GamePage } from './gallery/game-page';

export default function Pages(): ReactNode {
  return (
    <Switch>
      <Route path="/" component={Gallery} />
      <Route path="/edit/:key">{({ key }) => <EditorPage key={key} draftKey={key} />}</Route>
      <Route path="/g/:id">{({ id }) => <GamePage key={id} id={id} />}</Route>
      <Redirect to="/" replace />
    </Switch>
  );
}
