import { Store } from '../../state/store';

/** By seat: the enemy that its player would like to strike. The menu and the picture can both change it. */
export const wishedAims = new Store<Readonly<Record<number, number>>>({});

/** The cabinet's action for a menu's number key. */
export function actionOfKey(key: number): string {
  return `choose${key}`;
}
