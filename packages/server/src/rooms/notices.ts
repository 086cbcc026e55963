import { en } from '@coinop/shared/i18n/translate';
import type { NoticeMessage } from '@coinop/shared/protocol/server-messages';

export const restarting: NoticeMessage = {
  type: 'notice',
  code: 'restarting',
  message: en('The server is restarting. Your room and match will be back in a moment.'),
};

export const notSaving: NoticeMessage = {
  type: 'notice',
  code: 'not-saving',
  message: en('The server cannot save right now. Play goes on, but results, replays and saved runs may be lost.'),
};

export const savingAgain: NoticeMessage = {
  type: 'notice',
  code: 'saving-again',
  message: en('The server is saving again, and has caught up.'),
};
