import { Store } from '../../state/store';

/** The enemy that the player would like to strike. The menu and the picture can both change it. */
export const wishedAim = new Store(0);

/** The cabinet's action for a menu's number key. */
export function actionOfKey(key: number): string {
  return `choose${key}`;
}
